"""How to play Catch Phrase."""

from catchgames.games.phrase.rules.rounds import BONUS_PRIZE, RAPID_PRIZE, SUPER_PRIZES, TURN_PRIZE
from catchgames.games.phrase.rules.settings import CLIMB_MS, PhraseSettings, money
from catchgames.games.phrase.rules.state import PhraseGame, StarFinal
from catchgames.play.wording import listed
from catchgames.rules.state import Play
from catchgames.translation import tr


def rules_text(settings: PhraseSettings, play: Play | None) -> list[str]:
    if isinstance(play, StarFinal):
        return _star_final_rules(play)
    if isinstance(play, PhraseGame) and play.level:
        return [tr("Tie-break: only those who are level may answer. The first to solve a picture wins.")]
    lines = _phrase_rules(settings, play.round if isinstance(play, PhraseGame) else None)
    return [line.format_map(_prizes(settings)) for line in lines]


def _star_final_rules(final: StarFinal) -> list[str]:
    return [
        tr(
            "Star Final: the winner has {} seconds to climb five rows, just for glory. One right answer "
            "clears a row. A passed card comes round again, or on the top row is replaced."
        ).format(CLIMB_MS // 1000),
        tr("Just start typing, and the clock holds. Space passes.")
        if final.judge is None
        else tr("The judge presses Y for a right answer, and Space to pass."),
    ]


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
