"""A whole game in one file, which needs nothing but its registration."""

from msgspec.structs import replace

from catchgames.art import theme
from catchgames.play.game_views import BotMove, Views
from catchgames.play.views import Offer, Scene, StageView
from catchgames.rules.game_rules import Rules
from catchgames.rules.ledger import credit
from catchgames.rules.moves import Action
from catchgames.rules.players import clockwise_from
from catchgames.rules.settings import Settings
from catchgames.rules.state import Finished, Play, Win
from catchgames.ui.game import ShownGame
from catchgames.ui.lobby.game_options import GameOptions, SettingRow
from catchgames.ui.stage.pieces import put_text
from catchgames.ui.stage.scenes import Scenes


class TallySettings(Settings, frozen=True, kw_only=True):
    goal: int = 3

    @property
    def most_players(self):
        return 4


class Tap(Action, frozen=True):
    player: int


class Tally(Play, frozen=True):
    turn: int


class TallyScene(Scene, frozen=True):
    name: str


class TallyRules(Rules):
    play_type = Tally

    def begin(self, match):
        return replace(match, play=Tally(match.order[0]))

    def options(self, match, at_ms):
        yield Tap(match.play.turn), (match.play.turn,)

    def play(self, match, move, facts):
        player = move.action.player
        match = credit(match, Win(player, 1, "tap"))
        won = match.score(player) >= match.settings.goal
        return replace(match, play=Finished() if won else Tally(clockwise_from(match, player)[0]))


class TallyViews(Views):
    def stage(self, context):
        name = context.name(turn := context.match.play.turn)
        seats = context.seats({}, [turn])
        return StageView(context.match.settings, "Tally", f"{name}, tap", TallyScene(name), seats)

    def offers(self, context, actor):
        return [Offer(action, "Tap", "Space", "main") for action in context.legal_actions(actor)]

    def bot_move(self, view, player):
        return BotMove(2000, view.offers[0])


class TallyScenes(Scenes):
    def put(self, stage, view):
        put_text(stage, stage.area, view.scene.name, 300, theme.GREEN)


class TallyOptions(GameOptions):
    def tile_lines(self):
        return "Tap in turn", "1 to 4 players"

    def rules_text(self, settings, play):
        return [f"First to {settings.goal} taps wins."]

    def rows(self, settings):
        return [SettingRow("goal", "Goal", range(1, 6))]


class TallyGame(ShownGame):
    id, name, settings_type = "tally", "Tally", TallySettings
    rules, views, scenes, options = TallyRules(), TallyViews(), TallyScenes(), TallyOptions()
