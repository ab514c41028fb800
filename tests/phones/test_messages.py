import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from catchgames.phones import messages
from catchgames.phones.messages import BadMessage, parse
from catchgames.rules.marks import BOARD_WIDTH, INKS, Stroke, Wipe
from catchgames.rules.state import CardRef
from tests.rules.table import stroke

BOARD = messages.BoardKey(1, CardRef("words", 0))
EXAMPLES = (
    messages.Hello("token", "secret", "123456"),
    messages.Pong(1.5),
    messages.Sit(2),
    messages.AddName("小明"),
    messages.Stand(),
    messages.Pick(7, 99.5, 3, (10, 20), "an answer"),
    messages.Typing(),
    messages.Ink(BOARD, 0, stroke(1, 2)),
    messages.Ink(BOARD, 2, Wipe(3)),
    messages.Finish(BOARD, 900, second=True),
    messages.Sync(BOARD, 3, done=False),
)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=6), inner, max_size=3),
)


def parsed(data):
    try:
        return parse(data)
    except BadMessage:
        return None


@pytest.mark.parametrize("message", EXAMPLES)
def test_each_message_is_read_as_it_was_written(message):
    assert parse(msgspec.json.encode(message).decode()) == message


@given(st.binary() | st.text(st.characters()))
def test_noise_is_refused(data):
    assert parsed(data) is None


@given(st.sampled_from(EXAMPLES), st.data())
def test_a_message_with_any_field_changed_is_refused_or_still_sound(example, data):
    fields = msgspec.to_builtins(example)
    fields[data.draw(st.sampled_from([*fields, "actor"]))] = data.draw(ANY_JSON)
    message = parsed(msgspec.json.encode(fields))
    assert message is None or ("actor" not in fields and parse(msgspec.json.encode(message)) == message)


@given(st.lists(st.lists(st.integers(-5000, 5000) | st.floats(), min_size=3, max_size=5)), st.integers(-3, 8))
def test_only_strokes_that_can_be_painted_get_through(points, ink):
    mark = {"type": "stroke", "points": points, "ink": ink}
    if message := parsed(msgspec.json.encode({"type": "ink", "board": BOARD, "after": 0, "mark": mark})):
        assert isinstance(message.mark, Stroke)
        assert message.mark.points
        assert -1 <= message.mark.ink < len(INKS)
        assert all(
            abs(p.x) <= 2 * BOARD_WIDTH and p.ms >= 0 and 0 <= p.pressure <= 1 for p in message.mark.points
        )


@pytest.mark.parametrize(
    "data",
    [
        '{"x":' + "[" * 30_000,
        '{"type":"pong","at":NaN}',
        '{"type":"pong","at":1e999}',
        '{"type":"addname","name":"\\ud800"}',
        b'{"type":"addname","name":"\xff"}',
        '{"type":"Pay","player":1}',
    ],
    ids=lambda data: repr(data[:30]),
)
def test_awkward_messages_are_refused(data):
    assert parsed(data) is None
