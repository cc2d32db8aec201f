import os
from pathlib import Path

ROOT = Path(__file__).parents[1]
MOST_FILES = 20


def test_no_source_folder_has_too_many_files_to_take_in_at_a_glance():
    counts = {
        os.path.relpath(folder, ROOT): len(files)
        for package in ("api", "workers", "convergence")
        for folder, _, files in os.walk(ROOT / package)
        if Path(folder).name != "__pycache__"
    }
    assert "api/cli" in counts
    assert {folder: count for folder, count in counts.items() if count > MOST_FILES} == {}
