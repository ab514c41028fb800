"""The lobby and a match, as tables that phones can sit down at."""

import secrets
from contextlib import suppress

from catchgames.phones.replies import Person
from catchgames.phones.seat_list import NoSeat, Place
from catchgames.play.explanations import explain
from catchgames.play.inputs import Inputs
from catchgames.play.newcomers import newcomer
from catchgames.rules import refusals
from catchgames.rules.moves import QUIZMASTER, Join, Leave, Rename
from catchgames.rules.players import check_name, tidy
from catchgames.rules.settings import Settings
from catchgames.rules.state import Player
from catchgames.translation import tr
from catchgames.ui.lobby.lobby import Lobby
from catchgames.ui.lobby.seats import LobbySeat


class LobbySeats:
    inputs = None

    def __init__(self, lobby: Lobby) -> None:
        self.id = f"lobby {secrets.token_hex(4)}"  # its keys mean nothing to another launch
        self._lobby = lobby
        self._keys: dict[LobbySeat, int] = {}

    @property
    def settings(self) -> Settings:
        return self._lobby.plan.settings

    def places(self) -> list[Place]:
        """Empty seats are among them, so that a name can be typed afresh without losing its phone."""
        rows, keys = self._lobby.roster.rows, self._keys
        places = [_place(keys.setdefault(row, len(keys) + 1), row.player) for row in rows]
        return places + _quizmaster(self.settings)

    def remove(self, key: int) -> None:
        for row in self._lobby.roster.rows:
            if self._keys.get(row) == key:
                row.name.clear()

    def add(self, name: str) -> int:
        roster, settings = self._lobby.roster, self.settings
        try:
            name = check_name(name, (player.name for player in roster.players))
            if len(roster.players) >= settings.most_players:
                raise refusals.TooManyPlayers
        except refusals.Refusal as refusal:
            raise NoSeat(explain(refusal, self._lobby.plan.game, settings)) from refusal
        # A new row takes the keyboard, perhaps from someone who is typing or from an open sheet.
        focused = roster.window().focusWidget()
        roster.seat(name)
        if focused:
            focused.setFocus()
        if all(player.name != name for player in roster.players):
            raise NoSeat(tr("You're in as soon as the game starts."))
        return _key_of(name, self.places())


class MatchSeats:
    def __init__(self, inputs: Inputs) -> None:
        self.id, self.inputs, self.model = f"match {inputs.model.record.id}", inputs, inputs.model

    @property
    def settings(self) -> Settings:
        return self.model.match.settings

    def places(self) -> list[Place]:
        places = [_place(player.id, player) for player in self.model.match.present if not player.is_bot]
        return places + _quizmaster(self.settings)

    def remove(self, key: int) -> None:
        """The name is replaced as well, since a leaver stays in the standings."""
        with suppress(refusals.Refusal):
            self.model.do(Rename(key, tr("Player {number}").format(number=key)))
            self.model.do(Leave(key))

    def add(self, name: str) -> int:
        try:
            self.model.do(newcomer(name, self.model.match.players))
        except refusals.Refusal as refusal:
            raise NoSeat(self.model.explain(refusal)) from refusal
        return _key_of(tidy(name), self.places())


def _place(key: int, player: Join | Player) -> Place:
    return Place(key, Person(player.name, player.colour, player.avatar))


def _quizmaster(settings: Settings) -> list[Place]:
    return [Place(QUIZMASTER, Person(tr("Quizmaster"), 7, "🎤"))] if settings.has_quizmaster else []


def _key_of(name: str, places: list[Place]) -> int:
    for key, person in places:
        if person.name.casefold() == name.casefold():
            return key
    raise NoSeat(tr("That can't be done now."))
