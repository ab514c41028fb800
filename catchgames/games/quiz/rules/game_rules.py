"""The course of a quiz.

On phones each card goes Asking, Checking, Revealed, Leaderboard. On paper a whole round goes Asking and
Asked; then come the Overview, each card's Checking and Revealed, the Marking and the Leaderboard.
If volunteers draw, Choosing comes before each Asking.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from catchgames.games.quiz.rules import scoring
from catchgames.games.quiz.rules.moves import Begin, Close, EnterMarks, Feature, Judge, NameTeams, Volunteer
from catchgames.games.quiz.rules.settings import DECKS, quiz_settings
from catchgames.games.quiz.rules.state import (
    ROUND,
    Artist,
    Asked,
    Asking,
    Checking,
    Choosing,
    Gathering,
    Leaderboard,
    Marking,
    Overview,
    Phase,
    Quiz,
    Revealed,
    quiz_of,
)
from catchgames.rules.dealing import draw, upcoming
from catchgames.rules.game_rules import BoardState, Clock, Rules
from catchgames.rules.moves import (
    CLOCK,
    MOST_CORRECTION_MS,
    QUIZMASTER,
    Actor,
    Move,
    Next,
    Option,
    PlayerId,
    Skip,
    Submit,
)
from catchgames.rules.players import settle, too_few
from catchgames.rules.state import CardRef, Deck, Facts, Finished, Match

LAST_CALL_MS = 3000
"""How long answers can still be changed once everyone has given one."""


class QuizRules(Rules):
    play_type = Quiz

    def begin(self, match: Match) -> Match:
        return replace(match, play=Quiz(Gathering()))

    def options(self, match: Match, at_ms: int) -> Iterator[Option]:
        hosts = self.hosts(match)
        match quiz_of(match).phase:
            case Gathering():
                yield NameTeams(), ()
                if not too_few(settle(match)):
                    yield from ((Begin(on_paper), hosts) for on_paper in (False, True))
            case Choosing():
                yield Next(), hosts
                yield from ((Volunteer(player.id), hosts) for player in match.seated)
            case Asking():
                yield Submit(), guessers(match)
                yield Close(), (*hosts, CLOCK)
                yield Skip(), hosts
            case Checking():
                yield from ((action, hosts) for action in (Next(), Judge(), Feature()))
            case Marking(entered):
                yield EnterMarks(), ()
                if entered:
                    yield Next(), hosts
            case _:
                yield Next(), hosts

    def play(self, match: Match, move: Move, facts: Facts) -> Match:
        quiz = quiz_of(match)
        match move.action, quiz.phase:
            case NameTeams(teams), Gathering(earlier):
                return _enter(match, Gathering(earlier + teams))
            case Begin(on_paper), _:
                return _next_card(replace(match, play=replace(quiz, on_paper=on_paper)))
            case Volunteer(player), _:
                return _enter(match, Choosing(player))
            case Skip(), _:
                return _skip(match)
            case Close(), _:
                return _enter(match, Asked()) if quiz.on_paper else _check(match, quiz.at, facts)
            case Judge(players, right), Checking() as checking:
                given = facts.submissions(quiz.card)
                against = {id for id in players if id in given and (given[id].grade == "right") != right}
                overruled = set(checking.overruled).difference(players) | against
                return _enter(match, replace(checking, overruled=tuple(sorted(overruled))))
            case Feature(author), Checking() as checking:
                return _enter(match, replace(checking, featured=author))
            case EnterMarks(marks), _:
                return _enter(scoring.pay_marks(match, quiz, marks, facts), Marking(entered=True))
        return _go_on(match, facts)

    def regroup(self, match: Match, now: bool) -> Match:
        phase = quiz_of(match).phase
        if isinstance(phase, Asking):
            return _skip(match) if now else match
        match = settle(match)
        if isinstance(phase, Choosing) and too_few(match):
            return _wind_up(match)
        if isinstance(phase, Choosing) and match.player(phase.volunteer) not in match.seated:
            return _next_card(match)
        return match

    def clock(self, match: Match, facts: Facts) -> Clock | None:
        quiz = quiz_of(match)
        if not isinstance(quiz.phase, Asking):
            return None
        end = closing_time(match, facts)
        last = end + MOST_CORRECTION_MS  # An answer sent in time may still be on its way.
        return Clock(quiz.card, last, end, moves=((last, Close()),))

    def hosts(self, match: Match) -> tuple[Actor, ...]:
        return (QUIZMASTER,) if match.settings.has_quizmaster else ()

    def cards(self, match: Match) -> dict[CardRef, bool]:
        quiz = quiz_of(match)
        return {quiz.card: answer_is_up(quiz)} if quiz.cards else {}

    def readers(self, match: Match) -> dict[CardRef, tuple[Actor, ...]]:
        """The quizmaster's seat will be shown every answer, so it is guarded from the start."""
        quiz = quiz_of(match)
        readers = {upcoming(match, _deck(match)): hosts} if (hosts := self.hosts(match)) else {}
        if isinstance(quiz.phase, Asking) and (artist := quiz.artist(quiz.at)):
            readers[quiz.card] = (artist,)
        return readers

    def board_state(self, match: Match, card: CardRef, player: PlayerId, on_phone: bool) -> BoardState:
        quiz = quiz_of(match)
        if not quiz.cards or (card, player) != (quiz.card, quiz.artist(quiz.at)):
            return "closed"
        return "running" if isinstance(quiz.phase, Asking) else "stopped"


