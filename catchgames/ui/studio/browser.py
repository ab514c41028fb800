"""A pack's cards, with ways to search them and to tick several."""

from collections.abc import Sequence, Set
from pathlib import Path

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from catchgames.cards.card import Puzzle, card_key
from catchgames.cards.hidden import hidden_from_play, set_hidden_from_play
from catchgames.cards.pack import Pack
from catchgames.cards.selection import CardSearch, Query
from catchgames.ui.kit.shortcuts import Shortcuts, WindowShortcuts
from catchgames.ui.kit.working import tell_failure
from catchgames.ui.studio.contents import Contents
from catchgames.ui.studio.filter_bar import FilterBar, difficulty_names, kind_names
from catchgames.ui.studio.tiles import TileContent


class Browser(Contents):
    changed = Signal()
    """The cards on show, the ticks or the current card have changed."""
    puzzle_opened = Signal(object)

    def __init__(self, parent: QWidget, shelf: Path, editable: bool) -> None:
        super().__init__(parent, editable, lines=2)
        self._shelf, self._pack_name, self._is_editable = shelf, "", editable
        self._search = CardSearch(self.pack)
        self.ticks: dict[str, int] = {}
        """The key of each ticked card, and its place in the order of ticking, from 1."""
        self.hidden: frozenset[str] = frozenset()
        self._last_ticked, self._ticks_before_click = 0, self.ticks
        self._kinds, self._difficulties = kind_names(), difficulty_names()
        self.filters = FilterBar()
        self.bar.takeAt(1)
        self.bar.addWidget(self.filters, 1)
        self.filters.changed.connect(self._refresh)
        self.tabs.chosen.connect(self._refresh)
        self.grid.clicked.connect(self._click)
        self.grid.doubleClicked.connect(self._double_click)
        self.grid.opened.connect(self._open)
        self.table.words.tick_toggled.connect(self._toggle)
        self.grid.selectionModel().currentChanged.connect(self.changed)
        self.table.selectionModel().selectionChanged.connect(self.changed)
        Shortcuts(self.grid, {"Space": self._toggle_current, "Ctrl+A": self.tick_all})
        WindowShortcuts(self, {"Ctrl+F": self.filters.search.setFocus})

    @property
    def is_filtered(self) -> bool:
        return self.filters.query(self.hidden) != Query()

    @property
    def current_puzzle(self) -> Puzzle | None:
        is_shown = not self.shows_words and 0 <= self.grid.row < len(self.puzzle_rows)
        return self.pack.puzzles[self.puzzle_rows[self.grid.row]] if is_shown else None

    def chosen_keys(self) -> list[str]:
        """Return the ticked cards in order or, if there are none, whatever is highlighted."""
        if self.ticks:
            return list(self.ticks)
        if self.shows_words:
            return list(dict.fromkeys(map(card_key, self.table.selected_words())))
        return [card_key(self.current_puzzle)] if self.current_puzzle else []

    def begin(self, pack: Pack, name: str, face_down: bool) -> None:
        """Start afresh on `builtin`, or on the pack in the shelf's folder of this name."""
        self._pack_name, self.ticks = name, {}
        self.hidden = hidden_from_play(self._shelf, name)
        self.show_pack(pack, face_down)
        self.scroll_to_start()
        self.show_tab_of(pack)

    def show_pack(self, pack: Pack, face_down: bool) -> None:
        if pack is not self.pack:
            self._search = CardSearch(pack)
            if self.ticks:
                present = {*map(card_key, pack.puzzles), *map(card_key, pack.every_word)}
                self.ticks = _numbered([key for key in self.ticks if key in present])
        self.pack, self.face_down = pack, face_down
        self._refresh()

    def show_tab_of(self, cards: Pack) -> None:
        self.filters.clear({tag for puzzle in self.pack.puzzles for tag in puzzle.tags})
        super().show_tab_of(cards)
        self._refresh()

    def set_ticks(self, keys: Sequence[str]) -> None:
        self.ticks = self.table.words.ticks = _numbered(keys)
        for view in (self.grid, self.table):
            view.viewport().update()
        self.changed.emit()

    def tick_all(self) -> None:
        """Tick every card on show."""
        if self.shows_words:
            keys = [card_key(word) for row in self.table.words.rows for word in self.pack.words[row].words]
        else:
            keys = self._keys_between(0, len(self.puzzle_rows) - 1)
        self.set_ticks([*self.ticks, *keys])

    def hide_from_play(self, keys: Set[str]) -> None:
        """Make these, and only these, the pack's hidden cards."""
        try:
            if keys != self.hidden:
                set_hidden_from_play(self._shelf, self._pack_name, keys)
                self.hidden = frozenset(keys)
        except OSError as error:
            tell_failure(self, str(error))
        self._refresh()

    def tile_at(self, row: int) -> TileContent:
        puzzle = self.pack.puzzles[self.puzzle_rows[row]]
        is_hidden = card_key(puzzle) in self.hidden
        facts = (self._kinds[puzzle.kind], self._difficulties[puzzle.difficulty], *puzzle.tags)
        detail = self.tr("Hidden from play") if is_hidden else puzzle.category or " · ".join(facts)
        tick = self.ticks.get(card_key(puzzle), 0)
        return super().tile_at(row)._replace(detail=detail, tick=tick, is_faint=is_hidden)

    def _refresh(self) -> None:
        query, shown = self.filters.query(self.hidden), self.puzzle_rows
        self.table.words.ticks, self.table.words.hidden = self.ticks, self.hidden
        self.show_rows(self._search.puzzles(query), self._search.words(query))
        if self.is_filtered and self.puzzle_rows != shown:
            self.grid.choose(-1)  # or the highlight would pass to whichever card took its place
        self.filters.show_controls(not self.shows_words, bool(self.hidden))
        self.changed.emit()

    def _click(self, index: QModelIndex) -> None:
        self._ticks_before_click = self.ticks
        modifiers = QGuiApplication.keyboardModifiers()
        wants_tick = self.grid.was_tick_pressed or modifiers & Qt.KeyboardModifier.ControlModifier
        if modifiers & Qt.KeyboardModifier.ShiftModifier:
            self.set_ticks([*self.ticks, *self._keys_between(self._last_ticked, index.row())])
        elif wants_tick or self.ticks or not self._is_editable:
            self._toggle_current()
        self._last_ticked = index.row()

    def _double_click(self) -> None:
        self.set_ticks(list(self._ticks_before_click))
        self._open()

    def _open(self) -> None:
        if self.current_puzzle:
            self.puzzle_opened.emit(self.current_puzzle)

    def _toggle_current(self) -> None:
        if self.current_puzzle:
            self._toggle(card_key(self.current_puzzle))

    def _toggle(self, key: str) -> None:
        self.set_ticks(
            [each for each in self.ticks if each != key] if key in self.ticks else [*self.ticks, key]
        )

    def _keys_between(self, first: int, last: int) -> list[str]:
        rows = self.puzzle_rows[min(first, last) : max(first, last) + 1]
        return [card_key(self.pack.puzzles[row]) for row in (rows if first <= last else reversed(rows))]


def _numbered(keys: Sequence[str]) -> dict[str, int]:
    return {key: number for number, key in enumerate(dict.fromkeys(keys), 1)}
