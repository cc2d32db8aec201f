"""Has a real Heat make stacks, and stores its rows and its answers for the tests.

    HEAT_CONFIG=... HEAT_PYTHON=... python -m tests.takeover.make_dump ADMIN_CLOUD

The stacks and their project are deleted afterwards, so the credentials in the dump open nothing.
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing

from sqlalchemy import create_engine, insert, select

from tests.support.services import MariaDB
from tests.takeover import dump, real_heat
from tests.takeover.second_heat import SecondHeat


def store(api, stacks, project_id, database_url, cfn_url):
    answers = {"project": project_id, "wait_condition_url": f"{cfn_url}/v1/waitcondition"}
    answers["stacks"] = {name: real_heat.describe(api, stack) for name, stack in stacks.items()}
    dump.ANSWERS.write_text(json.dumps(answers, indent=1, sort_keys=True) + "\n")

    source = create_engine(database_url)
    schema = dump.schema_like(source)
    with source.connect() as connection:
        rows = dump.rows_of(
            connection, schema.tables, [s["id"] for s in answers["stacks"].values()]
        )
        configs = schema.tables["software_config"]
        for table, query in (
            ("software_config", select(configs).where(configs.c.tenant == project_id)),
            ("alembic_version", select(schema.tables["alembic_version"])),
        ):
            rows[table] = [dict(row) for row in connection.execute(query).mappings()]
    for event in rows["event"]:
        event["rsrc_prop_data_id"] = None  # Nothing reads these, and they are many.

    with tempfile.TemporaryDirectory() as folder:
        schema.create_all(target := create_engine(f"sqlite:///{folder}/heat.db"))
        with target.begin() as connection:
            for table, of_table in rows.items():
                for row in of_table:
                    connection.execute(insert(schema.tables[table]), row)
        with closing(sqlite3.connect(f"{folder}/heat.db")) as written:
            dump.DUMP.write_text("\n".join(written.iterdump()) + "\n")


def main(admin_cloud):
    with MariaDB() as database, SecondHeat(database, dump.KEY) as heat:
        project = real_heat.Project.create(admin_cloud)
        api = real_heat.Orchestration(project, heat.url)
        stacks = real_heat.make_others(api) | {"app": real_heat.make_app(api)}
        try:
            store(api, stacks, project.id, database.url, heat.cfn_url)
        finally:
            for stack in stacks.values():
                api.delete(stack)
            project.delete(admin_cloud)


if __name__ == "__main__":
    main(*sys.argv[1:])
