"""Updates become requests; replies become Bot API calls."""
