"""Which webhooks follow a tree: those in the `event_sinks` of its root's environment."""

from yarl import URL

from convergence.engine.errors import Refused
from convergence.limits import setting_name
from convergence.settings import Settings
from convergence.store.queries import event_feed
from convergence.store.store import Store
from convergence.store.transaction import Transaction
from convergence.template.model.bundle import Sources
from convergence.template.model.event_sinks import webhook_targets
from convergence.urls import is_allowed


def check(settings: Settings, sources: Sources) -> None:
    for target in webhook_targets(sources.environment):
        if not is_allowed(target, settings.allow_urls):
            # The rest of a webhook's URL is often its password.
            raise Refused(
                f"The webhook at {URL(target).origin()} in event_sinks is not under a prefix in "
                f"{setting_name('allow_urls')}, which the server's operator sets.",
                "StackValidationFailed",
            )


async def add(store: Store, tx: Transaction, root_id: str, sources: Sources) -> list[str]:
    """Returns the receivers' names."""
    project, keyring = tx.trees[root_id].project, store.keyring
    targets = {
        keyring.digest("webhook", project, target): keyring.seal(target)
        for target in webhook_targets(sources.environment)
    }
    await event_feed.subscribe(tx, root_id, targets)
    return list(targets)


async def replace(store: Store, tx: Transaction, root_id: str, sources: Sources) -> None:
    kept = await add(store, tx, root_id, sources)
    if tx.trees[root_id].last_event:
        await event_feed.unsubscribe_others(tx, root_id, kept)


async def restore(store: Store, tx: Transaction, root_id: str, digest: str) -> None:
    """For a rollback. The webhooks of the revision that failed stay, to hear how it ends."""
    sealed = await tx.blob(root_id, digest)
    try:
        sources = store.unseal(Sources, sealed or b"")
    except Exception:  # The rollback itself will say what is wrong with that revision.
        return
    await add(store, tx, root_id, sources)
