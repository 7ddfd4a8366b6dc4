"""This union-find structure knows which rooms are already connected."""


class Regions:
    def __init__(self, size: int) -> None:
        self._parent = list(range(size))

    def find(self, room: int) -> int:
        """Return the room that represents this room's region."""
        parent = self._parent
        while (above := parent[room]) != room:
            parent[room] = parent[above]  # Halves the way for the next search.
            room = parent[room]
        return room

    def join(self, room: int, other: int) -> bool:
        """Merge the regions of two rooms. Return False if they were already one."""
        room, other = self.find(room), self.find(other)
        self._parent[other] = room
        return room != other
