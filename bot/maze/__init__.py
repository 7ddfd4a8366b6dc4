"""The grid and its algorithms. No Telegram, no Pillow, no I/O."""
