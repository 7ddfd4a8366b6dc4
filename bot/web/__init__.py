"""The HTTP server: the webhook, health, and the board."""
