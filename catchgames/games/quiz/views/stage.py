"""The room's view of a quiz. While answers come in, making it costs next to nothing for each player."""

from msgspec.structs import replace

from catchgames.games.quiz.rules.game_rules import card_count, closing_time
from catchgames.games.quiz.rules.scoring import points
from catchgames.games.quiz.rules.settings import quiz_settings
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
from catchgames.games.quiz.views.scenes import (
    GatheringScene,
    LeaderboardScene,
    OverviewScene,
    QuestionScene,
    Rank,
    Sketch,
    VolunteerScene,
)
from catchgames.play.context import ViewContext
from catchgames.play.views import Face, Scene, StageView
from catchgames.rules.moves import PlayerId
from catchgames.translation import tr

LEADERS = 8


def stage_view(context: ViewContext) -> StageView:
    match, quiz = context.match, quiz_of(context.match)
    title = context.game.name
    if quiz.cards and not isinstance(quiz.phase, Choosing):
        title += " · " + tr("{number} of {count}").format(number=quiz.at + 1, count=card_count(match))
    timer = context.timer(closing_time(match, context.record)) if isinstance(quiz.phase, Asking) else None
    return StageView(match.settings, title, _prompt(context, quiz), _scene(context, quiz), (), timer)


def _prompt(context: ViewContext, quiz: Quiz) -> str:
    match quiz.phase:
        case Gathering() if context.joining:
            return tr("Scan the code to join!")
        case Gathering():
            return tr("Play on phones, or on paper")
        case Choosing(volunteer):
            return tr("{name} draws next").format(name=context.name(volunteer))
        case Asking() if artist := quiz.artist(quiz.at):
            return tr("What is {name} drawing?").format(name=context.name(artist))
        case Asking() if not quiz.on_paper:
            return tr("Say what you see: type it on your phone")
        case Asking() | Asked():
            return tr("Write down your answer to number {}").format(quiz.at + 1)
        case Overview():
            return tr("Last look! Then swap sheets")
        case Checking():
            return tr("The quizmaster is checking the answers")
        case Revealed():
            return tr("The answer to number {}").format(quiz.at + 1)
        case Marking(entered):
            return tr("The marks are in!") if entered else tr("Hand in your sheets")
    return tr("Leaderboard")


def _scene(context: ViewContext, quiz: Quiz) -> Scene:
    match quiz.phase:
        case Gathering(teams):
            members = {id: ", ".join(names) for id, names in teams}
            seats = (
                context.seat(p.id, members.get(p.id, ""), p.id in context.phones)
                for p in context.match.present
            )
            return GatheringScene(tuple(seats), context.joining)
        case Choosing(volunteer):
            return VolunteerScene(context.seat(volunteer), _where_to_draw(context, volunteer))
        case Overview() | Marking():
            faces = tuple((at + 1, picture(context, quiz, at)) for at in quiz.round)
            answers = (context.card(face.card).answer for _, face in faces)
            return OverviewScene(faces, tuple(answers) if isinstance(quiz.phase, Marking) else ())
        case Leaderboard():
            return _leaderboard(context, quiz)
    return _question(context, quiz)


def _where_to_draw(context: ViewContext, volunteer: PlayerId) -> str:
    if context.desk.private:
        return tr("Come up and take the pen. No letters or numbers!")
    if volunteer in context.phones:
        return tr("Your word will be on your phone. Draw it there, with no letters or numbers!")
    return tr("The word is a secret, so a volunteer needs a phone, or the host's own screen.")


def picture(context: ViewContext, quiz: Quiz, at: int) -> Face | Sketch:
    card = quiz.cards[at]
    if artist := quiz.artist(at):
        under_way = (context.stroke,) if context.stroke and isinstance(quiz.phase, Asking) else ()
        return Sketch(card, (*context.record.marks(card, artist), *under_way))
    if (dealt := context.card(card)).picture:
        return context.face(card)
    return Sketch(card, prop=dealt.prop, seed=context.match.seed + card.number)


def _question(context: ViewContext, quiz: Quiz) -> QuestionScene:
    phase, settings = quiz.phase, quiz_settings(context.match.settings)
    given = context.record.submissions(quiz.card)
    scene = QuestionScene(None if context.paused else picture(context, quiz, quiz.at), quiz.at + 1)
    if not quiz.on_paper:
        scene = replace(scene, count=len(given), out_of=max(len(given), quiz.asked))
    if isinstance(phase, Asking) and not settings.whole_pictures:
        scene = replace(scene, played=context.timer(settings.seconds * 1000))
    if isinstance(phase, Checking | Revealed) and phase.featured and phase.featured in given:
        scene = replace(scene, featured=given[phase.featured].text)
    if isinstance(phase, Revealed):
        right = sum(player in given for player, _ in points(context.match, quiz.round))
        scene = replace(scene, count=None if quiz.on_paper else right, reveal=context.reveal(quiz.card))
    return scene


def _leaderboard(context: ViewContext, quiz: Quiz) -> LeaderboardScene:
    before = context.match.scores()
    for (player, _), amount in points(context.match, quiz.round).items():
        before[player] -= amount
    rows = {player: row for row, (player, _) in enumerate(before.most_common())}
    ranks = (
        Rank(seat, place, seat.score - before[seat.id], min(rows[seat.id], LEADERS))
        for place, seat in context.places(most=LEADERS)
    )
    return LeaderboardScene(tuple(ranks))
