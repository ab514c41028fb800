"""Points. A win's measure is the position of its card."""

from msgspec.structs import replace

from catchgames.games.quiz.rules.settings import quiz_settings
from catchgames.games.quiz.rules.state import Checking, Quiz
from catchgames.rules.ledger import credit
from catchgames.rules.moves import PlayerId
from catchgames.rules.state import Facts, Match, Submission, Win

POINTS, SPEED_POINTS = 100, 50
BY_PHONE, ON_PAPER, DREW = "phone", "paper", "drew"


def counts(checking: Checking, player: PlayerId, submission: Submission) -> bool:
    return (submission.grade == "right") != (player in checking.overruled)


def pay_card(match: Match, quiz: Quiz, checking: Checking, facts: Facts) -> Match:
    settings = quiz_settings(match.settings)
    limit, most = settings.seconds * 1000, SPEED_POINTS * (settings.speed_counts and not quiz.on_paper)
    wins = (
        Win(player, POINTS + most * (limit - submission.at_ms) // limit, BY_PHONE, quiz.at)
        for player, submission in facts.submissions(quiz.card).items()
        if counts(checking, player, submission)
    )
    return _pay_artists(credit(match, *wins), quiz, range(quiz.at, quiz.at + 1))


def pay_marks(match: Match, quiz: Quiz, marks: tuple[tuple[PlayerId, int], ...], facts: Facts) -> Match:
    """A card takes no mark from whoever drew it, or has had a verdict on it by phone."""
    kept = tuple(win for win in match.ledger if not (win.kind == ON_PAPER and win.measure in quiz.round))
    ids = {player.id for player in match.players}
    wins = (
        Win(player, POINTS, ON_PAPER, at)
        for player, at in dict.fromkeys(marks)
        if player in ids and at in quiz.round and takes_a_mark(quiz, player, at, facts)
    )
    return _pay_artists(credit(replace(match, ledger=kept), *wins), quiz, quiz.round)


def takes_a_mark(quiz: Quiz, player: PlayerId, at: int, facts: Facts) -> bool:
    return player != quiz.artist(at) and player not in facts.submissions(quiz.cards[at])


def _pay_artists(match: Match, quiz: Quiz, positions: range) -> Match:
    """A volunteer scores the mean of what the others scored on their card."""
    kept = tuple(win for win in match.ledger if not (win.kind == DREW and win.measure in positions))
    match = replace(match, ledger=kept)
    for at in positions if quiz.artists else ():
        artist, total = quiz.artists[at], sum(points(match, range(at, at + 1)).values())
        if mean := round(total / max(1, artist.audience)):
            match = credit(match, Win(artist.player, mean, DREW, at))
    return match


def points(match: Match, positions: range) -> dict[tuple[PlayerId, int], int]:
    """Return what was won on some cards, by player and position."""
    return {
        (win.player, win.measure): win.amount
        for win in match.ledger
        if win.measure in positions and win.kind in (BY_PHONE, ON_PAPER, DREW)
    }
