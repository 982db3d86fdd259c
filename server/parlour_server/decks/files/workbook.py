"""The visible sheets of an .xlsx, .ods or .xls workbook, with each cell as it is shown."""

import io
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator

from parlour_server.decks import limits
from parlour_server.decks.errors import SAVE_AS, DeckError, require_within
from parlour_server.decks.files import ods
from parlour_server.decks.files.grid import Grid, Row, grids_of
from parlour_server.decks.files.sheet import UNPACKS_TO_MORE, Sheet

_LAST_ROW = 1_048_576


def is_workbook(data: bytes) -> bool:
    """A zip's directory is at its end, so a workbook is known even if its start is damaged."""
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")) or b"PK\x01\x02" in data


def read_sheets(data: bytes) -> list[Grid]:
    try:
        with warnings.catch_warnings(action="ignore"):
            area = Counter[str]()
            grids = grids_of((sheet.name, _rows(sheet, area)) for sheet in _sheets(data))
    except (DeckError, MemoryError):
        raise
    except Exception as error:  # The libraries let through whatever a damaged part raises.
        raise DeckError(
            "The file is a damaged spreadsheet (.xlsx, .ods or .xls), has a password, or is no "
            f"spreadsheet at all. {SAVE_AS}"
        ) from error
    for grid in grids:  # Rows are of one width, as when a spreadsheet saves them as CSV.
        width = min(max(len(row.cells) for row in grid.rows), limits.MAX_COLUMNS)
        for row in grid.rows:
            row.cells.extend([""] * (width - len(row.cells)))
    return grids


def _sheets(data: bytes) -> Iterator[Sheet]:
    """Excel's libraries are slow to import, so each is imported only when it is needed."""
    if not data.startswith(b"PK"):
        from parlour_server.decks.files import xls

        return xls.sheets(data)
    _check_archive(archive := zipfile.ZipFile(io.BytesIO(data)))
    if "content.xml" in archive.namelist():
        return ods.sheets(archive)
    from parlour_server.decks.files import xlsx

    return xlsx.sheets(data, archive)


def _check_archive(archive: zipfile.ZipFile) -> None:
    parts = archive.infolist()
    require_within(len(parts), limits.MAX_ARCHIVE_PARTS, "The workbook has more than {most} parts.")
    unpacked = sum(part.file_size for part in parts)
    require_within(unpacked, limits.MAX_UNPACKED_BYTES, UNPACKS_TO_MORE)
    tags = 0
    for part in parts:
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile("no spreadsheet packs its parts this way")
        # A sized read unpacks no more than the part declares, even if that is false.
        with archive.open(part) as stream:
            content = stream.read(part.file_size + 1)
        tags += content.count(b"<")
        detail = "The workbook has more than {most} XML tags. Save it as CSV."
        require_within(tags, limits.MAX_XML_TAGS, detail)
        if b"<!ENTITY" in content.replace(b"\x00", b""):
            raise DeckError(f"The workbook declares XML entities, which are not read. {SAVE_AS}")


def _rows(sheet: Sheet, area: Counter[str]) -> Iterator[Row]:
    """A cell that is merged downwards counts in each of its rows."""
    carried: dict[int, tuple[str, int]] = {}
    for number, cells in sheet.rows:
        area["cells"] += len(cells)  # In all sheets, empty or not.
        detail = "Row {row}: the workbook spans more than {most} cells. Delete its empty columns."
        require_within(area["cells"], limits.MAX_SHEET_AREA, detail, row=number)
        if number > _LAST_ROW:
            raise ValueError("no sheet has so many rows")
        cells = cells[: max((i + 1 for i, text in enumerate(cells) if text.strip()), default=0)]
        if not cells:
            continue
        for column, (text, last) in carried.items():
            if number <= last:
                cells += [""] * (column + 1 - len(cells))
                cells[column] = text
        for column, text in enumerate(cells):
            if (number, column) in sheet.merges:
                carried[column] = text, sheet.merges[number, column]
        yield Row(number, cells)
