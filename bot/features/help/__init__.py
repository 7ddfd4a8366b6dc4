"""This feature is the front door: `/start`, `/help`, links, and messages that are no command."""
