"""How to play Catch Phrase."""

from catchgames.games.phrase.rules.rounds import BONUS_PRIZE, RAPID_PRIZE, SUPER_PRIZES, TURN_PRIZE
from catchgames.games.phrase.rules.settings import PhraseSettings, money
from catchgames.games.phrase.rules.state import PhraseGame
from catchgames.play.wording import listed
from catchgames.rules.state import Play
from catchgames.translation import tr


def rules_text(settings: PhraseSettings, play: Play | None) -> list[str]:
    lines = _phrase_rules(settings, play.round if isinstance(play, PhraseGame) else None)
    return [line.format_map(_prizes(settings)) for line in lines]


def keys(settings: PhraseSettings) -> list[tuple[str, str]]:
    if settings.hosting == "robot":
        numbers = tr("Buzz") if settings.typed else tr("Pay that seat")
        return [("1–8", numbers), ("H", tr("Hint")), ("N", tr("Pass, or nobody"))]
    own = [("1–8", tr("Pay that seat")), ("H", tr("Hint"))]
    return [*own, ("Y, N", tr("Right, wrong")), (tr("Hold A"), tr("Peek at the answer"))]


def _prizes(settings: PhraseSettings) -> dict[str, object]:
    return {
        "turn": money(settings, TURN_PRIZE),
        "bonus": money(settings, BONUS_PRIZE),
        "rapid": money(settings, RAPID_PRIZE),
        "super": listed([money(settings, prize) for prize in sorted({*SUPER_PRIZES})]),
    }


def _phrase_rules(settings: PhraseSettings, round: int | None) -> list[str]:
    rounds = [
        tr(
            "Round 1: you have a picture to yourself until the clock runs out; then the others get a go. "
            "Solving it pays {turn}, takes a cover off the bonus picture and earns one guess at that, "
            "for {bonus}."
        ),
        tr("Round 2: five pictures, and everyone shouts at once. Each pays {rapid}."),
        tr("Round 3: harder pictures in rows worth {super}. Solve one to climb."),
    ]
    if settings.own_cards:
        rounds, round = [tr("Each of your pictures is played once, by everyone together, for {rapid}.")], None
    hosting = {
        "rotation": tr("The host pays whoever says the answer first. Everyone hosts one game."),
        "quizmaster": tr("The quizmaster knows the answer and pays whoever says it first."),
        "robot": tr("Blip hosts. Press your number, then type. A wrong answer makes you wait a moment.")
        if settings.typed
        else tr("Blip hosts. Shout, press Space to see the answer, and say who got it."),
    }[settings.hosting]
    opening = tr("Each picture acts out a saying. Say what you see! Whoever ends with most money wins.")
    return [opening, *(rounds[round - 1 : round] if round else rounds), hosting]
