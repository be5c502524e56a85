"""A tree's elements by their attributes, so that a step which concerns few of them need not visit them all."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import chain

from extraction.markup.text import Element


class TreeIndex:
    """Made in the course of cleaning. Look-ups also give the elements that were dropped since; `in_order` does not."""

    def __init__(self, root: Element) -> None:
        self.root = root
        # lxml makes an object for an element on each visit, unless one is still alive.
        self._kept_alive = list(root.iter())
        self._by_attribute = by_attribute = defaultdict[str, list[Element]](list)
        for element in self._kept_alive:
            for name in element.keys():  # noqa: SIM118  (iterating an element gives its children)
                by_attribute[name].append(element)
        self.classes = {element: element.get("class", "") for element in by_attribute["class"]}
        self._by_class = by_class = defaultdict[str, list[Element]](list)
        for element, classes in self.classes.items():
            by_class[classes.lower()].append(element)
        self._all_classes = " ".join(by_class)
        self.class_names = set(self._all_classes.split())  # in lower case, as are the keys of _by_class

    def having(self, *attributes: str) -> set[Element]:
        """The elements that have any of these attributes."""
        return set(chain(*[self._by_attribute.get(name, ()) for name in attributes]))

    def with_class(self, names: Iterable[str]) -> set[Element]:
        """The elements that have any of these classes, in any case. The names are in lower case."""
        wanted = self.class_names.intersection(names)
        groups = [each for classes, each in self._by_class.items() if wanted and not wanted.isdisjoint(classes.split())]
        return set(chain(*groups))

    def class_contains(self, *parts: str) -> set[Element]:
        """The elements whose class attribute, in lower case, contains any of these: "tab" finds "NavTabs"."""
        present = [part for part in parts if part in self._all_classes]
        return set(chain(*[each for part in present for classes, each in self._by_class.items() if part in classes]))

    def in_order(self, elements: Collection[Element], *tags: str) -> list[Element]:
        """Those of the elements that are still in the tree, and have one of the tags if any is given, in page order."""
        return list(filter(elements.__contains__, self.root.iter(*tags))) if elements else []
