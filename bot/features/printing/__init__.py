"""This feature prints a maze, a book or a set of worksheets."""
