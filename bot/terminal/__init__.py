"""This package runs the bot without Telegram."""
