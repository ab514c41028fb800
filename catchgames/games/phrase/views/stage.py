"""Catch Phrase as the room sees it, and the secrets that its host reads."""

from catchgames.games.phrase.rules import cards, rounds
from catchgames.games.phrase.rules.cards import answer_is_up, card_in_play
from catchgames.games.phrase.rules.settings import card_ms, phrase_settings, robot_hosts
from catchgames.games.phrase.rules.state import (
    BonusGuess,
    BonusOver,
    CardOver,
    Guessing,
    Judging,
    PhraseGame,
    Ready,
    Title,
)
from catchgames.games.phrase.views.scenes import BonusScene, CardScene, Frame, Slot
from catchgames.play.context import ViewContext
from catchgames.play.views import Scene, Secret, StageView, Timer, TitleScene
from catchgames.play.wording import ROBOT
from catchgames.rules.moves import Actor, PlayerId
from catchgames.rules.state import CardRef, Try
from catchgames.translation import tr


def time_is_up(context: ViewContext) -> bool:
    return context.clock_ms >= card_ms(context.match.settings)


def secret(context: ViewContext, card: CardRef | None) -> Secret | None:
    if card is None:
        return None
    dealt = context.card(card)
    return Secret(
        dealt.answer, dealt.accept, dealt.hint, context.face(card), filtered=card.deck.endswith("super")
    )


def stage_view(context: ViewContext, game: PhraseGame) -> StageView:
    prompt, lit = _prompt(context, game)
    seats = context.seats({game.host: tr("Host")} if game.host else {}, lit)
    timer = context.timer(card_ms(context.match.settings)) if isinstance(game.phase, Guessing) else None
    return StageView(
        context.match.settings, _title(context, game), prompt, _scene(context, game), seats, timer
    )


def verdict_for(game: PhraseGame, player: Actor) -> str:
    """Tell a player that the answer which they have just typed was wrong."""
    match game.phase:
        case Guessing(tries=[*_, wrong], buzzed=None) if wrong.player == player:
            words = tr("Sorry, it isn't “{}”") if wrong.text else tr("No answer, so the card is open again")
            return words.format(wrong.text)
        case Ready() if game.bonus_tries and game.bonus_tries[-1].player == player:
            return _missed_bonus(game)
    return ""


def _round_name(context: ViewContext, game: PhraseGame) -> str:
    if context.match.settings.own_cards:
        return tr("Picture Round")
    return (tr("Take Turns"), tr("Rapid Fire"), tr("Super Catch Phrase"))[game.round - 1]


def _title(context: ViewContext, game: PhraseGame) -> str:
    if isinstance(game.phase, Title):
        games = rounds.games_in_match(context.match)
        words = tr("Catch Phrase · game {number} of {games}") if games > 1 else tr("Catch Phrase")
        return words.format(number=context.match.completed + 1, games=games)
    if (card := card_in_play(game)) and card.deck == "own":
        return tr("Card {number} of {count}").format(
            number=card.number + 1, count=context.match.settings.own_cards
        )
    if isinstance(game.phase, BonusGuess | BonusOver):
        return tr("Round 1 · Bonus")
    return tr("Round {number} · {name}").format(number=game.round, name=_round_name(context, game))


def _round_rule(context: ViewContext, game: PhraseGame) -> str:
    money = context.amount
    if context.match.settings.own_cards:
        return tr("Everyone at once: {prize} for each picture").format(prize=money(rounds.RAPID_PRIZE))
    if game.round == 1:
        words = tr("Say what you see for {prize}, then guess the bonus for {bonus}")
        if robot_hosts(context.match.settings):
            words = tr("Solve a picture for {prize}, then type a guess at the bonus for {bonus}")
        return words.format(prize=money(rounds.TURN_PRIZE), bonus=money(rounds.BONUS_PRIZE))
    if game.round == 2:
        return tr("Five pictures, everyone at once: {prize} each").format(prize=money(rounds.RAPID_PRIZE))
    return tr("Harder pictures. Solve one in each row: {}, {}, {}").format(
        *map(money, sorted({*rounds.SUPER_PRIZES}))
    )


