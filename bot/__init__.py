"""Mazebot is a Telegram bot that makes, solves and animates mazes."""
