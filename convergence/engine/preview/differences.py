"""What a plan shows of a resource's values."""

from collections.abc import Iterator

from convergence.engine.errors import MASK
from convergence.engine.preview.judging import Judgement
from convergence.engine.preview.members import SIZES
from convergence.engine.preview.outcomes import Difference, Subject
from convergence.groups.base import GroupType
from convergence.planning.decide import Verdict
from convergence.providers import Provider
from convergence.providers.schema import Change, changes_of
from convergence.store.formats import Contents


def differences(
    subject: Subject, have: Contents, judgement: Judgement, masked: frozenset[str]
) -> Iterator[Difference]:
    """A stack's parameters show where they land, since only there is it known which are hidden."""
    kind, after = judgement.target.kind, judgement.target.contents.properties
    found, given = judgement.most.diff, subject.resolved.properties
    names = sorted(found.changed)
    if judgement.most.verdict is Verdict.CREATE and isinstance(given, dict):
        names = [name for name in given if after.get(name) is not None]
    exists = subject.row or judgement.most.verdict is Verdict.IMPORT
    effects = changes_of(kind.Properties) if kind and exists else {}
    for name in names:
        values = found.before.get(name), after.get(name)
        if name in masked:
            values = MASK if exists else None, MASK
        is_shown = isinstance(kind, Provider) or (isinstance(kind, GroupType) and name in SIZES)
        if is_shown or subject.row:
            replaces = effects.get(name) is Change.REPLACE
            yield Difference(name, values if is_shown else None, replaces)
    # Nothing records whether the old values of these were made from secrets.
    if found.metadata_changed:
        yield Difference("(metadata)")
    if found.update_policy_changed:
        yield Difference("(update_policy)")
