"""Catch Phrase's legal moves as buttons and keys."""

from collections.abc import Iterator

from msgspec.structs import replace

from catchgames.games.phrase.rules import cards, rounds
from catchgames.games.phrase.rules.moves import EndRound, Hint, NextAtOnce, Pass, Pay, Shout
from catchgames.games.phrase.rules.settings import phrase_settings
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
from catchgames.games.phrase.views.stage import time_is_up
from catchgames.play.buzzer_keys import buzzer_key
from catchgames.play.context import ViewContext
from catchgames.play.views import ANY_KEY, Offer
from catchgames.rules.engine import legal_actions
from catchgames.rules.moves import DESK, Action, Actor, Answer, Buzz, Next, PlayerId, Skip, Verdict
from catchgames.rules.state import enter
from catchgames.translation import tr


def offers(context: ViewContext, game: PhraseGame, actor: Actor) -> Iterator[Offer]:
    match, phase = context.match, game.phase
    legal, usual = context.legal_actions(actor), []
    if isinstance(phase, Guessing):  # Buttons that a buzz, a hint or the clock takes away leave their places.
        usual = legal_actions(
            context.game.rules, enter(match, game, Guessing(phase.card, phase.passed)), actor
        )
    shared = actor == DESK and not cards.hosts(match, game) and len(match.seated) > 1
    if NextAtOnce() in legal:
        legal.remove(Next() if _needs_no_peek(context, game) else NextAtOnce())
    overrules = False
    for action in dict.fromkeys([*usual, *legal]):
        for offer in _offers_for(context, game, action, actor):
            overrules |= offer.look == "submenu"
            if action in legal:
                contested = shared and not isinstance(action, Next) and not offer.starts_typing
                yield replace(offer, contested=offer.contested or contested)
            elif offer.zone in ("seats", "extras"):
                yield replace(offer, enabled=False)
    if overrules:
        yield Offer("submenu", tr("Overrule"), heading=(tr("Overrule the verdict"),))


def _needs_no_peek(context: ViewContext, game: PhraseGame) -> bool:
    """Whether Blip hosts, or someone who has the answers on a private screen."""
    desk = context.desk
    at_desk = desk.private and game.host in (None, desk.reader)
    return all(at_desk or host in context.phones for host in cards.hosts(context.match, game))


def _offers_for(context: ViewContext, game: PhraseGame, action: Action, actor: Actor) -> Iterator[Offer]:
    match, phase = context.match, game.phase
    by_robot = not cards.hosts(match, game)
    match action, phase:
        case NextAtOnce(), _:
            yield Offer(action, tr("Next picture"), "Space", "main")
        case Next(), Title():
            label = tr("Start the tie-break") if game.level else tr("Start the round")
            yield Offer(action, label, "Space", "main")
        case Next(), Ready():
            yield Offer(action, tr("Show the picture"), "Space", "main")
        case Next(), CardOver(winner=int()) if game.round == 1:
            yield Offer(action, tr("On to the bonus"), "Space", "main")
        case Next(), _:
            yield Offer(action, tr("Next"), "Space", "main")
        case Pay(player), CardOver() | BonusOver():
            seat = context.seat(player)
            label, question = tr("{name} got it"), tr("Overrule, and pay {name}?").format(name=seat.name)
            yield Offer(
                action, label.format(name=seat.name), str(seat.number), "submenu", seat, question=question
            )
        case Verdict(), CardOver() | BonusOver():
            yield Offer(action, tr("Nobody got it"), "N", "submenu", question=tr("Overrule, and pay nobody?"))
        case Pay(player), _:
            seat = context.seat(player)
            yield Offer(action, tr("{name} got it").format(name=seat.name), str(seat.number), "player", seat)
            if _only_answerer(context, game) == player:
                yield Offer(action, seat.name, "Y", "key")
        case Pass(), Guessing() as guessing:
            label = (
                tr("Pass to the others") if rounds.can_open(match, game, guessing) else tr("Nobody got it")
            )
            if not by_robot or time_is_up(context):
                yield Offer(action, label, "Space", "main" if time_is_up(context) else "step")
            if by_robot:
                yield Offer(action, tr("Pass"), "N")
        case Shout(), Guessing(buzzed=buzzed):
            yield Offer(action, tr("Said it? Show the answer"), "Space", "main", races=buzzed is None)
            if buzzed is None:
                yield Offer(action, "", ANY_KEY, "key", races=True)
        case Buzz(player), _:
            yield from _buzzers(context, game, player, actor)
        case Answer(player), _:
            yield Offer(action, tr("Answer"), "Enter", "type", context.seat(player))
        case Verdict(True), _:
            yield Offer(action, tr("Right"), "Y", "right")
        case Verdict(), Judging():
            yield Offer(action, tr("Nobody"), "N", "wrong")
        case Verdict(), _ if by_robot:
            yield Offer(action, tr("No idea"), "Esc", "wrong")
        case Verdict(), _:
            yield Offer(action, tr("Wrong"), "N", "wrong")
        case Hint(), _:
            yield Offer(action, tr("Hint, for half") if cards.is_solo(match) else tr("Hint"), "H")
        case Skip(), BonusGuess():
            spoiled = context.was_shown(game.bonus)
            yield Offer(action, tr("New bonus card"), "S", "plain" if spoiled else "rare")
        case Skip(), _:
            yield Offer(action, tr("Skip card"), "S")
        case EndRound(), _:
            yield Offer(action, tr("End round 1, bonus unpaid"), look="rare")


def _buzzers(context: ViewContext, game: PhraseGame, player: PlayerId, actor: Actor) -> Iterator[Offer]:
    buzz, seat = Buzz(player), context.seat(player)
    typed = context.match.settings.typed and not cards.hosts(context.match, game)
    if actor != DESK:
        yield Offer(buzz, tr("Buzz"), look="buzz", seat=seat, races=True)
        return
    alone = typed and _only_answerer(context, game) == player
    if typed:
        label = tr("{name} answers").format(name=seat.name)
        yield Offer(buzz, label, str(seat.number), "player", seat, races=True)
    if alone:
        yield from (Offer(buzz, "", key, "key", seat, races=True) for key in ("Space", ANY_KEY))
    elif phrase_settings(context.match.settings).buzzers:
        key = buzzer_key(seat.number)
        yield Offer(buzz, "", key, "key", seat, contested=True, races=True)


def _only_answerer(context: ViewContext, game: PhraseGame) -> PlayerId | None:
    """Return the only player who can be answering, if there is only one."""
    guessing = game.phase.guessing if isinstance(game.phase, Judging) else game.phase
    assert isinstance(guessing, Guessing)
    players = rounds.contestants(context.match, game, guessing.passed)
    return guessing.buzzed or (players[0] if len(players) == 1 else None)
