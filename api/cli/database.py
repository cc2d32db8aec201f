"""Opens the engine for a command, and explains what can go wrong with that."""

from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from urllib.parse import urlsplit

from api.cli.errors import Problem
from convergence.limits import setting_name
from convergence.settings import Settings
from convergence.store.address import BadAddress
from convergence.store.database import DRIVER_ERRORS, Unavailable
from convergence.store.keyring import WrongKey
from convergence.store.migrations import OlderWorkers, UnknownSchema
from convergence.store.store import NoInstallation
from workers.runtime import Runtime, open_runtime

_SCHEMES = {"database": ("postgresql", "postgres", "sqlite"), "broker": ("redis", "rediss")}


@asynccontextmanager
async def opened(settings: Settings, *, patient: bool = False) -> AsyncIterator[Runtime]:
    check_addresses(settings)
    async with AsyncExitStack() as stack:
        with explained(settings):
            runtime = await stack.enter_async_context(open_runtime(settings, patient=patient))
        yield runtime


def check_addresses(settings: Settings) -> None:
    for name, schemes in _SCHEMES.items():
        if not (url := getattr(settings, name)):
            continue
        try:
            parts = urlsplit(url)
            # A database may have a list of hosts, whose ports the store checks.
            has_port = name == "database" or parts.port != 0
            is_sound = parts.scheme.partition("+")[0] in schemes and has_port
        except ValueError:
            is_sound = False
        if not is_sound:  # Not quoted back: it may hold a password.
            raise Problem(f"{setting_name(name)} must be a URL like {schemes[0]}://HOST:PORT/...")


def database_advice(settings: Settings) -> str:
    name = setting_name("database")
    return f"is {name} the server's?" if settings.database else f"is {name} unset by mistake?"


@contextmanager
def explained(settings: Settings) -> Iterator[None]:
    """Turns the failures of opening a store into one line each."""
    try:
        yield
    except (WrongKey, UnknownSchema, OlderWorkers) as error:
        raise Problem(str(error)) from error
    except BadAddress as error:
        raise Problem(f"{setting_name('database')}: {error}") from error
    except NoInstallation as error:
        raise Problem(f"{error}; {database_advice(settings)}") from error
    except (Unavailable, *DRIVER_ERRORS) as error:
        cause = getattr(error, "orig", error)
        where = "the database" if settings.database else f"the database in {settings.data_dir}"
        raise Problem(f"cannot open {where}: {cause}") from error
    except OSError as error:
        raise Problem(f"cannot use the data folder {settings.data_dir}: {error}") from error
