"""How cards follow one another, through three rounds and from host to host."""

from msgspec.structs import replace

from catchgames.games.phrase.rules.settings import phrase_settings, robot_hosts, takes_turns
from catchgames.games.phrase.rules.state import (
    BonusGuess,
    BonusOver,
    CardOver,
    Guessing,
    Judging,
    PhraseGame,
    Played,
    Ready,
    Title,
    game_of,
)
from catchgames.rules.dealing import draw, upcoming
from catchgames.rules.ledger import credit
from catchgames.rules.moves import PlayerId
from catchgames.rules.players import clockwise_from, count_turn, end_match, next_up, settle, too_few
from catchgames.rules.settings import MIXED
from catchgames.rules.standings import TIE_BREAK
from catchgames.rules.state import CardRef, Deck, Match, Player, Win, enter

TURN_PRIZE = 100
BONUS_PRIZE = 300
RAPID_PRIZE = 200
SUPER_PRIZES = (300, 300, 300, 400, 400, 500)
"""The pyramid's six places, from the bottom left."""
COVERS = 9
OPENING_CARDS = 2
RAPID_CARDS = 5
MISSES_THAT_END_ROUND_1 = 5


def place(game: PhraseGame) -> int:
    """Return the position in its round of the card in play. A solved Super card closes its row."""
    if not game.played:
        return 0
    last = game.played[-1]
    if game.round == 3 and last.winner is not None:
        return sum(prize <= SUPER_PRIZES[last.place] for prize in SUPER_PRIZES)
    return last.place + 1


def full_prize(game: PhraseGame) -> int:
    if game.level:
        return 0
    return SUPER_PRIZES[place(game)] if game.round == 3 else (TURN_PRIZE, RAPID_PRIZE)[game.round - 1]


def possible_hosts(match: Match) -> tuple[Player, ...]:
    """Young players sit out, unless nobody else is there."""
    young_host = phrase_settings(match.settings).young_host
    return tuple(player for player in match.seated if young_host or not player.young) or match.seated


def games_in_match(match: Match) -> int:
    settings = phrase_settings(match.settings)
    if settings.own_cards:
        return 1
    if settings.short:
        return 1 + match.encores
    if settings.hosting != "rotation":
        return settings.games
    return match.completed + sum(player.turns == 0 for player in possible_hosts(match))


def begin(match: Match) -> Match:
    """Begin the next game, or finish the match."""
    match = settle(match)
    if too_few(match) or match.completed >= games_in_match(match):
        return end_match(match)
    if takes_turns(match.settings):
        host = next_up(match, possible_hosts(match)).id
        turn = clockwise_from(match, host)[0]
    else:
        order = [id for id in match.order if match.player(id) in match.seated]
        host, turn = None, order[match.completed % len(order)]
    if match.settings.own_cards:
        return replace(match, play=PhraseGame(host, 2, turn, None, Title()))
    match, bonus = draw_bonus(match, host)
    return replace(match, play=PhraseGame(host, 1, turn, bonus, Title()))


def contestants(match: Match, game: PhraseGame, passed: bool) -> tuple[PlayerId, ...]:
    """Return who may answer the card in play."""
    players = _all_but(match, game.host)
    if game.level:
        return tuple(id for id in players if id in game.level)
    return tuple(id for id in players if (id != game.turn) == passed) if game.round == 1 else players


def draw_bonus(match: Match, host: PlayerId | None) -> tuple[Match, CardRef]:
    players = _all_but(match, host)
    return draw(match, "kids-bonus" if _any_young(match, players) else "bonus", players)


def deck_for(match: Match, game: PhraseGame) -> Deck:
    """A young player gets a kids' card on their turn, and every other card of the later rounds is one.

    A mixed game opens with easy cards, and closes with none.
    """
    if match.settings.own_cards and not game.level:
        return "own"
    young = _any_young(match, contestants(match, game, game.others_only))
    for_kids = young and (game.round == 1 or len(game.played) % 2 == 0)
    if game.round == 3:
        return "kids-super" if for_kids else "super"
    if for_kids or match.settings.hardest != MIXED:
        return "kids" if for_kids else "regular"
    return "closing" if game.round == 2 else "opening" if len(game.played) < OPENING_CARDS else "regular"


