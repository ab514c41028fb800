"""Which moves each phase allows, and what they do to the card in play."""

from collections.abc import Iterator

from msgspec.structs import replace

from catchgames.games.phrase.rules import rounds
from catchgames.games.phrase.rules.moves import EndRound, Hint, NextAtOnce, Pass, Pay, Shout
from catchgames.games.phrase.rules.rounds import can_open, contestants
from catchgames.games.phrase.rules.settings import card_ms, robot_hosts
from catchgames.games.phrase.rules.state import (
    BonusGuess,
    BonusOver,
    CardOver,
    Guessing,
    Judging,
    PhraseGame,
    Ready,
    Title,
)
from catchgames.rules.dealing import judge
from catchgames.rules.ledger import credit, revoke
from catchgames.rules.moves import (
    CLOCK,
    QUIZMASTER,
    Action,
    Actor,
    Answer,
    Buzz,
    Move,
    Next,
    Option,
    PlayerId,
    Skip,
    Verdict,
)
from catchgames.rules.state import CardRef, Facts, Match, Try, Win, enter

LOCKOUT_MS = 3000


def hosts(match: Match, game: PhraseGame) -> tuple[Actor, ...]:
    """Return the person who hosts, if a person does."""
    if game.host is not None:
        return (game.host,)
    return (QUIZMASTER,) if match.settings.has_quizmaster else ()


def card_in_play(game: PhraseGame) -> CardRef | None:
    """Return the card that is being read, guessed or judged."""
    match game.phase:
        case Ready(card) | Guessing(card) | Judging(Guessing(card)) | CardOver(Guessing(card)):
            return card
        case BonusGuess() | BonusOver():
            return game.bonus
    return None


def answer_is_up(game: PhraseGame) -> bool:
    return isinstance(game.phase, Judging | CardOver | BonusOver)


def prize(match: Match, game: PhraseGame, hint: bool) -> int:
    """Return what the card in play pays. Someone playing alone pays half of it for a hint."""
    return rounds.full_prize(game) // (2 if hint and is_solo(match) else 1)


def is_solo(match: Match) -> bool:
    return robot_hosts(match.settings) and len(match.seated) == 1


def may_buzz(match: Match, game: PhraseGame, guessing: Guessing, at_ms: int) -> tuple[PlayerId, ...]:
    """Return the contestants, less any who answered wrongly a moment ago and has rivals to wait for."""
    players = contestants(match, game, guessing.passed)
    waiting = {wrong.player for wrong in guessing.tries if at_ms < wrong.at_ms + LOCKOUT_MS}
    return players if len(players) == 1 else tuple(id for id in players if id not in waiting)


def options(match: Match, game: PhraseGame, at_ms: int) -> Iterator[Option]:
    host = hosts(match, game)
    match game.phase:
        case Title():
            yield Next(), host
        case Ready():
            yield from ((Next(), host), (Skip(), host))
        case Guessing() as guessing:
            yield from _guessing_options(match, game, guessing, at_ms)
        case Judging(guessing):
            yield from ((Pay(id), ()) for id in contestants(match, game, guessing.passed))
            yield Verdict(False), ()
        case CardOver(guessing, winner):
            yield Next(), host
            if rounds.fires_again(match, game):
                yield NextAtOnce(), host
            if not host:
                tried = {wrong.player for wrong in guessing.tries}
                yield from _overrules(tried.union(contestants(match, game, guessing.passed)), winner)
        case BonusGuess(player):
            yield (Verdict(True), host) if host else (Answer(player), (player,))
            yield from ((Verdict(False), host or (player,)), (Skip(), host))
        case BonusOver(winner):
            yield Next(), host
            if not host:
                yield from _overrules({wrong.player for wrong in game.bonus_tries}, winner)
    if host and game.round == 1 and isinstance(game.phase, Ready | Guessing | CardOver | BonusGuess):
        yield EndRound(), host


def _guessing_options(match: Match, game: PhraseGame, guessing: Guessing, at_ms: int) -> Iterator[Option]:
    host, players = hosts(match, game), contestants(match, game, guessing.passed)
    if host:
        yield from ((Pay(id), host) for id in players)
    if guessing.buzzed is not None:
        if host:
            yield Verdict(True), host
        else:
            yield Answer(guessing.buzzed) if match.settings.typed else Shout(), (guessing.buzzed,)
        yield Verdict(False), host or (guessing.buzzed, CLOCK)
    else:
        yield Pass(), host or (() if game.round != 1 or guessing.passed else (game.turn,))
        if at_ms < card_ms(match.settings):
            yield from ((Buzz(id), (id,)) for id in may_buzz(match, game, guessing, at_ms))
            if not host and not match.settings.typed:
                yield Shout(), ()
    if not guessing.hint:
        yield Hint(), host
    yield Skip(), host


