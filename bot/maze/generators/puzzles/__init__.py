"""Makes the four kinds of puzzle. Each is made so that it can be solved and its twist matters."""
