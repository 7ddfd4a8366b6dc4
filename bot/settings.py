"""Settings from the environment or `.env`. Only the entry point reads them."""

import re
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import AnyHttpUrl, BeforeValidator, Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

LogLevel = Annotated[
    Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"], BeforeValidator(str.upper)
]
Port = Annotated[int, Field(ge=1, le=65535)]


def _default_database() -> SecretStr:
    return SecretStr(f"sqlite:///{user_data_path('mazebot', appauthor=False) / 'mazebot.sqlite3'}")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    telegram_bot_token: SecretStr | None = None
    telegram_api_url: AnyHttpUrl = AnyHttpUrl("https://api.telegram.org")
    database_url: SecretStr = Field(default_factory=_default_database)
    log_level: LogLevel = "INFO"
    workers: int = Field(default=2, ge=1, le=64)
    flood_limits: bool = True
    public_url: AnyHttpUrl | None = None
    host: str = "0.0.0.0"
    port: Port = 8080
    updates: Annotated[Literal["webhook", "polling"], BeforeValidator(str.lower)] = "webhook"
    metrics_host: str = "127.0.0.1"
    metrics_port: Port | None = None

    @property
    def public_root(self) -> str:
        return str(self.public_url or "").rstrip("/")

    @property
    def uses_webhook(self) -> bool:
        return self.public_url is not None and self.updates == "webhook"

    @field_validator("telegram_bot_token")
    @classmethod
    def _looks_like_a_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", token.get_secret_value()):
            raise ValueError("a token from @BotFather is digits, a colon, then letters and digits")
        return token
