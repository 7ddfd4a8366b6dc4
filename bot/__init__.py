"""A Telegram bot that makes, solves and animates mazes."""
