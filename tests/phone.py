"""A phone's browser, driven by touch. It can reach nothing but loopback."""

import json
from urllib.parse import quote

CHROMIUM_FLAGS = ["--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1", "--no-proxy-server"]
PHONE = {"viewport": {"width": 390, "height": 720}, "device_scale_factor": 2}
PHONE |= {"has_touch": True, "is_mobile": True}

# Records what the page asks of Telegram's script.
TELEGRAM_SCRIPT = """
window.asked = [];
const noting = (name) => () => asked.push(name);
window.Telegram = {WebApp: {
  colorScheme: "light", ready() {}, expand() {}, isVersionAtLeast: () => true,
  disableVerticalSwipes: noting("disableVerticalSwipes"),
  openTelegramLink: (link) => asked.push(link),
  onEvent(name, handler) { window[name] = handler; },
  HapticFeedback: {
    selectionChanged() {}, impactOccurred: noting("bump"), notificationOccurred: noting("win"),
  },
}};
"""


class Phone:
    def __init__(self, page, touchscreen):
        self.page, self._touchscreen = page, touchscreen

    async def open(self, url, person=None, *, background="#ffffff", script=False):
        """With a person, as Telegram opens a Mini App. Its script loads only if asked for."""

        async def serve_script(route):
            await (
                route.fulfill(body=TELEGRAM_SCRIPT, content_type="text/javascript")
                if script
                else route.abort()
            )

        await self.page.route("https://telegram.org/**", serve_script)
        if person:
            theme = quote(json.dumps({"bg_color": background}))
            url += f"#tgWebAppData={quote(person.init_data())}&tgWebAppThemeParams={theme}"
        await self.page.goto(url)
        await self.page.wait_for_selector("#board[data-grid]")

    async def grid(self):
        """The corner of the maze on the screen, and the size of a square."""
        await self.page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        board = self.page.locator("#board")
        x, y, cell = map(float, (await board.get_attribute("data-grid")).split())
        box = await board.bounding_box()
        return box["x"] + x, box["y"] + y, cell

    async def touch(self, *moments):
        """Each moment is where every finger is."""
        for index, points in enumerate([*moments, []]):
            kind = "touchStart" if index == 0 else "touchMove" if points else "touchEnd"
            fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
            await self._touchscreen.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers}
            )

    async def drag(self, maze, squares):
        left, top, cell = await self.grid()
        places = (divmod(square, maze.cols) for square in squares)
        await self.touch(*([(left + (c + 0.6) * cell, top + (r + 0.35) * cell)] for r, c in places))

    async def press_arrows(self, letters):
        keys = {"R": "ArrowRight", "D": "ArrowDown", "L": "ArrowLeft", "U": "ArrowUp"}
        for letter in letters:
            await self.page.keyboard.press(keys[letter])
