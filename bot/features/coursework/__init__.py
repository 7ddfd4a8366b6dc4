"""This feature gives routes and searches as text, and marks the answers of students."""
