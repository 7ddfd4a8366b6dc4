"""Checks whether updates reach the bot. It never polls, as that would take the bot's updates."""

from telegram import Bot, WebhookInfo
from telegram.constants import SUPPORTED_WEBHOOK_PORTS
from telegram.error import TelegramError
from yarl import URL

from bot.doctor import Finding
from bot.settings import Settings
from bot.web.server import WEBHOOK_PATH

TOPIC = "Webhook"


async def check(bot: Bot, settings: Settings, *, running: bool) -> Finding:
    if settings.uses_webhook and _would_be_refused(settings):
        return Finding(
            "FAIL",
            TOPIC,
            "Telegram sends only to https:// on port 443, 80, 88 or 8443. "
            "Change PUBLIC_URL, or set UPDATES=polling.",
        )
    try:
        info = await bot.get_webhook_info()
    except TelegramError as error:
        return Finding("FAIL", TOPIC, f"Telegram would not say ({error.message}). Try again.")
    wanted = settings.public_root + WEBHOOK_PATH if settings.uses_webhook else ""
    if (info.url or "") != wanted:
        return _mismatch(info, running=running)
    if not wanted:
        return Finding("ok", TOPIC, "None is needed, as the bot polls.")
    # Telegram goes on reporting an error after it has passed.
    if info.last_error_message and info.pending_update_count:
        return Finding(
            "FAIL",
            TOPIC,
            f"Telegram cannot deliver ({info.last_error_message}), and holds "
            f"{info.pending_update_count} updates. Check that the bot is running and that "
            "the world can reach PUBLIC_URL, or set UPDATES=polling.",
        )
    return Finding("ok", TOPIC, f"Telegram sends updates to {wanted}.")


def _would_be_refused(settings: Settings) -> bool:
    """Check the address against Telegram's rules. A self-hosted server accepts any address."""
    official = settings.telegram_api_url == Settings.model_fields["telegram_api_url"].default
    url = URL(settings.public_root)
    return official and (url.scheme != "https" or url.port not in SUPPORTED_WEBHOOK_PORTS)


def _mismatch(info: WebhookInfo, *, running: bool) -> Finding:
    # Only the host is shown, because another program's path may be its secret.
    state = f"Updates go to another one, at {URL(info.url).host}." if info.url else "None is set."
    if running:
        advice = "Stop any other program that uses this token, then restart the bot."
        return Finding("FAIL", TOPIC, f"{state} {advice}")
    return Finding("note", TOPIC, f"{state} The bot puts that right when it starts.")