def _overrules(tried: set[PlayerId], winner: PlayerId | None) -> Iterator[Option]:
    yield from ((Pay(id), ()) for id in sorted(tried) if id != winner)
    if winner is not None:
        yield Verdict(False), ()


def play(match: Match, game: PhraseGame, move: Move, facts: Facts) -> Match:
    """Apply a move that `options` allows."""
    match game.phase, move.action:
        case _, EndRound():
            return enter(match, game, BonusOver(None))
        case Title(), Next():
            return rounds.deal(match, game)
        case Ready(card), Next():
            return enter(match, game, Guessing(card, passed=game.others_only))
        case Ready() | Guessing(), Skip():
            return rounds.deal(match, game)
        case Guessing() as guessing, _:
            return _guess(match, game, guessing, move, facts)
        case Judging(guessing, at_ms), action:
            return _close_card(match, game, CardOver(guessing, _payee(action), at_ms, shouted=True))
        case CardOver() as over, NextAtOnce():
            match = rounds.after_card(match, game, over)
            if isinstance(ready := match.phase, Ready):
                return enter(match, match.play, Guessing(ready.card))
            return match
        case CardOver() as over, Next():
            return rounds.after_card(match, game, over)
        case CardOver() as over, action:
            match = match if over.winner is None else revoke(match, "card")
            return _close_card(match, game, replace(over, winner=_payee(action), overruled=True))
        case BonusGuess(player), _:
            return _guess_bonus(match, game, player, move, facts)
        case BonusOver(), Next():
            return rounds.next_round(match, game)
        case BonusOver(winner), action:
            match = match if winner is None else revoke(match, "bonus")
            return _close_bonus(match, game, BonusOver(_payee(action), overruled=True))
    raise AssertionError(move)


def _payee(verdict: Action) -> PlayerId | None:
    return verdict.player if isinstance(verdict, Pay) else None


def _guess(match: Match, game: PhraseGame, guessing: Guessing, move: Move, facts: Facts) -> Match:
    match move.action:
        case Pay(player):
            return _close_card(match, game, CardOver(guessing, player, move.at_ms))
        case Pass() if can_open(match, game, guessing):
            return enter(match, game, replace(guessing, passed=True, passed_at_ms=move.at_ms))
        case Pass():
            return _close_card(match, game, CardOver(guessing, None, move.at_ms))
        case Hint():
            return enter(match, game, replace(guessing, hint=True))
        case Buzz(player):
            return enter(match, game, replace(guessing, buzzed=player))
        case Shout():
            return enter(match, game, Judging(guessing, move.at_ms))
    assert guessing.buzzed is not None
    player = guessing.buzzed
    grade, text = judge(match, move, facts, guessing.card)
    if grade == "right":
        return _close_card(match, game, CardOver(guessing, player, move.at_ms))
    if grade == "close" and player not in guessing.close:
        return enter(match, game, replace(guessing, close=(*guessing.close, player), retrying=True))
    tries = (*guessing.tries, Try(player, text, move.at_ms))
    return enter(match, game, replace(guessing, buzzed=None, tries=tries, retrying=False))


def _close_card(match: Match, game: PhraseGame, over: CardOver) -> Match:
    if over.winner is not None:
        taken = over.guessing.passed_at_ms + over.at_ms
        match = credit(match, Win(over.winner, prize(match, game, over.guessing.hint), "card", taken))
    return enter(match, game, over)


def _guess_bonus(match: Match, game: PhraseGame, player: PlayerId, move: Move, facts: Facts) -> Match:
    if isinstance(move.action, Skip):
        match, bonus = rounds.draw_bonus(match, game.host)
        return replace(match, play=replace(game, bonus=bonus, bonus_tries=()))
    assert game.bonus
    grade, text = judge(match, move, facts, game.bonus)
    if grade == "right":
        return _close_bonus(match, game, BonusOver(player))
    game = replace(game, bonus_tries=(*game.bonus_tries, Try(player, text)))
    if game.covers_off == rounds.COVERS:
        return _close_bonus(match, game, BonusOver(None))
    return rounds.next_turn(match, game)


def _close_bonus(match: Match, game: PhraseGame, over: BonusOver) -> Match:
    if over.winner is not None:
        match = credit(match, Win(over.winner, rounds.BONUS_PRIZE, "bonus", game.covers_off))
    return enter(match, game, over)
