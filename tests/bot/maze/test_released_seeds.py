"""People keep commands with seeds, so each must go on making the maze that a release made.

The digests were recorded by running the released bots: STYLES and COMMANDS at commit 72e2574, and
the other tables at cdd0d2d. None is ever to be edited to make a test pass.
"""

import hashlib
import re
from itertools import product

import pytest

from bot.storage.mazes import CODE
from tests.bot.storage.released.facts import grid_in
from tests.paper import Pdf

SIZES_AND_SEEDS = ["5 seed=0", "11 seed=7", "8 13 seed=123456", "26 20 seed=999999999999999999"]
ROUTES = ["", "routes=none", "routes=one", "routes=many", "routes=random"]
FEWER_ROUTES = {"cave": [way for way in ROUTES if way != "routes=one"], "scatter": [""]}

STYLES = {
    "backtracker": "73b4568b662a",
    "prim": "7f94f0c48915",
    "kruskal": "11a3a8480095",
    "wilson": "87902c47e654",
    "eller": "aba44919e180",
    "huntkill": "342f64601276",
    "growingtree": "d9e397f19340",
    "sidewinder": "c18fd3f37110",
    "binarytree": "f8f51d2c5783",
    "division": "796402cb81dd",
    "cave": "edab1514edde",
    "scatter": "c597536adc76",
}
COMMANDS = {
    "seed=1": "5bc26f533304",
    "15 15 seed=7": "ae3a976519dd",
    "101 seed=2": "b29afb8abc05",
    "51 cave seed=3": "150a23039f57",
    "12 scatter walls=30 seed=4": "c8d79854dfb1",
    "9 scatter walls=0 seed=4": "a2f2e2fe1f53",
    "easy seed=1": "5bc26f533304",
    "easy seed=42": "54a1600dc4aa",
    "medium seed=1": "e7f87bb9beec",
    "medium seed=42": "0f53103860c5",
    "hard seed=1": "0f12792b5f84",
    "hard seed=42": "e203e3ea8ce0",
    "insane seed=1": "d96f2b9bc4d9",
    "insane seed=42": "70a26a8901c2",
    "easy 15 seed=5": "51a7e1a69dfb",
    "hard 25 seed=5": "228241a3c727",
    "medium prim seed=6": "77b91a974edd",
    "hard wilson routes=one seed=7": "6b307df840a7",
    "medium 20 30 kruskal seed=8": "ffc2bc715c94",
}

TREE_STYLES = ["backtracker", "prim", "kruskal", "wilson", "huntkill", "growingtree"]
OUTLINES = ["heart", "star", "flower", "moon", "house", "tree", "fish", "diamond", "hexagon"]
OUTLINES += ["pyramid"]
ON_EVERY_KIND = [
    "seed=1",
    *(f"7 {style} seed=2" for style in TREE_STYLES),
    *(f"11 routes={routes} seed=3" for routes in ("none", "many", "random", 2, 7)),
    *(f"{grade} seed=4" for grade in ("easy", "medium", "hard", "insane")),
]

KINDS = {
    "blocks": "f9ee69364b9b",
    "thin": "c1cab488f4b3",
    "hex": "76b4097dd582",
    "triangle": "d2be535d7f79",
    "round": "57369bdeeb39",
    "weave": "f2cda14c0f83",
}
KINDS_IN_OUTLINES = {
    "thin": "2e93c8774343",
    "hex": "fb95981b94ec",
    "triangle": "0e9a6550eb38",
    "weave": "1ff8c13253e0",
}
LATER_COMMANDS = {
    "thin 6 9 eller seed=5": "1fddbcea6ac6",
    "thin 6 9 sidewinder seed=5": "dc5df147f0f2",
    "thin 6 9 binarytree seed=5": "f931ef285b1f",
    "thin 6 9 division seed=5": "d62bb0f66581",
    "hex 6 11 seed=999999999999999999": "2e0e680730ad",
    "triangle 6 13 seed=0": "94df1863bd18",
    "weave 7 10 seed=0": "92113607c293",
    "terrain seed=1": "82864b1ef277",
    "terrain 14 23 seed=2": "6cd9b0df8baf",
    "21 routes=30 seed=6": "46229d2d398a",
    "31 wilson routes=200 seed=7": "e742a79a6bee",
    "medium hex routes=3 seed=8": "af3600e2c23b",
    "heart seed=1": "dfff8ee2a4df",
    "star hard seed=2": "69858185c02b",
    "fish hex routes=4 seed=3": "64d2d31a09f6",
    "small seed=1": "b65f61c60001",
    "big round seed=1": "3d16cea8f6f9",
}
BOOKS = {
    "count=4 seed=1": "52220fc1d75c",
    "count=6 easy..hard mixed seed=3": "f21f37557861",
    "count=3 round medium per=2 letter seed=4": "63ae42c86759",
    "count=2 21 routes=3 seed=5": "a0368e7eaebe",
    "child count=3 seed=6": "44c5f2c46bdd",
    "older count=2 seed=7": "0809eb990428",
    "adult count=2 seed=8": "f4a6582b7f1c",
    "worksheet bfs count=2 9 seed=9": "969b80e38930",
}


async def digest_of(person, commands):
    digest = hashlib.sha256()
    for words in commands:
        made = await person.ask(f"/maze {words}")
        assert made.upload, (words, made.text)
        digest.update("\n".join(await grid_in(person, made)).encode())
    return digest.hexdigest()[:12]


@pytest.mark.parametrize("style", STYLES)
async def test_a_style_makes_the_mazes_that_it_made(ann, style):
    options = product([style], FEWER_ROUTES.get(style, ROUTES), SIZES_AND_SEEDS)
    assert await digest_of(ann, map(" ".join, options)) == STYLES[style]


@pytest.mark.parametrize("words", COMMANDS | LATER_COMMANDS)
async def test_defaults_and_grades_lead_to_the_mazes_that_they_led_to(ann, words):
    assert await digest_of(ann, [words]) == (COMMANDS | LATER_COMMANDS)[words]


@pytest.mark.parametrize("kind", KINDS)
async def test_a_kind_makes_the_mazes_that_it_made(ann, kind):
    assert await digest_of(ann, [f"{kind} {words}" for words in ON_EVERY_KIND]) == KINDS[kind]


@pytest.mark.parametrize("kind", KINDS_IN_OUTLINES)
async def test_outlines_hold_the_mazes_that_they_held(ann, kind):
    commands = [f"{outline} {kind} 14 seed=5" for outline in OUTLINES]
    assert await digest_of(ann, commands) == KINDS_IN_OUTLINES[kind]


@pytest.mark.parametrize("words", BOOKS)
async def test_a_book_holds_the_mazes_that_it_held(ann, telegram, words):
    ann.send(f"/print {words}")
    (book,) = await telegram.until(lambda: [sent for sent in ann.chat.sent if sent.upload])
    codes = re.findall(rf"\b{CODE}\b", "\n".join(Pdf(book.upload.data).texts))
    assert await digest_of(ann, dict.fromkeys(codes)) == BOOKS[words]
