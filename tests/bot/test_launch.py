"""The bot as its own process."""

import pytest

from tests.harness import launch
from tests.standin import TOKEN, Refused

SECRET = TOKEN.partition(":")[2]


async def test_it_answers_over_the_bot_api_and_never_logs_the_token(telegram, tmp_path):
    async def fail_once_quoting_the_token(method, call, request):
        if method == "sendMessage":
            telegram.fault = None
            raise Refused(f"no good: {request.url}")

    process = await launch(telegram, tmp_path, LOG_LEVEL="debug")
    try:
        ann = telegram.person()
        kinds = [(await ann.ask(text)).kind for text in ("/maze 15 15", "/shortest", "/allpaths")]
        telegram.fault = fail_once_quoting_the_token
        ann.send("/help")
        await telegram.until(lambda: telegram.refusals)
    finally:
        process.terminate()
    assert await process.wait() == 0
    assert kinds == ["photo", "photo", "animation"]
    log = (tmp_path / "log").read_text()
    assert "[token]" in log
    assert SECRET not in log


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"TELEGRAM_BOT_TOKEN": ""}, "TELEGRAM_BOT_TOKEN is not set"),
        ({"TELEGRAM_BOT_TOKEN": f"1:{SECRET}"}, "Telegram rejected"),
        ({"TELEGRAM_BOT_TOKEN": SECRET}, "digits, a colon"),
        ({"LOG_LEVEL": "loud"}, "LOG_LEVEL"),
        ({"DATABASE_URL": "nonsense"}, "DATABASE_URL cannot be used"),
    ],
)
async def test_a_bad_setting_gets_one_plain_line(telegram, tmp_path, settings, message):
    process = await launch(telegram, tmp_path, **settings)
    assert await process.wait() == 1
    (line,) = (tmp_path / "log").read_text().splitlines()
    assert message in line
    assert SECRET not in line
