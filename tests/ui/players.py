"""People who play a match to its end, always knowing the answer."""

from catchgames.games.phrase.rules.state import Climbing, ClimbReady, Title
from catchgames.games.sketch.rules.state import CountIn, Drawing


class Players:
    """They do what each phase calls for. Subclasses say with what."""

    def __init__(self, room):
        self.room = room

    def finish(self):
        for _ in self.steps():
            pass

    def steps(self):
        """Play to the end, yielding before each step."""
        for _ in range(400):
            yield
            if self.room.finished:
                return
            before = self.room.match
            self.step()
            assert self.room.match != before, f"Stuck in {self.room.phase}"
        raise AssertionError("The match never ends")

    def step(self):
        room, phase = self.room, self.room.phase
        if room.stage.paused:
            room.do("pause") if isinstance(phase, Climbing) else self.choose("main")
        if any(offer.command == "claim" for offer in room.desk.offers):
            self.choose("right") if isinstance(phase, Title | ClimbReady) else room.do("claim")
        looks = {offer.look for offer in room.desk.offers if offer.enabled}
        if isinstance(phase, CountIn):
            room.wait(3000)
        elif isinstance(phase, Drawing) and not room.desk.board:
            self.choose("player") if "player" in looks else room.wait(5000)
        elif isinstance(phase, Drawing):
            self.draw()
            room.wait(1000)
            if isinstance(room.phase, Drawing):
                self.choose("done")
        elif "type" in looks:
            self.answer()
        elif look := next((look for look in ("player", "right", "main") if look in looks), None):
            self.choose(look)
        else:
            room.wait(3000)  # Everyone answered wrongly, and must wait.

    def offer(self, look):
        return next(offer for offer in self.room.desk.offers if offer.look == look and offer.enabled)


class KeyboardPlayers(Players):
    def choose(self, look):
        self.room.press(self.offer(look).key.replace("Enter", "Return"))

    def answer(self):
        self.room.press("Ctrl+A")
        self.room.type(self.room.answer)
        self.room.press("Return")

    def draw(self):
        with self.room.holding("D"):
            self.room.press("Right", "Down", after=0)


class PointerPlayers(Players):
    def choose(self, look):
        self.room.click(self.offer(look).label)

    def answer(self):
        """Letters come from the system's on-screen keyboard."""
        self.room.click(self.room.controls.field)
        self.room.press("Ctrl+A")
        self.room.type(self.room.answer)
        self.room.click("Answer")

    def draw(self):
        self.room.pointer.scribble(self.room.canvas)
