"""The rules of the round being played, and the keys."""

from functools import partial

from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.play.wording import game_name, listed, score_text, tr
from catchgames.rules.phrase_rounds import BONUS_PRIZE, RAPID_PRIZE, SUPER_PRIZES, TURN_PRIZE
from catchgames.rules.settings import Settings
from catchgames.rules.sketch import WINNING_STARS
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import label


def show_rules(over: QWidget, settings: Settings, round: int | None = None) -> Sheet:
    """Explain one round of Catch Phrase or, for None, the whole of the chosen game."""
    sheet = Sheet(over, tr("How to play {game}").format(game=game_name(settings.game)), 940)
    rows = sheet.add_rows()
    rules = _sketch_rules() if settings.game == "sketch" else _phrase_rules(settings, round)
    text = "\n\n".join(rules).format_map(_prizes(settings))
    keys = _keys(settings)
    rows.addWidget(label(text, 17, wrap=True), 0, 0, len(keys) + 1, 1)
    for row, (key, meaning) in enumerate(keys):
        rows.addWidget(label(key, 16, theme.GOLD), row, 1)
        rows.addWidget(label(meaning, 16, theme.LILAC), row, 2)
    rows.setColumnStretch(0, 1)
    rows.setRowStretch(len(keys), 1)
    rows.setHorizontalSpacing(22)
    sheet.add_button(tr("Got it"), main=True)
    sheet.open()
    return sheet


def _prizes(settings: Settings) -> dict[str, object]:
    money = partial(score_text, settings)
    return {
        "turn": money(TURN_PRIZE),
        "bonus": money(BONUS_PRIZE),
        "rapid": money(RAPID_PRIZE),
        "super": listed([money(prize) for prize in sorted({*SUPER_PRIZES})]),
        "stars": WINNING_STARS,
    }


def _phrase_rules(settings: Settings, round: int | None) -> list[str]:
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


def _sketch_rules() -> list[str]:
    return [
        tr("One player guesses. The rest race to draw the same word, with no letters or numbers."),
        tr(
            "The two quickest take tokens 1 and 2, and every other board stops there, finished or not. "
            "With one pen you take turns against the clock, and it comes out as if you had raced."
        ),
        tr(
            "Boards are shown in token order, with a guess for each. A right one gives the guesser and that "
            "artist 3 stars on the first board, 2 on the second and 1 after that."
        ),
        tr("With three players, the quickest stops the race, and each board gets two guesses, for 3 or 1."),
        tr("Most stars wins, once someone has {stars} or everyone has guessed three times."),
    ]


def _keys(settings: Settings) -> list[tuple[str, str]]:
    by_robot = settings.game == "phrase" and settings.hosting == "robot"
    own = [("1–8", tr("Buzz") if by_robot and settings.typed else tr("Pay that seat")), ("H", tr("Hint"))]
    if settings.game == "sketch":
        own = [("Enter", tr("Done drawing")), ("2", tr("Done, show mine 2nd")), ("F", tr("Call a foul"))]
        own += [(tr("Arrows, D"), tr("Draw by keyboard"))]
    return [
        ("Space", tr("Next step")),
        *own,
        ("N", tr("Pass, or nobody")) if by_robot else ("Y, N", tr("Right, wrong")),
        *([] if by_robot else [(tr("Hold A"), tr("Peek at the answer"))]),
        ("P", tr("Pause")),
        ("S", tr("Skip the card")),
        ("Ctrl+Z, Ctrl+Y", tr("Undo, redo")),
        ("Esc", tr("Menu")),
        ("F11", tr("Full screen")),
        ("F1", tr("These rules")),
    ]
