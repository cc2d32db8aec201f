"""Stored documents, and the transitions that write columns."""

import math
from typing import get_args

import pytest

from convergence.groups.base import Sizes
from convergence.providers import Resize
from convergence.store import tables, transitions
from convergence.store.formats import Contents, GroupState, Options, Revision, Spec, TooNew
from convergence.store.formats.codec import can_read, decode, encode, from_text, to_text
from convergence.store.formats.tasks import Checkpoint, Creating, Expanding, Searching


@pytest.mark.parametrize(
    "document",
    [
        Contents({"a": [None, {"b": 2**70}], "c": math.inf}, reference=0, external=True),
        Options(Revision("digest", Spec({"p": 1})), resize=Resize("g", "exact", 0), size_before=0),
        Checkpoint(Creating(progress=False, crashes=None), survived=2),
        Checkpoint(Searching(until=0)),
        Checkpoint(Expanding(stack="s", group_state=GroupState(sizes=Sizes(0, 0, 0)))),
    ],
)
def test_a_document_comes_back_as_it_was(document):
    assert from_text(type(document), to_text(document)) == document


def test_a_field_of_a_later_release_is_ignored_unless_it_raises_the_version():
    written = encode(Contents({"a": 1})) | {"colour": "red"}
    assert decode(Contents, written) == Contents({"a": 1})
    with pytest.raises(TooNew) as refusal:
        decode(Contents, written | {"v": written["v"] + 1})
    assert not can_read(refusal.value.site.removeprefix("format:"))
    assert can_read(f"Contents:{written['v']}")


@pytest.mark.parametrize(
    ("union", "table"),
    [
        (transitions.RowTransition, tables.resources),
        (transitions.StackTransition, tables.stacks),
        (transitions.TreeTransition, tables.trees),
        (transitions.OperationTransition, tables.operations),
    ],
)
def test_a_transition_names_only_columns_of_its_table(union, table):
    for transition in get_args(union):
        assert transition.__required_keys__ <= set(table.c.keys()), transition
