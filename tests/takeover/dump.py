"""The stored dump of a database that Heat wrote, and larger databases made from its rows."""

import json
import re
import sqlite3
import uuid
from base64 import b64encode
from contextlib import closing
from pathlib import Path

from cryptography.fernet import Fernet
from sqlalchemy import MetaData, Text, create_engine, insert, select
from sqlalchemy.dialects.mysql import LONGTEXT

DUMP = Path(__file__).with_name("heat.sql")
ANSWERS = Path(__file__).with_name("heat_answers.json")
"""What Heat's API said of the stacks in the dump."""
KEY = "the key of the dump, 32 in all.."
CIPHER = Fernet(b64encode(KEY.encode()))

_TOKEN = re.compile(r"(?<=\"cryptography_decrypt_v1\", \")[\w=-]+|^gAAAAA[\w=-]+$")
_UUID = re.compile("[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_NUMBERED = re.compile(r"(\w*raw_template|files|user_creds|\w*_data|current_template|resource)_id")
_REFERENCES = "replaces", "replaced_by"


def load(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(DUMP.read_text())
    return f"sqlite:///{file}"


def write_config(folder, database_url, key=KEY):
    path = folder / "heat.conf"
    path.write_text(
        f"[DEFAULT]\nauth_encryption_key = {key}\nmax_nested_stack_depth = 6\n"
        f"heat_waitcondition_server_url = {json.loads(ANSWERS.read_text())['wait_condition_url']}\n"
        f"[database]\nconnection = {database_url}\n"
        "[trustee]\nusername = heat\npassword = password-of-the-trustee\n"
    )
    return path


def rows_of(connection, tables, root_ids):
    """By table, the rows of some root stacks and of all below them."""

    def where(table, column, values):
        found = select(tables[table]).where(tables[table].c[column].in_(set(values) - {None}))
        return [dict(row) for row in connection.execute(found).mappings()]

    def column(rows, *names):
        return [row[name] for row in rows for name in names]

    rows = {"stack": [], "resource": []}
    level = where("stack", "id", root_ids)
    while level:
        held = where("resource", "stack_id", column(level, "id"))
        rows["stack"] += level
        rows["resource"] += held
        level = where("stack", "id", column(held, "nova_instance"))
    stacks, resources = rows["stack"], rows["resource"]
    for table in "stack_tag", "event", "snapshot":
        rows[table] = where(table, "stack_id", column(stacks, "id"))
    revisions = column(stacks, "raw_template_id", "prev_raw_template_id")
    rows["raw_template"] = where(
        "raw_template", "id", revisions + column(resources, "current_template_id")
    )
    for table, key, values in (
        ("raw_template_files", "id", column(rows["raw_template"], "files_id")),
        ("user_creds", "id", column(stacks, "user_creds_id")),
        ("resource_data", "resource_id", column(resources, "id")),
        ("resource_properties_data", "id", column(resources, "rsrc_prop_data_id", "attr_data_id")),
        ("resource_snapshot", "snapshot_id", column(rows["snapshot"], "id")),
        ("software_deployment", "id", column(resources, "nova_instance")),
    ):
        rows[table] = where(table, key, values)
    configs = column(resources, "nova_instance") + column(rows["software_deployment"], "config_id")
    rows["software_config"] = where("software_config", "id", configs)
    return rows


def schema_like(engine):
    """Its tables and indexes, in types that SQLite and MariaDB both have."""
    found = MetaData()
    found.reflect(engine)
    for table in found.tables.values():
        table.kwargs.clear()
        for key in list(table.foreign_key_constraints):
            table.constraints.remove(key)
        for column in table.columns:
            column.type, column.server_default = column.type.as_generic(), None
            column.foreign_keys.clear()
            if hasattr(column.type, "collation"):
                column.type.collation = None
            if getattr(column.type, "length", 0) is None and column.type.python_type is str:
                column.type = Text().with_variant(LONGTEXT, "mysql")
        table.foreign_keys.clear()
        for index in table.indexes:
            index.name = f"{table.name}_{'_'.join(index.columns.keys())}"
    return found


def recrypt(text, change, old=CIPHER):
    """Apply `change` within whatever is encrypted in a column's text."""

    def again(found):
        return CIPHER.encrypt(change(old.decrypt(found[0]).decode()).encode()).decode()

    return _TOKEN.sub(again, text)


def multiply(dump_url, target_url, copies, projects):
    """Fill an empty database with copies of the stack `app`, each with ids of its own."""
    source, target = create_engine(dump_url), create_engine(target_url)
    schema = schema_like(source)
    tables = schema.tables
    with source.connect() as connection:
        stack = tables["stack"]
        root = connection.execute(select(stack).where(stack.c.name == "app")).one()
        rows = rows_of(connection, tables, [root.id])
        version = connection.execute(select(tables["alembic_version"])).one()._asdict()
    numbers = sorted(
        {row["id"] for each in rows.values() for row in each if type(row["id"]) is int}
    )
    schema.create_all(target)
    with target.begin() as connection:
        connection.execute(insert(tables["alembic_version"]), version)
        for copy in range(copies):
            renumbered = {old: copy * len(numbers) + at for at, old in enumerate(numbers, 1)}
            project = f"{copy % projects:032x}"
            for table, originals in rows.items():
                made = [_copy(row, copy, renumbered, root.tenant, project) for row in originals]
                if table == "stack":
                    made[0]["name"] = f"app-{copy}"
                for row in made if table == "raw_template" else ():
                    # No two stacks have the same text, so nothing is saved by a cache.
                    written = json.loads(row["template"]) | {"description": f"Copy {copy}."}
                    row["template"] = json.dumps(written)
                if made:
                    connection.execute(insert(tables[table]), made)
    source.dispose()
    target.dispose()


def _copy(row, copy, renumbered, old_project, project):
    def own(text):
        ids = _UUID.sub(lambda found: str(uuid.UUID(int=uuid.UUID(found[0]).int ^ copy)), text)
        return ids.replace(old_project, project)

    made = {}
    for name, value in row.items():
        if name in ("requires", "needed_by"):
            value = json.dumps([renumbered.get(id, 0) for id in json.loads(value or "null") or ()])
        elif isinstance(value, str):
            value = own(recrypt(value, own))
        elif type(value) is int and (name in ("id", *_REFERENCES) or _NUMBERED.fullmatch(name)):
            value = renumbered.get(value)
        made[name] = value
    return made
