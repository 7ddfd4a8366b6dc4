"""Text or a picture in, a maze out."""
