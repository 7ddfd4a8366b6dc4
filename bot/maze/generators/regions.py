"""Union-find: which rooms are already connected."""


class Regions:
    def __init__(self, size: int) -> None:
        self._parent = list(range(size))

    def find(self, room: int) -> int:
        """The room that stands for the whole region of this one."""
        parent = self._parent
        while (above := parent[room]) != room:
            parent[room] = parent[above]  # Halves the way for the next search.
            room = parent[room]
        return room

    def join(self, room: int, other: int) -> bool:
        """Merges two regions. False if they were one already."""
        room, other = self.find(room), self.find(other)
        self._parent[other] = room
        return room != other
