"""Each file here draws one kind of picture or animation that the bot sends."""
