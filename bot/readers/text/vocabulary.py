"""Lists the English and Chinese words that people explain a maze with, by the part they play.

Of Spanish and Russian, only the few words that a short legend needs are known.
"""

import re
from enum import Enum, StrEnum, auto

from bot.readers.text.text_lines import any_of


class Role(Enum):
    """Says what a symbol or a place stands for in a maze."""

    WALL = auto()
    FLOOR = auto()
    START = auto()
    EXIT = auto()

    @property
    def is_square(self) -> bool:
        return self in (Role.WALL, Role.FLOOR)

    @property
    def opposite(self) -> "Role":
        return Role.FLOOR if self == Role.WALL else Role.WALL


class Part(StrEnum):
    """Names the part that a word plays in a sentence. `WORDS` lists the words for each.

    Each value is one arbitrary character, so that `grammar.pattern` can match runs of parts.
    """

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return chr(0xC0 + count)

    WALL = auto()
    FLOOR = auto()
    START = auto()
    EXIT = auto()
    WAY = auto()  # "Path" means floor, unless a firmer word is beside it, as in "blocked path".
    BLOCK = auto()  # "Block" means a wall, or just a square, as in "an empty block".
    WALKER = auto()  # "You" or "the mouse" hints at the start.
    PRIZE = auto()  # "Cheese" hints at the exit.
    NOT = auto()
    CAN = auto()
    LINK = auto()  # "Is", "means" or "=".
    WEAK_LINK = auto()  # A colon or a dash.
    FORMER = auto()
    LATTER = auto()
    AND = auto()
    COMMA = auto()
    STOP = auto()  # The end of a sentence, or a stretch that has been read already.
    FROM = auto()
    TO = auto()
    WITH = auto()
    AMOUNT = auto()  # After "cost" or "return", a digit is an amount and not a symbol.
    SIDE = auto()  # "Top", "left" or "second".
    FILLER = auto()  # "The", "cell" and other words that change nothing.
    UNKNOWN = auto()
    NUMBER = auto()
    LETTER = auto()
    BOTH_ENDS = auto()  # "Endpoints", or four numbers in a row.
    OBSTACLE = auto()  # A word for a wall, while we are looking only for the ends.
    MEANING = auto()  # A whole phrase that gives a role, such as "cannot be crossed".
    THING = auto()  # A symbol or a place, to which a meaning can be given.


WORDS = {
    Part.WALL: """
        wall blocked blocking blocker blockage obstacle obstruction obstructed barrier
        barricade closed solid impassable unpassable impassible untraversable unwalkable
        inaccessible unreachable unavailable unusable impenetrable invalid illegal unsafe
        occupied filled forbidden prohibited disallowed restricted impossible avoid rock stone
        boulder brick tree hedge fence building mountain pillar mine landmine lava pit hole
        bomb shut pared muro стена стены
        墙 墙壁 墙体 围墙 城墙 壁 障碍 障碍物 路障 阻碍 阻挡 阻塞 堵 堵塞 堵住 挡住 封闭 封死
        关闭 死路 死胡同 禁行 禁区 石头 岩石 树 树木 山 地雷 陷阱 建筑 栅栏 避开 绕开 过不去
        走不了 过不了 牆 牆壁 障礙 障礙物""",
    Part.FLOOR: """
        open free empty clear floor blank vacant passable walkable traversable accessible
        reachable navigable movable available usable valid legal safe allowed permitted ok
        okay unblocked unobstructed unoccupied suelo проход проходы
        空 空地 空白 空位 空位置 空闲 空格 空格子 平地 地板 地面 畅通 可行 开放 安全 允许""",
    Part.WAY: """
        path pathway way walkway road route street corridor passage passageway aisle hallway
        ground space opening move movement go walk pass travel traverse cross step stand visit
        use enter follow
        路 通路 道路 路径 路线 通道 过道 走廊 马路 通 通行 通过 经过 穿过 穿越 走 行走 过 移动
        进入 通過""",
    Part.START: """
        start begin beginning entrance entry source src origin initial spawn departure
        inicio entrada старт вход начало
        起点 起始 起始点 始点 初始 开始 出发 出发点 入口 进口 源点 起點""",
    Part.EXIT: """
        exit end endpoint goal finish destination dest dst target final leave stop out
        salida meta выход финиш конец
        终点 终止 结束 出口 目标 目的地 终止点 終點""",
    Part.WALKER: """
        you your i me my player robot mouse rat hero agent man person dog doggie knight
        你 我 人 玩家 机器人 老鼠 主角 小明""",
    Part.BLOCK: "block",
    Part.FORMER: "former 前者",
    Part.LATTER: "latter 后者",
    Part.PRIZE: "cheese treasure food princess flag door home 奶酪 宝藏 宝箱 公主 食物 门",
    Part.NOT: """
        not no non never cannot cant without except other absence lack unable nothing prevent
        sin не нет без кроме
        不 非 无 没 没有 无法 禁止 除 除了 以外 之外 無""",
    Part.CAN: "can may could able possible 能 能够 可 可以",
    Part.LINK: """
        is are be being mean meaning represent denote denoting indicate signify signifies mark
        shown drawn written given encoded coded symbolize symbolise correspond equal for as
        es это
        表示 代表 表明 标记 标识 标为 记为 意味着 对应 等于 为 是 即 用 作为 当作 视为 设为 為""",
    Part.AND: "and or 和 与 及 以及 或 或者 跟",
    Part.COMMA: "while whereas but where when otherwise else 而 但 但是 其中 否则",
    Part.FROM: "from between 从 由 自 從",
    Part.TO: "to reach 到 至 到达 抵达 前往 去",
    Part.WITH: "with using 以",
    Part.AMOUNT: """
        cost length weight time distance count take return print output answer score limit
        size least most more less fewer exactly break remove eliminate
        代价 花费 消耗 需要 长度 时间 距离 输出 返回 答案 至少 最多 第 共""",
    Part.SIDE: """
        top bottom left right centre center middle north south east west row column col first
        second third last
        上方 下方 上边 下边 上面 下面 左边 右边 左侧 右侧 顶部 底部 中间 中心 第一 第二 第三
        第四 第五 第六 第七 第八 第九 第十 最后""",
    Part.FILLER: """
        a an the it its this that these those which there here then if all any every each only
        also just both respectively we they one of in on at into onto through over along by
        via cell square tile spot area place position pos location loc point pt coordinate
        coord node value number digit entry element symbol char character letter than input
        sign corner has have contain containing made created consist located placed set do
        does will should must anything everything maze grid matrix map board legend key note
        let const var int new pair make tuple np array
        的 地 了 着 则 就 都 均 也 只 仅 有 在 位于 处 里 中 内 上 该 此 这 这个 这里 那 其 来
        被 把 将 若 如果 当 时 所有 每个 一个 一堵 一条 个 分别 依次 各自 位置 坐标 点 格 格子
        方格 方块 单元 单元格 区域 地方 值 数字 数值 元素 字符 符号 字母 号 迷宫 地图 矩阵
        所在 当前 注 注意 说明 图例 请 才 要 网格 下标 输入""",
}
PARTS = {word: part for part, words in reversed(WORDS.items()) for word in words.split()}
IDIOMS = {
    "dead end": Part.WALL,
    "dead-end": Part.WALL,
    "off limits": Part.WALL,
    "out of bounds": Part.WALL,
    "no entry": Part.WALL,
    "be visited": Part.WAY,
    "visited": Part.UNKNOWN,
    "enter at": Part.START,
    "out of": Part.FILLER,
    "way out": Part.EXIT,
    "given that": Part.COMMA,
    "stands for": Part.LINK,
    "stand for": Part.LINK,
}
PARTS |= IDIOMS
REQUESTS = {"find", "shortest", "solve", "please", "want", "get", "求", "最", "短"}
"""These words only ask for a solution, so a reply need not report them as unused."""
RUSSIAN = "[А-Яа-яЁё]{2,}+"
"""A letter that stands alone is left out, because it may be a symbol of the maze."""
CHINESE = "|".join(sorted(filter(re.compile("[一-鿿]").match, PARTS), key=len, reverse=True))
ENGLISH = any_of(
    "(?i:" + "|".join(IDIOMS) + ")",  # dead end
    r"[A-Z]?[a-z]++(?:'[a-z]++)?",  # Wall, can't, or each half of startPos
    r"[A-Z]++(?:'T)?",  # WALL, CAN'T
)

