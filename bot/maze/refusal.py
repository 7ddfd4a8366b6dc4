"""The one exception that means "the user can fix this"."""


class Refusal(Exception):
    """Names a message in the catalogues and the values that fill it."""

    def __init__(self, message: str, /, **values: str | int) -> None:
        super().__init__(message)
        self.message = message
        self.values = values
