"""This feature runs races and the daily maze, and keeps the standings."""
