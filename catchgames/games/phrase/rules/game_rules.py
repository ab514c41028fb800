"""Catch Phrase as the engine knows it."""

from collections.abc import Iterable

from catchgames.games.phrase.rules import cards, finish, rounds, star_final
from catchgames.games.phrase.rules.settings import card_ms
from catchgames.games.phrase.rules.state import Guessing, PhraseGame, StarFinal, Title, game_of
from catchgames.rules.game_rules import Clock, Rules
from catchgames.rules.moves import Actor, Move, Option, PlayerId, Verdict
from catchgames.rules.players import count_turn
from catchgames.rules.state import CardRef, Facts, Feat, Match


class PhraseRules(Rules):
    """
    >>> from catchgames.games.phrase.rules.settings import PhraseSettings
    >>> from catchgames.rules.engine import legal_actions, new_match
    >>> from catchgames.rules.moves import Join
    >>> match = new_match(PhraseRules(), PhraseSettings(game="phrase"), [Join("Ann"), Join("Bo")])
    >>> legal_actions(PhraseRules(), match)
    [Next()]
    """

    play_type = PhraseGame | StarFinal
    begin = staticmethod(rounds.begin)
    extras = staticmethod(finish.extras)
    begin_extra = staticmethod(finish.begin_extra)

    def options(self, match: Match, at_ms: int) -> Iterable[Option]:
        if isinstance(match.play, StarFinal):
            return star_final.options(match.play, at_ms)
        return cards.options(match, game_of(match), at_ms)

    def play(self, match: Match, move: Move, facts: Facts) -> Match:
        if isinstance(match.play, StarFinal):
            return star_final.play(match, match.play, move, facts)
        return cards.play(match, game_of(match), move, facts)

    def feat(self, match: Match) -> Feat | None:
        return best[1] if (best := star_final.best_climb(match)) else None

    def regroup(self, match: Match, now: bool) -> Match:
        if isinstance(match.play, StarFinal):
            return star_final.regroup(match, match.play, now)
        return rounds.regroup(match, now)

    def cut_short(self, match: Match) -> Match:
        if not isinstance(game := match.play, PhraseGame) or game.level:
            return match
        return match if game.round == 1 and isinstance(game.phase, Title) else count_turn(match, game.host)

    def clock(self, match: Match, facts: Facts) -> Clock | None:
        if isinstance(match.play, StarFinal):
            return star_final.clock(match.play)
        if not isinstance(phase := match.phase, Guessing):
            return None
        limit, held = card_ms(match.settings), phase.buzzed is not None
        changes = limit, *(wrong.at_ms + cards.LOCKOUT_MS for wrong in phase.tries)
        gives_up = Verdict(False) if held and match.settings.typed and not self.hosts(match) else None
        return Clock(
            (phase.card, phase.passed), limit, limit, changes=changes, held=held, if_typing_stops=gives_up
        )

    def hosts(self, match: Match) -> tuple[Actor, ...]:
        if isinstance(match.play, StarFinal):
            return star_final.judges(match.play)
        return cards.hosts(match, game_of(match))

    def leader(self, match: Match) -> PlayerId | None:
        return match.play.host if isinstance(match.play, PhraseGame) else None

    def cards(self, match: Match) -> dict[CardRef, bool]:
        if isinstance(match.play, StarFinal):
            return star_final.cards(match.play)
        game = game_of(match)
        if not (card := cards.card_in_play(game)):
            return {}
        bonus = {game.bonus: False} if game.bonus and game.bonus != card else {}
        return {card: cards.answer_is_up(game)} | bonus

    def readers(self, match: Match) -> dict[CardRef, tuple[Actor, ...]]:
        return dict.fromkeys(self.cards(match), self.hosts(match))
