"""A root's history: each revision that it was given, by whom, and how that ended."""

from convergence.engine.services import Services
from convergence.planning.rows import COMPLETE, FAILED, Action
from convergence.store import transitions as to
from convergence.store.formats.codec import from_text, to_text
from convergence.store.formats.documents import Author, Refactoring
from convergence.store.model import Operation, RevisionRow, Stack, Tree
from convergence.store.queries import history
from convergence.store.transaction import Transaction


def as_found(tree: Tree, root: Stack) -> RevisionRow:
    """The first revision of a stack that was stored without a history."""
    action = Action.UPDATE if root.updated_at else Action.CREATE
    status = COMPLETE if root.spec == tree.good_spec else FAILED
    since, note = root.updated_at or root.created_at, "as it was when its history began"
    author = None if root.updated_at else to_text(Author(root.owner))
    return RevisionRow(0, root.id, 1, action, status, since, root.sources, root.spec, note, author)


async def record(
    services: Services,
    tx: Transaction,
    operation: Operation,
    revisions: tuple[Stack, Stack],
    note: str,
    refactoring: Refactoring,
) -> None:
    """Before the operation begins. `revisions` are the root as it is, and as it is to be."""
    (root, wanted), tree = revisions, tx.trees[operation.root_id]
    number = (tree.last_revision or 0) + 1
    if tree.last_revision is None and operation.action not in (Action.CREATE, Action.ADOPT):
        first, number = as_found(tree, root), 2
        first.id = services.store.new_id()
        history.add(tx, first)
    row = RevisionRow(
        operation.id,
        root.id,
        number,
        operation.action,
        operation.status,
        tx.now,
        wanted.sources,
        wanted.spec,
        note,
        operation.author,
        to_text(refactoring) if refactoring else None,
    )
    history.add(tx, row)
    operation.revision = number
    await tx.change(tree, to.RevisionAdded(last_revision=number))
    if number > (kept := services.settings.revisions_kept):
        await history.forget_up_to(tx, root.id, number - kept)


def refactored_by(revisions: list[RevisionRow]) -> Refactoring:
    """They are oldest first."""
    whole = Refactoring()
    for text in filter(None, (revision.refactoring for revision in revisions)):
        whole = whole.then(from_text(Refactoring, text))
    return whole
