"""This package holds the maze and its algorithms. No Telegram, no Pillow, no I/O."""
