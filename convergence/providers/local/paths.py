"""Properties that go to the operating system."""

import os
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator

from convergence.providers import Text


def _no_nul(text: str) -> str:
    if "\0" in text:
        raise ValueError("the text holds a NUL character")
    return text


def _absolute(path: str) -> str:
    if not Path(path).is_absolute():
        raise ValueError("the path must be absolute, since any worker on the host may act on it")
    return os.path.normpath(path)


SystemText = Annotated[Text, AfterValidator(_no_nul)]
AbsolutePath = Annotated[SystemText, AfterValidator(_absolute)]