SYMBOL_NAMES = {
    name: symbols
    for symbols, names in {
        "0": "zero zeros zeroes false 零",
        "1": "one ones true",
        "#": "hash hashes pound 井号",
        ".": "dot dots period periods 点号 句点 句号",
        "*": "star stars asterisk asterisks 星号",
        "+": "plus pluses 加号",
        "-": "dash dashes minus hyphen hyphens 减号",
        "_": "underscore underscores 下划线",
        " ": "space spaces 空格",
        "⬛◼◾■█": "black dark 黑 黑色 黑格 黑块",
        "⬜◻◽□": "white 白 白色 白格 白块",
    }.items()
    for name in names.split()
}
"""The symbols that each name can stand for, as in "dots are open"."""

GRID_LABEL = (
    r"(?i)[\w<> ]{0,30}?(?:input|size|maze|map|grid|mat|matrix|board|\b[am]"
    r"|输入|大小|迷宫|地图|矩阵)(?:\[\w{0,9}\]){0,2} ?[:=] *+"
)
"""This matches a label before the first row or the size, such as `Input:` or `int maze[5][5] =`."""


INFORMATIVE = {Part.UNKNOWN, Part.AMOUNT, Part.NOT, Part.WALL, Part.BLOCK, Part.FLOOR, Part.SIDE}
"""A word of one of these parts says something that the user may miss if we ignore it."""


def part_of(word: str) -> Part:
    """Return the part that a word plays, whatever its case or English ending."""
    word = word.lower()
    if word.endswith("n't"):
        return Part.NOT
    if word.endswith(("'s", "'re")):
        return Part.LINK if word.startswith(("it", "th")) else part_of(word.partition("'")[0])
    stem = re.sub("(?:e?s|ed|ing)$", "", word)
    forms = (word, word.removesuffix("s"), stem, stem + "e") if len(stem) > 1 else (word,)
    return next((PARTS[form] for form in forms if form in PARTS), Part.UNKNOWN)


def _parts(text: str) -> set[Part]:
    words = re.findall(rf"{ENGLISH}|{RUSSIAN}|{CHINESE}|[^\W_]", text)
    return {part_of(word) for word in words if word.lower() not in REQUESTS}


def explains(text: str) -> bool:
    """Say whether the text speaks of walls, floor or ends."""
    meanings = {Part.WALL, Part.FLOOR, Part.WAY, Part.START, Part.EXIT, Part.TO}
    return not _parts(text).isdisjoint(meanings)


def is_glue(text: str) -> bool:
    """Say whether the text holds only joining words, such as "and the", and nothing else."""
    return _parts(text).isdisjoint(INFORMATIVE)
