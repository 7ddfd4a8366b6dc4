"""The Bot API methods for the bot's descriptions and its menu button."""

import re

from tests.standin.rules import Refused


class Profile:
    def getMyDescription(self, call):
        return self._description(call, "description")

    def getMyShortDescription(self, call):
        return self._description(call, "short_description")

    def setMyDescription(self, call):
        return self._describe(call, "description", 512, "BOT_DESC_INVALID")

    def setMyShortDescription(self, call):
        return self._describe(call, "short_description", 120, "BOT_SHARETEXT_INVALID")

    def getChatMenuButton(self, _):
        return self.menu_button

    def setChatMenuButton(self, call):
        button = call.get("menu_button", {"type": "default"})
        if button["type"] == "web_app" and not button["web_app"]["url"].startswith("https://"):
            raise Refused("menu button Web App URL is invalid: Only HTTPS links are allowed")
        self.menu_button = button
        return True

    def _description(self, call, field):
        return {field: self.descriptions.get((field, call.get("language_code", "")), "")}

    def _describe(self, call, field, longest, too_long):
        text, language = call.get(field, ""), call.get("language_code", "")
        if not re.fullmatch("([a-z]{2})?", language):
            raise Refused("invalid language code specified")
        if len(text) > longest:
            raise Refused(too_long)
        self.descriptions[field, language] = text
        return True
