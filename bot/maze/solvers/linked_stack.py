"""This is the stack of the textbook exercise: a singly linked list that grows at its head."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

Item = TypeVar("Item")


@dataclass(slots=True, eq=False, repr=False)
class Node(Generic[Item]):
    item: Item
    below: "Node[Item] | None"


class LinkedStack(Generic[Item]):
    def __init__(self) -> None:
        self._top: Node[Item] | None = None

    def push(self, item: Item) -> None:
        self._top = Node(item, self._top)

    def pop(self) -> Item:
        node = self._head()
        self._top = node.below
        return node.item

    @property
    def top(self) -> Item:
        return self._head().item

    def _head(self) -> Node[Item]:
        if self._top is None:
            raise IndexError("the stack is empty")
        return self._top

    def __bool__(self) -> bool:
        return self._top is not None

    def __iter__(self) -> Iterator[Item]:
        """Yield the items from the top down."""
        node = self._top
        while node is not None:
            yield node.item
            node = node.below
