import pytest

from tests.players import payload, secret_maze, solve_on_board


@pytest.fixture
def monday(calendar):
    calendar.go_to("2030-01-07 12:00")


@pytest.fixture
def admin(ann, group):
    group.admins.add(ann.id)
    return ann.in_group(group)


@pytest.fixture
def solve(bot, calendar):
    """Return a function that taps Play under a post, waits, and steers to the exit."""

    async def solve(person, post, seconds=0):
        board = await person.ask(f"/start {payload(post)}")
        calendar.skip(seconds)
        return await solve_on_board(person, board, (await secret_maze(bot, post)).maze)

    return solve
