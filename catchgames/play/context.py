"""Everything that views are made from."""

from collections.abc import Collection
from dataclasses import dataclass

from catchgames.play.dealer import Card
from catchgames.play.game import Game
from catchgames.play.record import Record
from catchgames.play.views import Face, Joining, Notices, Reveal, Seat, Timer
from catchgames.play.wording import listed
from catchgames.rules import engine
from catchgames.rules.marks import Stroke
from catchgames.rules.moves import Action, Actor, PlayerId
from catchgames.rules.standings import standings
from catchgames.rules.state import CardRef, Match
from catchgames.translation import tr


@dataclass(frozen=True)
class DeskState:
    private: bool = False
    """Whether the room is known not to see the desk's screen."""
    reader: PlayerId | None = None
    """The host who last said that they have that screen."""
    peeking: bool = False


@dataclass(frozen=True)
class ViewContext:
    record: Record
    match: Match
    clock_ms: int
    is_timed: bool
    running: bool
    paused: bool
    phones: Collection[PlayerId]
    """Who has a phone connected: players, and the quizmaster."""
    desk: DeskState
    typing: Timer | None
    """How long whoever buzzed has to press their next key."""
    notices: Notices
    build_up: Timer | None
    """How long the room must wait to hear who won the match."""
    joining: Joining | None
    """None while phones are off."""
    stroke: Stroke | None
    """The one under way at the desk, if the game shows live ink."""

    @property
    def game(self) -> Game:
        return self.record.game

    def legal_actions(self, actor: Actor) -> list[Action]:
        return engine.legal_actions(self.game.rules, self.match, actor, self.clock_ms)

    def card(self, card: CardRef) -> Card:
        return self.record.dealer.card(card)

    def face(self, card: CardRef) -> Face:
        picture = self.card(card).picture
        assert picture
        return Face(card, picture)

    def reveal(self, card: CardRef) -> Reveal:
        dealt = self.card(card)
        return Reveal(dealt.answer, dealt.explanation)

    def was_shown(self, card: CardRef | None) -> bool:
        """Whether the room has seen its answer, even if that has since been undone."""
        return card in self.record.dealer.spoiled

    def timer(self, limit_ms: int | None) -> Timer | None:
        return None if limit_ms is None else Timer(limit_ms, self.clock_ms, self.running)

    def name(self, id: PlayerId) -> str:
        return self.match.player(id).name

    def names(self, ids: Collection[PlayerId]) -> str:
        return listed([self.name(id) for id in ids])

    def amount(self, score: int) -> str:
        return self.game.score_text(self.match.settings, score)

    def seat(self, id: PlayerId, role: str = "", lit: bool = False) -> Seat:
        player = self.match.player(id)
        number = player.number if player in self.match.seated else 0
        score = self.match.score(id)
        return Seat(
            id,
            number,
            player.name,
            player.colour,
            player.avatar,
            score,
            self.amount(score),
            player.young,
            role,
            lit,
        )

    def places(
        self, unranked: PlayerId | None = None, most: int | None = None
    ) -> tuple[tuple[int, Seat], ...]:
        return tuple((each.place, self.seat(each.player)) for each in standings(self.match, unranked)[:most])

    def place_text(self, id: PlayerId) -> str:
        places = dict(standings(self.match))
        return tr("Place {place} of {count}").format(place=places[id], count=len(places))

    def seats(self, roles: dict[PlayerId, str], lit: Collection[PlayerId]) -> tuple[Seat, ...]:
        return tuple(self.seat(p.id, roles.get(p.id, ""), p.id in lit) for p in self.match.seated)
