import runpy
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("page", ["reference/functions.md", "reference/types.md", "cli.md"])
def test_a_generated_page_is_current(page):
    make = runpy.run_path(str(DOCS / "reference/generate.py"))["PAGES"][page]
    is_current = (DOCS / page).read_text() == make()
    assert is_current, "run `python docs/reference/generate.py`"
