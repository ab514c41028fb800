"""The reasons for which a move is refused. A refusal changes nothing."""


class Refusal(Exception):
    pass


class StaleMove(Refusal):
    """The move answers a step that is over."""


class JustChanged(Refusal):
    """The key or spot meant something else when its presser last looked."""


class RepeatedPress(Refusal):
    pass


class IllegalMove(Refusal):
    """Nobody can make this move now."""


class NotYourMove(Refusal):
    """The move is someone else's to make."""


class BlankBoard(Refusal):
    pass


class BlankAnswer(Refusal):
    pass


class AfterStop(Refusal):
    """A drawer finished after the race had ended."""


class AfterTime(Refusal):
    """An answer was sent after the clock had stopped."""


class EmptyName(Refusal):
    pass


class LongName(Refusal):
    pass


class RepeatedName(Refusal):
    pass


class TooFewPlayers(Refusal):
    pass


class TooManyPlayers(Refusal):
    pass
