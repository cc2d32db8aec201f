"""Where a service template and the files that it names are: a folder, a web server or a CSAR.

A file's *key* is its URL, or its path from the folder of the main file or the archive's root.
"""

import io
import posixpath
import re
import urllib.request
import zipfile
import zlib
from http.client import HTTPException
from pathlib import Path
from urllib.parse import urljoin

from convergence.frontends.documents import decode, read_bytes
from convergence.frontends.errors import FrontendError, Place
from convergence.frontends.tosca.limits import FETCH_SECONDS, MAX_BYTES
from convergence.frontends.tosca.source.detection import is_archive

META = "TOSCA-Metadata/TOSCA.meta"


def is_url(name: str) -> bool:
    return name.lower().startswith(("http://", "https://"))


class Package:
    """A file on disk or at a URL, and what is around it."""

    def __init__(self, name: str, content: bytes, max_bytes: int) -> None:
        self.name = name
        self.entry = name if is_url(name) else Path(name).name
        self.opened = [] if is_url(name) else [Path(name)]
        """The files on disk that were read."""
        self._contents = {self.entry: content}
        self._max_bytes = max_bytes

    def label(self, key: str) -> str:
        """The file's name in messages."""
        return key if is_url(key) else str(Path(self.name).parent / key)

    def resolve(self, reference: str, base: str, place: Place) -> str:
        """The key of a file that the file `base` names."""
        if is_url(reference):
            return reference
        if "://" in reference:
            raise FrontendError(f"{reference}: only http and https URLs are read", place)
        if is_url(base):
            return urljoin(base, reference)
        return posixpath.normpath(posixpath.join(posixpath.dirname(base), reference))

    def script(self, reference: str, base: str, place: Place) -> str:
        """As `resolve`, for a file that is named in the result and need not be read."""
        return self.resolve(reference, base, place)

    def read(self, key: str) -> bytes:
        if key not in self._contents:
            self._contents[key] = _fetch(key, self._max_bytes) if is_url(key) else self._open(key)
        return self._contents[key]

    def _open(self, key: str) -> bytes:
        path = Path(self.label(key))
        self.opened.append(path)
        return read_bytes(path)


class Archive(Package):
    """A CSAR. It is read in memory, and nothing in it can name a file outside it."""

    def __init__(self, name: str, content: bytes, max_bytes: int) -> None:
        super().__init__(name, content, max_bytes)
        self._contents.clear()
        place = Place(name)
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(content))
        except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
            raise FrontendError("a CSAR must be a zip archive; this is not one", place) from error
        self._members = {
            self._inside(member.filename.replace("\\", "/"), "", place): member
            for member in self._zip.infolist()
            if not member.is_dir()
        }
        # zipfile reads no more than a member's stated size, so a false size can't beat the limit.
        size = sum(member.file_size for member in self._members.values())
        if size > max_bytes:
            largest = max(self._members.values(), key=lambda member: member.file_size).filename
            message = f"it unpacks to {size:,} bytes (the largest file is {largest})"
            raise FrontendError(f"{message}, past --max-archive-bytes {max_bytes:,}", place)
        self.entry = self._entry()

    def label(self, key: str) -> str:
        return key if is_url(key) else f"{self.name}/{key}"

    def resolve(self, reference: str, base: str, place: Place) -> str:
        if is_url(base) or "://" in reference:
            return super().resolve(reference, base, place)
        return self._inside(reference, base, place)

    def script(self, reference: str, base: str, place: Place) -> str:
        beside = self.resolve(reference, base, place)
        # Many archives name their scripts from the root.
        for key in (beside, posixpath.normpath(reference)):
            if is_url(key) or key in self._members:
                return key
        raise FrontendError(f"{reference} is not in the archive", place)

    def _open(self, key: str) -> bytes:
        place = Place(self.label(key))
        if key not in self._members:
            raise FrontendError("there is no such file in the archive", place)
        try:
            return self._zip.read(self._members[key])
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError) as error:
            raise FrontendError(f"cannot unpack it: {error}", place) from error

    def _entry(self) -> str:
        place = Place(self.label(META))
        # Not YAML: the format is blocks of `Name: value` lines, in which names repeat.
        meta = decode(self.read(META), place.file)
        match = re.search(r"^Entry-Definitions:[ \t]*(\S.*)", meta, re.MULTILINE)
        if not match:
            raise FrontendError("it has no line `Entry-Definitions: FILE`", place)
        return self._inside(match[1].strip().strip("'\""), "", place)

    @staticmethod
    def _inside(reference: str, base: str, place: Place) -> str:
        key = posixpath.normpath(posixpath.join(posixpath.dirname(base), reference))
        if key.split("/")[0] in ("", ".."):
            raise FrontendError(f"the path {reference} leaves the archive", place)
        return key


def open_package(name: str, max_bytes: int = MAX_BYTES) -> Package:
    content = _fetch(name, max_bytes) if is_url(name) else read_bytes(Path(name))
    kind = Archive if is_archive(name, content) else Package
    return kind(name, content, max_bytes)


def _fetch(url: str, max_bytes: int) -> bytes:
    try:
        with urllib.request.urlopen(url, timeout=FETCH_SECONDS) as response:
            content: bytes = response.read(max_bytes + 1)
    except (OSError, HTTPException, ValueError) as error:
        raise FrontendError(f"cannot fetch it: {error}", Place(url)) from error
    if len(content) > max_bytes:
        raise FrontendError(f"it is larger than {max_bytes:,} bytes", Place(url))
    return content
