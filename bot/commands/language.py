"""`/language`."""

from bot.chat import options
from bot.chat.context import Context
from bot.chat.replies import Button, Reply
from bot.language import LANGUAGES, Translator
from bot.storage import people

OTHER_NAMES = {"english": "en", "chinese": "zh", "中文": "zh", "简体中文": "zh"}
OTHER_NAMES |= {"zh-cn": "zh", "zh_cn": "zh", "zh-hans": "zh", "cn": "zh"}


async def language(context: Context) -> list[Reply]:
    typed = options.normalised(context.request.argument)
    code = options.optional(OTHER_NAMES.get(typed, typed), LANGUAGES, "/language zh")
    if code is None:
        choices = [Button(name, "language", argument=code) for code, name in LANGUAGES.items()]
        return [Reply(context.say("choose-language"), buttons=[choices])]
    await context.db.run(people.choose_language, context.request.sender.id, code)
    return [Reply(Translator(code)("language-chosen"))]
