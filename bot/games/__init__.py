"""The rules of play, races and the daily maze. The chat board and the web board share them."""