def _prompt(context: ViewContext, game: PhraseGame) -> tuple[str, tuple[PlayerId, ...]]:
    """Return the line that says who does what next, and whose podiums light up."""
    match, name = context.match, context.name
    by_robot = not cards.hosts(match, game)
    host = name(game.host) if game.host else ROBOT if by_robot else tr("Quizmaster")
    on_turn = (game.turn,) if game.round == 1 else ()
    overruled = (
        tr("Overruled: ") if isinstance(game.phase, CardOver | BonusOver) and game.phase.overruled else ""
    )
    match game.phase:
        case Title() if match.settings.has_quizmaster:
            return tr("Eyes on the screen, everyone"), ()
        case Title():
            return tr("{host} is your host").format(host=host), (game.host,) if game.host else ()
        case Ready() if game.others_only:
            return tr("A fresh card for everyone but {name}").format(name=name(game.turn)), ()
        case Ready() if by_robot:
            words = tr("{name}, get ready") if on_turn else tr("Get ready")
            return words.format(name=name(game.turn)), on_turn
        case Ready():
            words = tr("{host}, read your card · {name} is next") if on_turn else tr("{host}, read your card")
            return words.format(host=host, name=name(game.turn)), on_turn
        case Guessing(buzzed=int(buzzed), retrying=True):
            return tr("So close, {name}! One more try").format(name=name(buzzed)), (buzzed,)
        case Guessing(buzzed=int(buzzed)):
            to_robot = (
                tr("{name}, type your answer") if match.settings.typed else tr("{name}, say your answer")
            )
            words = to_robot if by_robot else tr("{name} buzzed first")
            return words.format(name=name(buzzed)), (buzzed,)
        case Guessing() as guessing:
            players = rounds.contestants(match, game, guessing.passed)
            if time_is_up(context):
                return tr("Time's up!"), players
            who = (
                name(players[0]) if len(players) == 1 else tr("Everyone else") if on_turn else tr("Everyone")
            )
            who = context.names(players) if game.level else who
            words = _how_to_answer(context, by_robot, alone=len(players) == 1)
            prize = tr("to win") if game.level else context.amount(cards.prize(match, game, guessing.hint))
            return words.format(who=who, prize=prize), cards.may_buzz(match, game, guessing, context.clock_ms)
        case Judging(Guessing(buzzed=int(buzzed))):
            return tr("{name} buzzed. Was it right?").format(name=name(buzzed)), (buzzed,)
        case Judging(guessing) if len(players := rounds.contestants(match, game, guessing.passed)) == 1:
            return tr("Did {name} say that?").format(name=name(players[0])), players
        case Judging():
            return tr("Did anyone say that?"), ()
        case CardOver(guessing, int(winner)):
            prize = context.amount(cards.prize(match, game, guessing.hint))
            return overruled + tr("{name} wins {prize}!").format(name=name(winner), prize=prize), (winner,)
        case BonusGuess(player):
            prize = context.amount(rounds.BONUS_PRIZE)
            return tr("{name}, one guess for {prize}").format(name=name(player), prize=prize), (player,)
        case BonusOver(int(winner)):
            prize = context.amount(rounds.BONUS_PRIZE)
            words = tr("{name} wins the bonus: {prize}!").format(name=name(winner), prize=prize)
            return overruled + words, (winner,)
    return overruled + tr("Nobody got that one"), ()


def _how_to_answer(context: ViewContext, by_robot: bool, alone: bool) -> str:
    if not (by_robot and context.match.settings.typed):
        return tr("{who}, say what you see · {prize}")
    if context.phones:
        return tr("{who}, buzz and then type · {prize}")
    if alone:
        return tr("{who}, type what you see · {prize}")
    return tr("{who}, press your number, then type · {prize}")


