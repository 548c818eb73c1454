"""The files that Python in the browser needs. The same sources always give the same bytes."""

import io
import json
import zipfile
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from chambers import catalogue
from chambers.paths import ASSETS, PACKAGE

_SHIPPED = ("__init__.py", "grading/*.py", "formula/**/*.py", "formula/weighing/*.json", "catalogue/*.py")
_EARLIEST_ZIP_DATE = (1980, 1, 1, 0, 0, 0)


def browser_files(snippets: Path) -> dict[str, bytes]:
    archive = _zipped(tuple(sorted(_sources(snippets))))
    sizes = {"python.zip": len(archive), **_runtime_sizes()}
    return {"python.zip": archive, "python-sizes.json": json.dumps(sizes, sort_keys=True).encode()}


def _sources(snippets: Path) -> Iterator[tuple[str, bytes]]:
    yield f"chambers/catalogue/{catalogue.EXPORT}", _exported(id(catalogue.load()))[0]
    for name, root, patterns in (("chambers", PACKAGE, _SHIPPED), ("snippets", snippets, ("**/*.py",))):
        for file in (file for pattern in patterns for file in root.glob(pattern) if file.is_file()):
            yield f"{name}/{file.relative_to(root).as_posix()}", file.read_bytes()


@lru_cache(maxsize=1)
def _exported(_identity: int) -> tuple[bytes, object]:
    """Written again only for a reloaded catalogue. Holding the old one keeps its id from being reused."""
    return catalogue.export_json().encode(), catalogue.load()


@lru_cache(maxsize=1)  # Under `serve`, most saves change none of these files.
def _zipped(files: tuple[tuple[str, bytes], ...]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files:
            entry = zipfile.ZipInfo(name, _EARLIEST_ZIP_DATE)
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED, compresslevel=3)
    return buffer.getvalue()


def _runtime_sizes() -> dict[str, int]:
    """For the progress bar, and to notice a download that was cut short."""
    names = json.loads((ASSETS / "manifest.json").read_text(encoding="utf-8"))
    public = ASSETS / "public"
    files = {file.name: file for file in (public / names["pyodide/"]).iterdir()}
    files["numpy.whl"] = public / names["numpy.whl"]
    return {name: file.stat().st_size for name, file in files.items()}
