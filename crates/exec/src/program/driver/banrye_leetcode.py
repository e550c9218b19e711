"""What LeetCode gives a solution in Python: names that need no import, and nodes."""

from __future__ import annotations

import builtins
import sys
from importlib import import_module
from typing import Any

# Of two that have the same name, the later counts. A module's own name is the module.
MODULES = (
    *("typing", "string", "re", "datetime", "collections", "heapq", "bisect", "copy"),
    *("math", "random", "statistics", "itertools", "functools", "operator", "io"),
    *("sys", "json"),
)
SORTED = ("SortedList", "SortedDict", "SortedSet", "SortedKeyList")


class ListNode:
    def __init__(self, val: Any = 0, next: ListNode | None = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    def __init__(
        self, val: Any = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val, self.left, self.right = val, left, right


def links_of(node: Any) -> tuple[str, ...]:
    return ("left", "right") if hasattr(node, "left") else ("next",)


def make_nodes(arguments: list[Any], shapes: list[str]) -> None:
    by_value: dict[int, Any] = {}

    def make(value: Any, shape: str) -> Any:
        if shape.startswith("["):
            return [make(item, shape[1:]) for item in value]
        kind = TreeNode if shape == "T" else ListNode
        if isinstance(value, int):
            return by_value.get(value, kind(value))
        made: list[Any] = []
        for place, item in enumerate(value or [], -1):
            if item is not None:
                node = kind(item)
                links = links_of(node)
                if made:
                    parent, link = divmod(place, len(links))
                    setattr(made[parent], links[link], node)
                made.append(node)
                by_value.setdefault(item, node)
        return made[0] if made else None

    for place, shape in enumerate(shapes):
        if shape:
            arguments[place] = make(arguments[place], shape)


def values_of(first: Any) -> list[Any]:
    """A node that is met again is written as "cycle", and ends the list."""
    order, seen, links = [first], set(), links_of(first)
    values: list[Any] = []
    for node in order:
        if id(node) in seen:
            return [*values, "cycle"]
        values.append(None if node is None else node.val)
        if node is not None:
            seen.add(id(node))
            order.extend(getattr(node, link) for link in links)
    while values and values[-1] is None:
        values.pop()
    return values


class Missing:
    """Stands for a class of a library that is not installed, until it is used."""

    def __init__(self, *_: object, **__: object) -> None:
        import_module("sortedcontainers")


def implicit_names() -> dict[str, object]:
    names: dict[str, object] = {"ListNode": ListNode, "TreeNode": TreeNode}
    for module in map(import_module, MODULES):
        public = (it for it in vars(module) if not it.startswith("_"))
        names.update(
            {it: getattr(module, it) for it in getattr(module, "__all__", public)}
        )
    names.update({name: sys.modules[name] for name in MODULES})
    try:
        library = import_module("sortedcontainers")
    except ModuleNotFoundError:
        library = None
    names.update({name: getattr(library, name, Missing) for name in SORTED})
    return names


vars(builtins).update({**implicit_names(), **vars(builtins)})
