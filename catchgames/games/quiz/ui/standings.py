"""Every place, including those that the podium has no room for."""

from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.play.model import GameModel
from catchgames.rules.standings import standings
from catchgames.translation import tr
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import label


def show_standings(desk: QWidget, model: GameModel) -> None:
    match, sheet = model.match, Sheet(desk, tr("All the places"), 700)
    grid, scores = sheet.add_rows(), match.scores()
    grid.setColumnStretch(1, 1)
    for row, (id, place) in enumerate(standings(match)):
        grid.addWidget(label(str(place), 22, theme.LILAC), row, 0)
        grid.addWidget(label(match.player(id).name, 22, wrap=True), row, 1)
        grid.addWidget(label(model.game.score_text(match.settings, scores[id]), 22, theme.GOLD), row, 2)
    sheet.add_button(tr("Done"), main=True)
    sheet.open()