def guessers(match: Match) -> tuple[PlayerId, ...]:
    artist = quiz_of(match).artist(-1)
    return tuple(player.id for player in match.seated if player.id != artist)


def answer_is_up(quiz: Quiz) -> bool:
    return isinstance(quiz.phase, Revealed | Marking | Leaderboard)


def closing_time(match: Match, facts: Facts) -> int:
    limit, given = quiz_settings(match.settings).seconds * 1000, facts.submissions(quiz_of(match).card)
    if not given or any(player not in given for player in guessers(match)):
        return limit
    return min(limit, max(submission.first_ms for submission in given.values()) + LAST_CALL_MS)


def card_count(match: Match) -> int:
    """Return how many cards the quiz has. One of the user's own that is skipped has no replacement."""
    if not match.settings.own_cards:
        return quiz_settings(match.settings).pictures
    return len(quiz_of(match).cards) + max(0, match.settings.own_cards - upcoming(match, "own").number)


def has_more(match: Match) -> bool:
    return len(quiz_of(match).cards) < card_count(match) and not too_few(settle(match))


def round_goes_on(match: Match) -> bool:
    """Whether, on paper, another picture comes before the marking."""
    return has_more(match) and len(quiz_of(match).cards) % ROUND > 0


def _deck(match: Match) -> Deck:
    return "own" if match.settings.own_cards else DECKS[quiz_settings(match.settings).drawn_by]


def _enter(match: Match, phase: Phase, **changes: object) -> Match:
    return replace(settle(match), play=replace(quiz_of(match), phase=phase, **changes))


def _finish(match: Match) -> Match:
    return replace(settle(match), play=Finished())


def _next_card(match: Match) -> Match:
    """The volunteer on offer is whoever has drawn least."""
    if quiz_settings(match.settings).drawn_by != "volunteer":
        return _ask(match)
    drew = [artist.player for artist in quiz_of(match).artists]
    return _enter(match, Choosing(min((player.id for player in settle(match).seated), key=drew.count)))


def _ask(match: Match, volunteer: PlayerId | None = None) -> Match:
    quiz, others = quiz_of(match), [player.id for player in settle(match).seated if player.id != volunteer]
    match, card = draw(match, _deck(match), others)
    artists = (*quiz.artists, Artist(volunteer, len(others))) if volunteer else ()
    cards = (*quiz.cards, card)
    return _enter(match, Asking(), cards=cards, at=len(quiz.cards), artists=artists, asked=len(others))


def _skip(match: Match) -> Match:
    quiz = quiz_of(match)
    match = _enter(match, Asked(), cards=quiz.cards[:-1], at=quiz.at - 1, artists=quiz.artists[:-1])
    return _next_card(match) if has_more(match) else _wind_up(match)


def _wind_up(match: Match) -> Match:
    """End the quiz, once any pictures that were answered on paper have been marked."""
    return _enter(match, Overview()) if match.completed < len(quiz_of(match).cards) else _finish(match)


def _check(match: Match, at: int, facts: Facts) -> Match:
    match = _enter(match, Checking(), at=at)
    waits = match.settings.has_quizmaster and facts.submissions(quiz_of(match).card)
    return match if waits else _reveal(match, Checking(), facts)


def _reveal(match: Match, checking: Checking, facts: Facts) -> Match:
    match = scoring.pay_card(match, quiz_of(match), checking, facts)
    return _enter(replace(match, completed=match.completed + 1), Revealed(checking.featured))


def _go_on(match: Match, facts: Facts) -> Match:
    quiz = quiz_of(match)
    match quiz.phase:
        case Choosing(volunteer):
            return _ask(match, volunteer)
        case Asked():
            return _next_card(match) if round_goes_on(match) else _enter(match, Overview())
        case Overview():
            return _check(match, quiz.round[0], facts)
        case Checking() as checking:
            return _reveal(match, checking, facts)
        case Revealed() if quiz.on_paper:
            is_last = quiz.at == quiz.round[-1]
            return _enter(match, Marking()) if is_last else _check(match, quiz.at + 1, facts)
        case _ if not has_more(match):
            return _finish(match)
        case Leaderboard():
            return _next_card(match)
    return _enter(match, Leaderboard())
