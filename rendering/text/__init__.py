"""This package finds fonts and turns text into pixels."""
