"""One match as it is kept: a snapshot for each move, an undo cursor, its cards, boards and submissions."""

import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Self

import msgspec

from catchgames.ink.artwork import Artwork
from catchgames.play.dealer import Dealer
from catchgames.play.game import Game, Games, game_id
from catchgames.rules.dealing import upcoming
from catchgames.rules.marks import Mark, Stroke, is_blank
from catchgames.rules.matching import Grade, grade
from catchgames.rules.moves import PlayerId
from catchgames.rules.state import CardRef, Match, Submission
from catchgames.rules.undo import carry_over
from catchgames.storage.database import Database
from catchgames.storage.history import write_summary
from catchgames.translation import tr
from catchgames.work.steps import Failure, Steps

_SUBMISSION_POSITION = -1
"""A submission is stored among its player's marks on the card, ahead of any ink."""
_encode = msgspec.msgpack.encode
_decode_mark = msgspec.msgpack.Decoder(Mark | Submission).decode


class UnreadableMatch(Failure):
    def __init__(self, database: Database) -> None:
        super().__init__(database.notice or tr("That match is damaged."))


class Record:
    """All of it is held in memory too, so play goes on if the disk fails. Changes wait for `save`."""

    def __init__(
        self, database: Database, game: Game, id: int, states: list[bytes], clocks: list[int], cursor: int
    ) -> None:
        self.database, self.game, self.id = database, game, id
        self._replacements = database.replacements
        self._states, self._clocks, self.cursor = states, clocks, cursor
        self.match = self.state(cursor)
        self.dealer = Dealer(database, id, self.match)
        self._boards: defaultdict[tuple[CardRef, PlayerId], list[Mark]] = defaultdict(list)
        self._submissions: defaultdict[CardRef, dict[PlayerId, Submission]] = defaultdict(dict)

    @classmethod
    def create(cls, database: Database, game: Game, match: Match) -> Self:
        record = cls(database, game, random.getrandbits(48), [_encode(match)], [0], 0)
        record._write_snapshot(0)
        record._write_summary()
        return record

    @classmethod
    def load(cls, database: Database, games: Games, id: int) -> Steps[Self]:
        database.commit()  # Moves may be waiting since the disk was full.
        rows = database.read("SELECT state, clock_ms FROM snapshots WHERE match = ? ORDER BY number", id)
        try:
            ((cursor,),) = database.read("SELECT cursor FROM matches WHERE id = ?", id)
            game = games[game_id(msgspec.msgpack.decode(rows[0][0])["settings"])]
            record = cls(database, game, id, [row[0] for row in rows], [row[1] for row in rows], cursor)
            for number in range(len(record)):
                record.state(number)
                yield None
            query = "SELECT deck, number, player, mark FROM marks WHERE match = ? ORDER BY position"
            for deck, number, player, mark in database.read(query, id):
                if isinstance(made := _decode_mark(mark), Submission):
                    record._submissions[CardRef(deck, number)][player] = made
                else:
                    record._boards[CardRef(deck, number), player].append(made)
                yield None
        except (ValueError, TypeError, LookupError, msgspec.DecodeError) as error:
            raise UnreadableMatch(database) from error
        if record._replacements != database.replacements:
            raise UnreadableMatch(database)
        return record

    def save(self) -> None:
        """Commit. If the file has been changed for another, write the whole match into the new one."""
        if self._replacements == self.database.replacements:
            self.database.commit()
        if self._replacements != self.database.replacements:
            self._replacements = self.database.replacements
            for number in range(len(self)):
                self._write_snapshot(number)
            for (card, player), board in self._boards.items():
                for position, mark in enumerate(board):
                    self._write_mark(card, player, position, mark)
            for card, submissions in self._submissions.items():
                for player, submission in submissions.items():
                    self._write_mark(card, player, _SUBMISSION_POSITION, submission)
            self.dealer.write_all()
            self._write_summary()
            self.database.commit()

    def __len__(self) -> int:
        return len(self._states)

    def state(self, number: int) -> Match:
        return self.game.decode(self._states[number])

    @property
    def clock_ms(self) -> int:
        return self._clocks[self.cursor]

    def note_clock(self, ms: int) -> None:
        if ms != self.clock_ms:
            self._clocks[self.cursor] = ms
            sql = "UPDATE snapshots SET clock_ms = ? WHERE match = ? AND number = ?"
            self.database.write(sql, ms, self.id, self.cursor)

    def push(self, match: Match, clock_ms: int) -> None:
        """Add a state after the cursor. Whatever could have been redone is dropped."""
        self.cursor += 1
        self._states[self.cursor :], self._clocks[self.cursor :] = [_encode(match)], [clock_ms]
        self.match = match
        self.database.write("DELETE FROM snapshots WHERE match = ? AND number >= ?", self.id, self.cursor)
        self._write_snapshot(self.cursor)
        self._write_summary()

    def amend(self, match: Match) -> None:
        """Change the state at the cursor, which makes no step for undo."""
        self._states[self.cursor], self.match = _encode(match), match
        self._write_snapshot(self.cursor)
        self._write_summary()

    def can_step(self, stride: int) -> bool:
        return 0 <= self.cursor + stride < len(self)

    def step(self, stride: int) -> None:
        """Undo, for -1, or redo, for 1."""
        target = self.state(self.cursor + stride)
        crossed = (self.match if stride < 0 else target).last
        self.cursor += stride
        self.amend(carry_over(self.game.rules, self.match, target, crossed))

    def grade(self, card: CardRef, text: str, young: bool) -> Grade:
        dealt = self.dealer.card(card)
        return grade(text, (dealt.answer, *dealt.accept), young, dealt.exact)

    def marks(self, card: CardRef, player: PlayerId) -> Sequence[Mark]:
        return self._boards.get((card, player), ())

    def add_mark(self, card: CardRef, player: PlayerId, mark: Mark, continues: bool) -> None:
        """Append a mark to a board or, if it `continues` the last stroke, lengthen that."""
        board = self._boards[card, player]
        if continues and board and isinstance(last := board[-1], Stroke) and isinstance(mark, Stroke):
            board[-1] = Stroke(last.points + mark.points, last.ink)
        else:
            board.append(mark)
        self._write_mark(card, player, len(board) - 1, board[-1])

    def submissions(self, card: CardRef) -> Mapping[PlayerId, Submission]:
        return self._submissions.get(card, {})

    def submit(self, card: CardRef, player: PlayerId, submission: Submission) -> None:
        self._submissions[card][player] = submission
        self._write_mark(card, player, _SUBMISSION_POSITION, submission)

    def public_boards(self) -> list[tuple[CardRef, PlayerId]]:
        """Return every board with marks, however its turn ended, unless its word is still to guess."""
        match, ids = self.match, {player.id for player in self.match.players}

        def is_public(card: CardRef) -> bool:
            is_past = card.number + 1 < upcoming(match, card.deck).number
            return is_past or card in self.dealer.spoiled or match.is_over

        boards = [(card, id) for (card, id), marks in self._boards.items() if marks and id in ids]
        boards.sort(key=lambda board: (board[0].deck, board[0].number, board[1]))
        return [(card, id) for card, id in boards if is_public(card)]

    def drawings(self) -> list[Artwork]:
        return [
            Artwork(self.dealer.card(card).answer, artist.name, artist.colour, tuple(marks))
            for card, id in self.public_boards()
            if (artist := self.match.player(id)) and not is_blank(marks := self.marks(card, id))
        ]

    def _write_mark(self, card: CardRef, player: PlayerId, position: int, mark: Mark | Submission) -> None:
        row = self.id, card.deck, card.number, player, position, _encode(mark)
        self.database.write("INSERT OR REPLACE INTO marks VALUES (?, ?, ?, ?, ?, ?)", *row)

    def _write_snapshot(self, number: int) -> None:
        row = (self.id, number, self._states[number], self._clocks[number])
        self.database.write("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?)", *row)

    def _write_summary(self) -> None:
        feat = self.game.rules.feat(self.match)
        write_summary(self.database, self.id, self.match, self.cursor, len(self.public_boards()), feat)
