"""Hunt and kill: wander until stuck, then hunt row by row for a room to set out from again."""

from collections.abc import Iterator

from bot.maze.generators.dice import Dice
from bot.maze.generators.rooms import Rooms


def hunt_and_kill(rooms: Rooms, dice: Dice) -> list[int]:
    is_room, unvisited = rooms.flags(True), rooms.flags(True)
    orders = dice.choices(rooms.step_orders)
    first, *others = rooms.squares.ravel().tolist()
    passages = list(_wander(first, orders, unvisited))
    # All rooms before the hunter are visited, so the next unvisited one always touches the maze,
    # and a single sweep serves for every hunt.
    for room in others:
        if unvisited[room]:
            back = next(s for s in next(orders) if is_room[room + s] and not unvisited[room + s])
            passages.append(room + back // 2)
            passages += _wander(room, orders, unvisited)
    return passages


def _wander(room: int, orders: Iterator[tuple[int, ...]], unvisited: list[bool]) -> Iterator[int]:
    for steps in orders:
        unvisited[room] = False
        for step in steps:
            if unvisited[room + step]:
                yield room + step // 2
                room += step
                break
        else:
            return
