"""This package holds what several features use. It knows no feature by name."""
