"""The readers turn a text or a picture into a maze."""
