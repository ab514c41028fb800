"""How to play Catch Sketch."""

from catchgames.games.sketch.rules.settings import is_solo, is_team
from catchgames.games.sketch.rules.turns import WINNING_STARS
from catchgames.rules.settings import Settings
from catchgames.translation import tr


def rules_text(settings: Settings) -> list[str]:
    if is_solo(settings):
        return [
            tr(
                "Blip draws ten words. Type one guess at a third of each drawing, one at two thirds "
                "and one at the end, for 3, 2 and 1 stars."
            )
        ]
    if is_team(settings):
        return [
            tr(
                "You are a team against Blip. One guesses, and the other races Blip to draw the word. "
                "Finishing first earns a star."
            ),
            tr(
                "There are two guesses at your partner's board, for 3 stars, and then two at Blip's: "
                "1 for you and 2 for Blip. Miss both, and Blip gets 3."
            ),
        ]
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
        tr("On paper, the guesser looks away while the word is up. Press your own key when you are done."),
        tr("With three players, the quickest stops the race, and each board gets two guesses, for 3 or 1."),
        tr("Most stars wins, once someone has {stars} or everyone has guessed three times.").format(
            stars=WINNING_STARS
        ),
    ]
