"""What the types that take signals have in common."""

from convergence.providers import Context, Failure


def refuse_while_stopping(context: Context) -> None:
    if context.stack_action in ("SUSPEND", "DELETE"):
        raise Failure(
            f"Signal resource during {context.stack_action} is not supported.", kind="NotSupported"
        )
