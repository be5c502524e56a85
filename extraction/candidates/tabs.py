"""Tabs that each hold a list of their own. The open tab's is the page's, and the others are further lists."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from extraction.candidates.candidate import FEWEST_ITEMS, Entry
from extraction.clock import check_time
from extraction.markup import Element, Line, Outline, TreeIndex, counts_through, is_hidden, maybe_hidden, visible_text

PANEL_CLASS = re.compile(r"(?<![a-z])(?:tabs?[-_]*(?:pane|panel|content|body|page)|pane|panel|tab)(?![a-z])")
OPEN_CLASS = re.compile(r"(?<![a-z])(?:active|current|selected|open|show|shown|visible)(?![a-z])")


@dataclass(frozen=True, eq=False, slots=True)
class Panel:
    element: Element
    is_open: bool

    def label(self) -> str:
        """The words on its tab, or ""."""
        name, tab = self.element.get("id"), self.element.get("aria-labelledby")
        for control in self.element.getroottree().iter("button", "a", "label", "li") if name or tab else ():
            if (tab and control.get("id") == tab) or (name and {name, f"#{name}"} & set(control.values())):
                return visible_text(control)
        return self.element.get("aria-label", "")


class Tabs:
    def __init__(self, index: TreeIndex, outline: Outline) -> None:
        self._panels: dict[int, Panel] = {}
        for siblings in _panel_groups(index, outline):
            check_time()
            if (shown := _open_one(siblings)) is not None:
                for element in siblings:
                    panel = Panel(element, element is shown)
                    self._panels |= dict.fromkeys(range(*outline.extents[element]), panel)
        self._open_paths = {outline.lines[index].block.path for index, panel in self._panels.items() if panel.is_open}

    def panel_of(self, line: Line) -> Panel | None:
        return self._panels.get(line.index)

    def parted(self, entries: list[Entry], counts: Sequence[int]) -> list[list[Entry]]:
        """The entries tab by tab, unless they are one list: an item to a tab, numbered through or counted as one."""
        if not self._panels or len(entries) in counts:
            return [entries]
        parts = defaultdict(list)
        for entry in entries:
            parts[self.panel_of(entry.line)].append(entry)
        lists = sum(panel is not None and len(part) >= FEWEST_ITEMS for panel, part in parts.items())
        return list(parts.values()) if lists > 1 and not counts_through([e.line.number for e in entries]) else [entries]

    def is_behind(self, entries: Sequence[Entry]) -> bool:
        """Whether they lie in one closed tab, and the open one has lines like them."""
        first, last = entries[0].line, entries[-1].line
        panel = self.panel_of(first)
        in_closed_tab = panel is not None and not panel.is_open and panel is self.panel_of(last)
        return in_closed_tab and first.block.path in self._open_paths


def _panel_groups(index: TreeIndex, outline: Outline) -> list[list[Element]]:
    """Siblings that call themselves panels, or of which some are hidden. The outermost come first."""
    parents = {}
    possible = index.class_contains("tab", "pane") | index.having("role") | maybe_hidden(index)
    for element in filter(possible.__contains__, outline.extents):
        start, stop = outline.extents[element]
        if stop - start >= FEWEST_ITEMS and (_is_panel(element) or is_hidden(element)):
            parents[element.getparent()] = element
    groups = (
        [child for child in parent if child in outline.extents and _are_alike(child, model)]
        for parent, model in parents.items()
        if parent is not None
    )
    return [group for group in reversed(list(groups)) if len(group) > 1]


def _is_panel(element: Element) -> bool:
    return element.get("role") == "tabpanel" or PANEL_CLASS.search(element.get("class", "").lower()) is not None


def _are_alike(element: Element, model: Element) -> bool:
    first_classes = [each.get("class", "").split()[:1] for each in (element, model)]
    return _is_panel(element) if _is_panel(model) else element.tag == model.tag and first_classes[0] == first_classes[1]


def _open_one(panels: Sequence[Element]) -> Element | None:
    """None if they are all on show, as boxes that merely call themselves panels are."""
    marked = [panel for panel in panels if OPEN_CLASS.search(f"{panel.get('class')} {panel.get('data-state')}")]
    shown = [panel for panel in panels if not is_hidden(panel) and panel.get("aria-hidden") != "true"]
    for chosen in (marked, shown):
        if len(chosen) == 1:
            return chosen[0]
    return panels[0] if all(panel.get("role") == "tabpanel" for panel in panels) else None