def _scene(context: ViewContext, game: PhraseGame) -> Scene:
    phase, card = game.phase, card_in_play(game)
    if card is None:
        kicker = "" if context.match.settings.own_cards else tr("Round {number}").format(number=game.round)
        between_games = game.round == 1 and context.match.completed > 0
        return TitleScene(
            kicker,
            _round_name(context, game),
            _round_rule(context, game),
            game.round,
            context.places() if between_games else (),
            context.seat(game.host) if between_games and game.host else None,
        )
    dealt = context.card(card)
    reveal = context.reveal(card) if answer_is_up(game) else None
    if isinstance(phase, BonusGuess | BonusOver):
        player = phase.player if isinstance(phase, BonusGuess) else phase.winner
        frame = _frame(context, card, rounds.COVERS if reveal else game.covers_off)
        seat, wrong = context.seat(player) if player else None, _wrong(context, game.bonus_tries)
        return BonusScene(frame, seat, game.covers_off + bool(reveal), wrong, reveal, dealt.category)
    guessing = phase.guessing if isinstance(phase, Judging | CardOver) else phase
    guessing = guessing if isinstance(guessing, Guessing) else Guessing(card)
    winner = phase.winner if isinstance(phase, CardOver) else None
    # With the clock stopped, a picture in view would be free thinking time.
    face_down = isinstance(phase, Ready) or (context.paused and isinstance(phase, Guessing))
    return CardScene(
        game.round,
        None if face_down else context.face(card),
        cards.prize(context.match, game, guessing.hint),
        _frame(context, game.bonus, game.covers_off) if game.bonus else None,
        () if game.round == 1 or card.deck == "own" else _slots(context, game),
        (dealt.hint or _letter_count(dealt.answer)) if guessing.hint and not face_down else "",
        _missed_bonus(game) if isinstance(phase, Ready) else _wrong(context, guessing.tries),
        context.seat(guessing.buzzed) if guessing.buzzed and guessing is phase else None,
        reveal,
        isinstance(phase, CardOver),
        context.seat(winner) if winner else None,
        dealt.category,
        _played(context, phase) if isinstance(phase, Guessing) else None,
    )


def _played(context: ViewContext, guessing: Guessing) -> Timer | None:
    settings = phrase_settings(context.match.settings)
    played = Timer(card_ms(settings), guessing.passed_at_ms + context.clock_ms, context.running)
    return None if settings.whole_pictures else played


def _letter_count(answer: str) -> str:
    """Stand in for a card that has no hint of its own."""
    return tr("Letters: {counts}").format(counts=", ".join(str(len(word)) for word in answer.split()))


def _wrong(context: ViewContext, tries: tuple[Try, ...]) -> str:
    typed = [wrong for wrong in tries if wrong.text][-2:]
    return "   ".join(f"{context.name(wrong.player)}: “{wrong.text}”" for wrong in typed)


def _missed_bonus(game: PhraseGame) -> str:
    """Give the verdict on a bonus guess that has only just been made."""
    if not (game.bonus_tries and game.played and game.played[-1].winner == game.bonus_tries[-1].player):
        return ""
    miss = game.bonus_tries[-1]
    return tr("The bonus isn't “{}”").format(miss.text) if miss.text else tr("That wasn't the bonus")


def _frame(context: ViewContext, card: CardRef, covers_off: int) -> Frame:
    return Frame(context.face(card) if covers_off else None, context.card(card).covers, covers_off)


def _slots(context: ViewContext, game: PhraseGame) -> tuple[Slot, ...]:
    current = rounds.place(game)
    count = rounds.RAPID_CARDS if game.round == 2 else len(rounds.SUPER_PRIZES)
    slots = [
        Slot("closed" if at < current else "waiting" if at > current else "current") for at in range(count)
    ]
    for played in game.played:
        winner = context.seat(played.winner) if played.winner else None
        slots[played.place] = Slot("played", context.face(played.card), winner)
    return tuple(slots)
