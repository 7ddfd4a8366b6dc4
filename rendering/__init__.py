"""Plain data in, PNG or GIF bytes out."""
