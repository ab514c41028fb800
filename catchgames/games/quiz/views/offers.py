"""What the desk, the quizmaster and each player can do."""

from collections.abc import Iterator

from catchgames.games.quiz.rules.game_rules import has_more, round_goes_on
from catchgames.games.quiz.rules.moves import Begin, Close, Volunteer
from catchgames.games.quiz.rules.state import (
    Asked,
    Asking,
    Checking,
    Choosing,
    Gathering,
    Leaderboard,
    Marking,
    Overview,
    Quiz,
    Revealed,
    quiz_of,
)
from catchgames.games.quiz.views.groups import groups
from catchgames.play.context import ViewContext
from catchgames.play.views import Look, Offer, Tool
from catchgames.rules.moves import DESK, Actor, Next, Skip, Submit
from catchgames.translation import tr

_GROUP_BUTTONS = 3
_LONGEST_LABEL = 40


def offers(context: ViewContext, actor: Actor) -> Iterator[Offer]:
    quiz, legal = quiz_of(context.match), context.legal_actions(actor)
    if actor > 0:
        yield from (Offer(Submit(), tr("Answer"), look="type") for action in legal if action == Submit())
        return
    if Next() in legal:
        phase = quiz.phase
        has_board = (
            not isinstance(phase, Choosing) or context.desk.private or phase.volunteer in context.phones
        )
        yield Offer(Next(), _next_label(context, quiz), "Space", "main", enabled=has_board)
    match quiz.phase:
        case Gathering():
            yield from _gathering(context, actor, Begin(False) in legal)
        case Choosing():
            if actor == DESK:
                yield Offer("submenu", tr("Someone else"), "V", "step", heading=(tr("Who draws?"),))
            for player in context.match.seated:
                look: Look = "submenu" if actor == DESK else "rare"
                yield Offer(Volunteer(player.id), player.name, look=look, seat=context.seat(player.id))
        case Asking():
            yield Offer(Close(), tr("Time up"), "Enter", races=True)
            yield Offer(Skip(), tr("Skip"), "S")
        case Checking() as checking:
            yield from _checking(context, checking, actor)
        case Leaderboard() if actor == DESK:
            yield from _approval(context)
        case Marking(entered=True) if actor == DESK:
            yield Offer(Tool("marks"), tr("Change marks"), "M", "step")
        case Marking() if actor == DESK:
            yield Offer(Tool("marks"), tr("Enter the marks"), "Space", "main")


def _gathering(context: ViewContext, actor: Actor, can_begin: bool) -> Iterator[Offer]:
    if context.joining:
        left_out = any(player.id not in context.phones for player in context.match.present)
        question = tr("Not everyone has a phone, and without one they can't answer. Start anyway?") * left_out
        yield Offer(
            Begin(False), tr("Start on phones"), "Space", "main", enabled=can_begin, question=question
        )
        yield Offer(Begin(True), tr("Start with paper too"), "W", "step", enabled=can_begin)
    else:
        yield Offer("phones", tr("Use phones"), "Space", "main")
        yield Offer(Begin(True), tr("Start on paper"), "W", "step", enabled=can_begin)
    if actor == DESK:
        yield from (approval := _approval(context))
        yield Offer(Tool("sheets"), tr("Print sheets"), "S")
        if context.joining:
            yield Offer("phones", tr("Phones"), "J")
        yield Offer(Tool("register"), tr("Add names"), "N", "plain" if approval else "step")


def _approval(context: ViewContext) -> list[Offer]:
    names_wait = context.joining and context.joining.names_wait
    return [Offer("names", tr("Approve names"), "A", "step")] if names_wait else []


def _checking(context: ViewContext, checking: Checking, actor: Actor) -> Iterator[Offer]:
    if actor == DESK and not context.desk.private:
        question = tr("The room may see this screen. Show the answer, and what everyone typed?")
        yield Offer(Tool("answers"), tr("Check the answers"), "C", "step", question=question)
        return
    if actor == DESK:
        yield Offer(Tool("answers"), tr("All the answers"), "C", "step")
    for index, group in enumerate(groups(context.record, checking)):
        text = group.text if len(group.text) <= _LONGEST_LABEL else f"{group.text[:_LONGEST_LABEL]}…"
        words = tr("Reject: {text} ({count})") if group.counts else tr("Accept: {text} ({count})")
        label = words.format(text=text, count=len(group.players))
        if index < _GROUP_BUTTONS and group.grade != "right":
            yield Offer(group.reversal, label, str(index + 1), "player")
        elif actor != DESK:
            yield Offer(group.reversal, label, look="rare")


def _next_label(context: ViewContext, quiz: Quiz) -> str:
    match quiz.phase:
        case Choosing():
            return tr("Start drawing")
        case Asked():
            return tr("Next picture") if round_goes_on(context.match) else tr("Show them all")
        case Overview():
            return tr("Go through the answers")
        case Checking():
            return tr("Show the answer")
        case Revealed() if quiz.on_paper:
            return tr("On to the marks") if quiz.at == quiz.round[-1] else tr("Next answer")
        case _ if not has_more(context.match):
            return tr("Final standings")
        case Leaderboard():
            return tr("Next picture")
    return tr("Leaderboard")
