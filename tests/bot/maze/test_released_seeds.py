"""People keep commands with seeds. These digests are of what commit 72e2574 made from them."""

import hashlib
from itertools import product

import pytest

from tests.bot.storage.released.facts import grid_in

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


@pytest.mark.parametrize("words", COMMANDS)
async def test_defaults_and_grades_lead_to_the_mazes_that_they_led_to(ann, words):
    assert await digest_of(ann, [words]) == COMMANDS[words]