def deal(match: Match, game: PhraseGame) -> Match:
    """Put a new card in the host's hand. This is also when people come and go."""
    match = regroup(enter(match, game, Title()))
    if not isinstance(match.play, PhraseGame) or match.play.host != game.host:
        return match
    game = match.play
    deck = deck_for(match, game)
    if deck == "own" and upcoming(match, deck).number >= match.settings.own_cards:
        return _end_game(match, game)
    match, card = draw(match, deck, _all_but(match, game.host))
    return enter(match, game, Ready(card))


def regroup(match: Match, now: bool = False) -> Match:
    """Apply arrivals and departures if play is between cards. `now` voids a card that is being guessed."""
    game = game_of(match)
    if now and isinstance(game.phase, Guessing | Judging):
        return deal(match, game)
    if now and isinstance(game.phase, BonusGuess):
        needed = (match.player(id) for id in (game.phase.player, game.host) if id)
        if all(player.presence == "playing" for player in needed):
            return match  # the guess can go on without whoever is leaving
        return enter(match, game, BonusOver(None)) if game.covers_off == COVERS else next_turn(match, game)
    if not isinstance(game.phase, Title | Ready):
        return match
    match = settle(match)
    short_handed = len(contestants(match, game, False)) < 2 if game.level else too_few(match)
    if short_handed or (game.host is not None and match.player(game.host).presence == "left"):
        return _end_game(match, game)
    if match.player(game.turn).presence == "left":
        game = replace(game, turn=_after(match, game), others_only=False)
    if not contestants(match, game, passed=True):
        game = replace(game, others_only=False)
    return replace(match, play=game)


def can_open(match: Match, game: PhraseGame, guessing: Guessing) -> bool:
    """Whether other players have yet to have their chance in this turn."""
    return game.round == 1 and not guessing.passed and bool(contestants(match, game, passed=True))


def after_card(match: Match, game: PhraseGame, over: CardOver) -> Match:
    if game.level and over.winner is not None:
        return _end_game(credit(match, Win(over.winner, 0, TIE_BREAK, match.score(over.winner))), game)
    if game.level:
        return deal(match, game)
    if over.shouted and over.winner is None and can_open(match, game, over.guessing):
        return deal(match, replace(game, others_only=True))
    played = Played(over.guessing.card, over.winner, place(game))
    game = replace(game, played=(*game.played, played), others_only=False)
    if game.round == 1:
        if over.winner is not None:
            return enter(match, replace(game, covers_off=game.covers_off + 1), BonusGuess(over.winner))
        latest = [card.winner for card in game.played[-MISSES_THAT_END_ROUND_1:]]
        if robot_hosts(match.settings) and latest == [None] * MISSES_THAT_END_ROUND_1:
            return enter(match, game, BonusOver(None))
        return next_turn(match, game)
    cards = RAPID_CARDS if game.round == 2 else len(SUPER_PRIZES)
    return deal(match, game) if match.settings.own_cards or place(game) < cards else next_round(match, game)


def fires_again(match: Match, game: PhraseGame) -> bool:
    """Whether the card in play is one of Rapid Fire's, and not its last."""
    return game.round == 2 and not (game.level or match.settings.own_cards) and place(game) + 1 < RAPID_CARDS


def next_turn(match: Match, game: PhraseGame) -> Match:
    match = settle(match)
    return deal(match, replace(game, turn=_after(match, game), others_only=False))


def next_round(match: Match, game: PhraseGame) -> Match:
    if game.round == 3:
        return _end_game(match, game)
    following = PhraseGame(game.host, 2 if game.round == 1 else 3, game.turn, None, Title())
    return regroup(replace(match, play=following))


def _all_but(match: Match, host: PlayerId | None) -> tuple[PlayerId, ...]:
    return tuple(player.id for player in match.seated if player.id != host)


def _any_young(match: Match, players: tuple[PlayerId, ...]) -> bool:
    return any(match.player(id).young for id in players)


def _after(match: Match, game: PhraseGame) -> PlayerId:
    return next((id for id in clockwise_from(match, game.turn) if id != game.host), game.turn)


def _end_game(match: Match, game: PhraseGame) -> Match:
    return end_match(match) if game.level else begin(count_turn(match, game.host))


def only_host(match: Match) -> PlayerId | None:
    """Return whoever hosted every game that was played, and so never had a chance to score."""
    hosts = [player.id for player in match.players if player.turns]
    return hosts[0] if takes_turns(match.settings) and len(hosts) == 1 else None
