import tracemalloc

import pytest

from bot.maze.maze import Maze
from bot.maze.refusal import Refusal
from bot.readers.answers import read_answer

ROOM = Maze.of_blocks(40, 40, bytes(1600), 0, 1599)


@pytest.mark.parametrize("piece", ["R", "R, ", "(1,1)", "1,1 "])
def test_a_long_answer_takes_little_memory_for_each_character(piece):
    text = piece * (100_000 // len(piece))
    tracemalloc.start()
    try:
        read_answer(text, ROOM)
        assert tracemalloc.get_traced_memory()[1] < 30 * len(text)
    finally:
        tracemalloc.stop()


def test_a_text_that_is_nearly_all_remarks_is_refused():
    with pytest.raises(Refusal, match="answer-unread"):
        read_answer("RR\n" + "x\n" * 20_000, ROOM)
