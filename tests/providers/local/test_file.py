import asyncio

import pytest
from pydantic import ValidationError

from convergence.providers import Failure
from convergence.providers.catalog import Catalog
from convergence.settings import Settings

FILE = "Local::File"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "site" / "index.html"


@pytest.fixture
def make(context, path):
    return lambda **more: context.create(FILE, {"path": str(path), **more})


def test_local_types_are_off_until_allowed():
    assert "CONVERGENCE_ALLOW_LOCAL" in Catalog(Settings()).refusals[FILE]
    assert {FILE, "Local::Process"} <= Catalog(Settings(allow_local=True)).keys()


async def test_a_file_is_written_changed_and_removed(context, make, path):
    file = await make(content="grüß\r\n", mode="600")
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == ("grüß\r\n".encode(), 0o600)
    await file.update(content="new", mode="0755")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o755)
    await file.run("delete")
    await file.run("delete")
    assert list(path.parent.iterdir()) == []
    assert context.records.all == {}


async def test_drift_is_seen_and_repaired(make, path):
    file = await make(content="ours\r\n")
    wanted = {"content": "ours\r\n", "mode": "0644"}
    assert (await file.ask("observe")).properties == wanted
    path.write_text("theirs")
    path.chmod(0o666)
    assert (await file.ask("observe")).properties == {"content": "theirs", "mode": "0666"}
    await file.update()
    assert (await file.ask("observe")).properties == wanted
    path.unlink()
    assert await file.ask("observe") is None


async def test_the_cleanup_of_a_replaced_file_spares_its_replacement(make, path):
    old, new = await make(content="old"), await make(content="new")
    await old.run("delete")
    assert path.read_text() == "new"
    await new.run("delete")
    assert not path.exists()


async def test_a_rollback_brings_the_old_content_back(make, path):
    await make(content="old")
    await (await make(content="new")).run("delete")
    assert path.read_text() == "old"


async def test_deletes_at_the_same_time_leave_no_file(make, path):
    files = [await make(content=str(number)) for number in range(8)]
    await asyncio.gather(*(file.run("delete") for file in files))
    assert list(path.parent.iterdir()) == []


async def test_someone_elses_file_is_neither_overwritten_nor_deleted(context, tmp_path):
    notes = tmp_path / "notes"
    notes.write_text("precious")
    file = context.add(FILE, {"path": str(notes), "content": "ours"})
    with pytest.raises(Failure, match="exists already"):
        await file.run("create")
    await file.run("delete")
    assert notes.read_text() == "precious"


async def test_a_link_put_in_its_place_is_a_fault_and_is_not_written_through(make, path, tmp_path):
    file, other = await make(content="ours"), tmp_path / "other"
    other.write_text("precious")
    path.unlink()
    path.symlink_to(other)
    assert "not a regular file" in (await file.ask("observe")).fault
    await file.update()
    assert (path.read_text(), other.read_text()) == ("ours", "precious")


async def test_a_create_that_was_cut_short_is_found(context, path):
    file = context.add(FILE, {"path": str(path), "content": "ours"})
    assert await file.ask("find") == []
    await file.ask("create")
    assert await file.ask("find") == [str(path)]
    await file.run("delete")
    assert not path.exists()


async def test_a_path_that_cannot_be_written_fails_and_leaves_no_claim(context, make, path):
    path.parent.write_text("a file, not a folder")
    with pytest.raises(Failure, match=r"index\.html: File exists"):
        await make()
    assert context.records.all == {}


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [({"path": "here"}, "absolute"), ({"mode": 420}, "in quotes"), ({"mode": "rwx"}, "octal")],
)
def test_an_ambiguous_path_or_mode_is_refused(context, path, mistake, advice):
    with pytest.raises(ValidationError, match=advice):
        context.add(FILE, {"path": str(path), **mistake})
