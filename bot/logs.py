"""Sets up logging so that the token never appears in it."""

import logging
import sys

# Below WARNING these print every request, with the token and what users wrote.
TALKATIVE_LIBRARIES = ("telegram", "alembic", "aiohttp.access", "PIL")


class RedactingFormatter(logging.Formatter):
    """Removes the secret from the finished line, so that tracebacks are covered too."""

    def __init__(self, secret: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secret = secret

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        return line.replace(self._secret, "[token]") if self._secret else line


def configure(level: str, token: str = "") -> None:
    handler = logging.StreamHandler()
    # Only the part after the colon is secret, and it stays the same when a URL is escaped.
    handler.setFormatter(RedactingFormatter(token.partition(":")[2]))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for name in TALKATIVE_LIBRARIES:
        logging.getLogger(name).setLevel(max(logging.WARNING, logging.root.level))
    sys.excepthook = lambda *error: logging.critical("The bot has stopped", exc_info=error)
