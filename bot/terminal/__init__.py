"""The bot without Telegram."""
