"""Requests for a maze in anyone's own words."""

import pytest

from bot.features.help.maze_wish import MazeWish, read_wish

CHILD = {"audience": "child"}
REQUESTS = {
    "a maze for my 5 year old": {"age": 5},
    "maze for 5yo": {"age": 5},
    "something for a toddler": {"age": 3},
    "christmas mazes for ages 5-7": {"age": 5, "occasion": "christmas"},
    "Maze for Mia (6)": {"age": 6, "name": "Mia"},
    "unicorn maze for olivia, she's four": {"age": 4, "name": "Olivia", "picture": "🦄"},
    "Emma’s 6th birthday maze": {"age": 6, "name": "Emma", "occasion": "birthday"},
    "my niece Rose turns 7 and loves foxes": {"age": 7, "name": "Rose", "picture": "🦊", **CHILD},
    "I teach 2nd grade and need twenty five mazes": {"age": 7, "count": 25},
    "10 mazes for year 3, no answers": {"age": 7, "count": 10, "answers": False},
    "worksheets on bfs for 30 students": {"count": 30, "solver": "bfs", "form": "worksheet"},
    "a maze with no dinosaurs, she likes pandas": {"picture": "🐼"},
    "can you do a penguin one": {"picture": "🐧"},
    "a realy dificult hexagonal maez": {"words": ("hard", "hex")},
    "a 20 by 30 maze for my homework": {"words": ("20x30",)},
    'a maze that says "I love you"': {"name": "I love you", "is_shaped": True},
    "a maze for fun on the train 🙏": {},
    "🐱": {"picture": "🐱"},
    "给小明做一个生日迷宫": {"name": "小明", "occasion": "birthday"},
    "我儿子六岁，喜欢恐龙": {"age": 6, "picture": "🦖", **CHILD},
    "来二十五个适合一年级的迷宫": {"age": 6, "count": 25},
    "my son asked for a maze": CHILD,
    "企鹅": {"picture": "🐧"},
    "给5岁的小明找个迷宫": {"age": 5, "name": "小明"},
    "a maze for Grade 4 students": {"age": 9},
    "a maze for a 3 1/2 year old": {"age": 3},
    "熊猫迷宫": {"picture": "🐼"},
    "用“小红”两个字做迷宫": {"name": "小红", "is_shaped": True},
    "лабиринт для Маши, 5 лет": {"age": 5, "name": "Маша"},
    "сыну шесть, любит динозавров": {"age": 6, "picture": "🦖", **CHILD},
    "нужно двадцать пять лабиринтов для 2 класса без ответов": {
        "age": 8,
        "count": 25,
        "answers": False,
    },
    "лабиринт на день рождения для Ивана": {"name": "Иван", "occasion": "birthday"},
    "сложный круглый лабиринт 20 на 20": {"words": ("20x20", "hard", "round")},
    "лабиринт с лисой для пятилетки": {"age": 5, "picture": "🦊"},
    "un laberinto para mi hija de 5 años": {"age": 5, **CHILD},
    "laberinto de cumpleaños para Sofía": {"name": "Sofía", "occasion": "birthday"},
    "mi nieto tiene once y le encantan los trenes": {"age": 11, "picture": "🚂", **CHILD},
    "necesito 25 laberintos para segundo grado sin respuestas": {
        "age": 7,
        "count": 25,
        "answers": False,
    },
    "un laberinto con forma de pinguino": {"picture": "🐧", "is_shaped": True},
}
TALK = [
    *("don't show the answer", "don't solve this maze", "I don't want a maze", "my cat is sick"),
    *("Emma loved the dinosaur maze", "what is a perfect maze", 'he said "hello"', "👍", "12"),
    *("не показывай ответ", "не хочу лабиринт", "какая сегодня погода", "мой кот заболел"),
    *("no me des la solución", "no quiero un laberinto", "mi gato está enfermo"),
    *("不要告诉我答案", "今天天气怎么样", "maze " * 200, ""),
]


@pytest.mark.parametrize("text", REQUESTS)
def test_the_details_are_picked_out(text):
    assert read_wish(text) == MazeWish(**REQUESTS[text])


def test_talk_asks_for_no_maze():
    assert [text for text in TALK if read_wish(text)] == []


async def test_a_childs_maze_is_printed_and_can_be_played(ann):
    page = await ann.ask("help me make a dinosaur maze for Emma, 5yo")
    assert page.kind == "document"
    assert page.text.startswith("I understood: “Emma” · age 5 · 🦖\n")
    assert (await ann.press(page, "Play")).has_button("Undo")


async def test_a_thing_gives_its_shape(ann):
    for text in ("🐘", "🐘 maze", "a maze about elephants"):
        maze = await ann.ask(text)
        assert (maze.kind, maze.text.splitlines()[0]) == ("photo", "I understood: 🐘")


async def test_thanks_get_a_friendly_word_unless_they_end_a_request(ann):
    for text in ("Thanks!", "thank you for the maze", "谢谢", "👍🏽"):
        assert (await ann.ask(text)).text.startswith("You’re welcome")
    assert "Difficulty: hard" in (await ann.ask("hard maze, thanks")).text


async def test_a_pasted_maze_and_a_refused_answer_are_no_requests(ann):
    assert (await ann.ask("a maze for Emma\n0 0 1\n1 0 0")).text.startswith("2 × 3")
    assert (await ann.ask("don't show the answer to the maze")).kind == "text"
