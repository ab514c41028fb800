"""Picking single cards to play from the chosen packs, in the studio's browser."""

from contextlib import suppress

from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.cards.card import Puzzle
from catchgames.cards.limits import PackError
from catchgames.cards.pack import BUILTIN, Pack
from catchgames.cards.selection import select_cards
from catchgames.cards.shelf import is_face_down
from catchgames.play.supply import cards_by_key, open_pack
from catchgames.storage.folders import packs_folder
from catchgames.translation import tr
from catchgames.ui.kit.choosers import Chooser
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import label
from catchgames.ui.lobby.advice import picks
from catchgames.ui.lobby.plan import Plan
from catchgames.ui.studio.browser import Browser
from catchgames.ui.studio.card_sheets import StagePreview
from catchgames.ui.studio.controls import button, row, switch


class PickerSheet(Sheet):
    def __init__(self, over: QWidget, plan: Plan) -> None:
        super().__init__(over, tr("Tick the cards to play, in order"), 1600)
        self._plan, self._name, self._picked = plan, "", picks(plan.game.options, plan.settings)
        self._packs = _suitable_cards(plan)
        self.browser = Browser(self, packs_folder(), editable=False)
        self.browser.tabs.hide()
        self._status = label(pixels=17, colour=theme.LILAC)
        self._hide = switch(tr("Hide answers"), "🙈")
        first = next(iter(self._packs))
        packs = Chooser({name: pack.name for name, pack in self._packs.items()}, first)
        packs.setHidden(len(self._packs) == 1)
        self.column.addWidget(packs)
        self.column.addWidget(self.browser, 1)
        self.column.addLayout(row(self._status, None, button(tr("Untick all"), self._clear), self._hide))
        self.outer_grid.setRowStretch(1, 1000)
        self.add_button(tr("Done"), main=True)
        packs.chosen.connect(self._show_pack)
        self._hide.clicked.connect(self._turn_over)
        self.browser.changed.connect(self._note_ticks)
        self.browser.puzzle_opened.connect(self._preview)
        self._show_pack(first)
        self.open()

    def _show_pack(self, name: str) -> None:
        keys, self._name = [key for pack, key in self._picked if pack == name], ""
        self._hide.setChecked(
            name == BUILTIN or any(map(is_face_down, (packs_folder(), packs_folder() / name)))
        )
        self.browser.begin(self._packs[name], name, self._hide.isChecked())
        self._name = name
        self.browser.set_ticks(keys)

    def _turn_over(self, face_down: bool) -> None:
        self.browser.show_pack(self.browser.pack, face_down)

    def _note_ticks(self) -> None:
        if name := self._name:
            kept = [(pack, key) for pack, key in self._picked if pack != name or key in self.browser.ticks]
            self._pick(tuple(dict.fromkeys([*kept, *((name, key) for key in self.browser.ticks)])))

    def _pick(self, picked: tuple[tuple[str, str], ...]) -> None:
        if picked != self._picked:
            self._picked = picked
            self._plan.change(picked=picked)
        words = (
            tr("{:,} ticked.").format(len(picked)) if picked else tr("With none ticked, whole packs play.")
        )
        if self.browser.face_down:
            words += " " + tr("Switch off Hide answers to see the cards.")
        self._status.setText(words)

    def _clear(self) -> None:
        self._pick(())
        self.browser.set_ticks([])

    def _preview(self, puzzle: Puzzle) -> None:
        if not self.browser.face_down:
            StagePreview(self, puzzle.answer, self.browser.pack.picture(puzzle), covers=()).open()


def _suitable_cards(plan: Plan) -> dict[str, Pack]:
    deck, packs = plan.game.options.picks_from(plan.settings), {}
    assert deck
    for name in plan.settings.packs:
        with suppress(PackError):  # The lobby says so.
            packs[name] = select_cards(pack := open_pack(name), cards_by_key(pack, deck))
    return packs or {BUILTIN: Pack("")}
