"""Turns Telegram's updates into requests, and the bot's replies into Bot API calls."""
