"""Serialises templates, and writes a set of files either completely or not at all."""

import os
from collections.abc import Collection, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import yaml

from convergence.frontends.errors import FrontendError, Place


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _represent_text(dumper: _Dumper, text: str) -> yaml.Node:
    style = "|" if "\n" in text.strip() else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style=style)


_Dumper.add_representer(str, _represent_text)
_Dumper.add_multi_representer(dict, _Dumper.represent_dict)
_Dumper.add_multi_representer(float, _Dumper.represent_float)


def dump(template: Mapping[str, Any]) -> str:
    """YAML in the order given, without anchors, and with scripts as blocks."""
    return yaml.dump(template, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


def write_all(files: Mapping[Path, bytes], *, inputs: Collection[Path]) -> None:
    """Writes every file under a temporary name first, so that a full disk leaves the old ones."""
    protected = {path.resolve() for path in inputs}
    for path in files:
        if path.resolve() in protected:
            raise FrontendError("this is an input; choose another output", Place(str(path)))
        if path.is_dir():
            raise FrontendError("cannot write it: it is a directory", Place(str(path)))
    staged: dict[Path, Path] = {}
    with ExitStack() as cleanup:
        try:
            for path, content in files.items():
                if path.exists() and not path.is_file():  # /dev/stdout, or a pipe
                    path.write_bytes(content)
                    continue
                path.parent.mkdir(parents=True, exist_ok=True)
                draft = path.resolve().with_name(f".{path.name}.{os.getpid()}")
                draft.touch()
                cleanup.callback(draft.unlink, missing_ok=True)
                if path.exists():
                    draft.chmod(path.stat().st_mode)
                draft.write_bytes(content)
                staged[path] = draft
            for path, draft in staged.items():
                draft.replace(path.resolve())
        except OSError as error:
            raise FrontendError(f"cannot write it: {error.strerror}", Place(str(path))) from error
