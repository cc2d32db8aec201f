"""What the comparison with Heat lets pass, the docs must say."""

from pathlib import Path

import pytest

from tests.cloud.comparison.differences import ALLOWED

DOCS = Path(__file__).parents[1] / "docs"


@pytest.mark.parametrize("words", ALLOWED["documented"])
def test_an_allowed_difference_is_in_the_docs(words):
    of_types = (DOCS / "clouds.md").read_text().partition("## Differences from Heat")[2]
    text = (DOCS / "differences.md").read_text() + of_types.partition("\n## ")[0]
    assert words in " ".join(text.split())
