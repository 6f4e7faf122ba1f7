"""The images of an import. They wait in a scratch folder, under names that are made here."""

import base64
import binascii
import html
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import unquote

from studybv.exchange.importing.names import digest, slug
from studybv.exchange.importing.source import MB, ImportProblem

MAX_TOTAL_BYTES = 2000 * MB

_SIGNATURES = {
    ".png": rb"\x89PNG",
    ".jpg": rb"\xff\xd8\xff",
    ".gif": rb"GIF8",
    ".webp": rb"RIFF....WEBP",
    ".avif": rb"....ftypavi",
    ".bmp": rb"BM....\0\0\0\0",
    ".tif": rb"II\*\0|MM\0\*",
    ".svg": rb"(?:\xef\xbb\xbf)?\s*(?=<).{0,2000}?<svg",
}
_INLINE = re.compile(r"data:image/[\w.+-]+;base64,")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")


class Images:
    def __init__(self, read: Callable[[str], bytes | None], folder: Path, scratch: Path) -> None:
        self._read = read
        self.folder = folder
        self._scratch = scratch
        self._paths: dict[str, str | None] = {}
        self._total = 0

    def path(self, source: str) -> str | None:
        """What the deck calls the image, or None if the source has no such picture."""
        if source not in self._paths:
            self._paths[source] = self._take(source)
        return self._paths[source]

    def _content(self, source: str) -> bytes | None:
        if inline := _INLINE.match(source):
            try:
                return base64.b64decode(source[inline.end() :].encode())
            except binascii.Error:
                return None
        return self._read(source) or self._read(unquote(html.unescape(source)))

    def _take(self, source: str) -> str | None:
        content = self._content(source) or b""
        self._total += len(content)
        if self._total > MAX_TOTAL_BYTES:
            raise ImportProblem(
                f"its images come to more than {MAX_TOTAL_BYTES // MB} MB; export it in parts"
            )
        for suffix, signature in _SIGNATURES.items():
            if re.match(signature, content, re.DOTALL):
                name = self._free_name(source, suffix, content)
                (self._scratch / name).write_bytes(content)
                return f"{self.folder.name}/{name}"
        return None

    def _free_name(self, source: str, suffix: str, content: bytes) -> str:
        """A name is shared only with an identical file, so no image is ever overwritten."""
        stem = "" if _INLINE.match(source) else slug(unquote(source).rsplit(".", 1)[0])
        hashed = f"{stem or 'image'}-{digest(content)[:8]}"
        for choice in (stem, hashed):
            name = choice + suffix
            there = [path / name for path in (self._scratch, self.folder)]
            if (
                choice
                and not _WINDOWS_DEVICE.fullmatch(choice)
                and all(_is_free_for(path, content) for path in there)
            ):
                return name
        raise ImportProblem(f"{self.folder / name} is in the way; move it aside")

    def used_in(self, deck_text: str) -> list[str]:
        """Names of the images that the deck shows: a card that was left out brings none."""
        shown = set(re.findall(rf"\]\({re.escape(self.folder.name)}/([\w.-]+)\)", deck_text))
        return sorted(path.name for path in self._scratch.iterdir() if path.name in shown)

    @contextmanager
    def placed(self, names: list[str]) -> Iterator[None]:
        """Move the images beside the deck, and take them away again if the block fails."""
        if names and self.folder.is_symlink():
            raise ImportProblem(f"{self.folder} is a link to another folder; move it aside")
        created = bool(names) and not self.folder.exists()
        moved: list[Path] = []
        try:
            if created:
                self.folder.mkdir()
            for name in names:
                if not (self.folder / name).exists():
                    moved.append((self._scratch / name).rename(self.folder / name))
            yield
        except BaseException:
            for path in moved:
                path.unlink()
            if created and self.folder.exists():
                self.folder.rmdir()
            raise


def _is_free_for(path: Path, content: bytes) -> bool:
    if not os.path.lexists(path):
        return True
    return path.is_file() and not path.is_symlink() and path.read_bytes() == content
