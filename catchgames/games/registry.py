"""The list of games. Only the entry point reads it, and hands it on."""

from catchgames.games.phrase.game import CatchPhrase
from catchgames.games.quiz.game import PictureQuiz
from catchgames.games.sketch.game import CatchSketch
from catchgames.ui.game import ShownGames

GAMES: ShownGames = {game.id: game for game in (CatchPhrase(), CatchSketch(), PictureQuiz())}
