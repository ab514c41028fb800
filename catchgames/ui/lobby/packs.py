"""Choosing which packs to play with."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.cards.limits import PackError
from catchgames.cards.pack import BUILTIN
from catchgames.cards.reading import forget_errors
from catchgames.cards.shelf import Shelf
from catchgames.play.supply import lost_cards, open_pack, read_packs
from catchgames.storage.folders import packs_folder
from catchgames.translation import tr
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.choosers import Chooser
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import label
from catchgames.ui.kit.working import wait_for
from catchgames.ui.lobby.advice import picks
from catchgames.ui.lobby.game_options import SettingRow
from catchgames.ui.lobby.plan import Plan


def choose_packs(over: QWidget, plan: Plan) -> None:
    forget_errors()
    names = [BUILTIN, *(path.name for path in Shelf(packs_folder()).paths())]
    wait_for(over, tr("Reading your packs"), read_packs(names), lambda _: PacksSheet(over, plan, names))


class PacksSheet(Sheet):
    def __init__(self, over: QWidget, plan: Plan, names: Sequence[str]) -> None:
        super().__init__(over, tr("Which cards?"), 760)
        self._plan = plan
        self.toggles: dict[str, BigButton] = {}
        rows = self.add_rows()
        for row, name in enumerate(names):
            title, contents = self._describe(name)
            self.toggles[name] = toggle = BigButton(title, pixels=18)
            toggle.setCheckable(True)
            toggle.setChecked(name in plan.settings.packs)
            toggle.clicked.connect(self._choose_packs)
            rows.addWidget(toggle, row, 0)
            rows.addWidget(label(contents, 17, theme.LILAC, wrap=True), row, 1)
        for column in (0, 1):
            rows.setColumnStretch(column, 1)
        ways = {"order": self.tr("Just my cards, in order"), "shuffled": self.tr("Just my cards, shuffled")}
        self.way = Chooser({**ways, "rounds": self.tr("All three rounds")}, None)
        self.way.chosen.connect(self._choose_way)
        self.column.addWidget(self.way)
        choices = {False: self.tr("Top up with built-in words"), True: self.tr("Repeat my words")}
        self.repeats = plan.control(SettingRow("repeats", "", choices))
        self.column.addWidget(self.repeats)
        self._pick = self.add_button("", self._show_picker)
        self.add_button(self.tr("Done"), main=True)
        self._show_way()
        self.open()

    def _describe(self, name: str) -> tuple[str, str]:
        try:
            pack = open_pack(name)
        except PackError as error:
            return name, str(error)
        words = self.tr("{puzzles:,} pictures, {words:,} words")
        counts = words.format(puzzles=len(pack.puzzles), words=len(pack.every_word))
        return pack.name, ". ".join([counts, *lost_cards(name)[:3]])

    def _choose_packs(self) -> None:
        packs = tuple(name for name, toggle in self.toggles.items() if toggle.isChecked()) or (BUILTIN,)
        self.toggles[BUILTIN].setChecked(BUILTIN in packs)
        self._plan.change(packs=packs, just_mine=True)
        self._show_way()

    def _show_picker(self) -> None:
        from catchgames.ui.lobby.picker import PickerSheet

        PickerSheet(self, self._plan)

    def _choose_way(self, way: str) -> None:
        self._plan.change(just_mine=way != "rounds", shuffled=way != "order")

    def _show_way(self) -> None:
        settings = self._plan.settings
        self.way.set_value(
            "rounds" if not settings.just_mine else "shuffled" if settings.shuffled else "order"
        )
        options = self._plan.game.options
        count = len(picks(options, settings))
        played = "" if count or BUILTIN in settings.packs else options.cards_played(settings)
        self.way.setVisible(played == "puzzles")
        self.repeats.setVisible(played == "words")
        self._pick.setVisible(options.picks_from(settings) is not None)
        self._pick.relabel(
            self.tr("Change the {:,} picked…").format(count) if count else self.tr("Pick single cards…")
        )
