"""The visible sheets of an .xlsx, .ods or .xls workbook, with each cell as it is shown."""

import io
import warnings
import zipfile
from collections.abc import Iterator

from parlour_server.decks import limits
from parlour_server.decks.errors import SAVE_AS, DeckError, require_within
from parlour_server.decks.files.grid import Grid, Row, RowCollector
from parlour_server.decks.files.sheet import UNPACKS_TO_MORE, Sheet

_LAST_ROW = 1_048_576


def is_workbook(data: bytes) -> bool:
    """A zip's directory is at its end, so a workbook is known even if its start is damaged."""
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")) or b"PK\x01\x02" in data


def read_sheets(data: bytes) -> list[Grid]:
    collector, area = RowCollector(), _Area()
    try:
        with warnings.catch_warnings(action="ignore"):
            found = [(s.name, collector.collect(_rows(s, area))) for s in _sheets(data)]
    except (DeckError, MemoryError):
        raise
    except Exception as error:  # The libraries let through whatever a damaged part raises.
        raise DeckError(
            "The file is a damaged spreadsheet (.xlsx, .ods or .xls), has a password, or is no "
            f"spreadsheet at all. {SAVE_AS}"
        ) from error
    return [Grid(_padded(rows), name) for name, rows in found if rows]


def _sheets(data: bytes) -> Iterator[Sheet]:
    """Each format's library is imported only when it is needed."""
    if not data.startswith(b"PK"):
        from parlour_server.decks.files import xls

        yield from xls.sheets(data)
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        _check_archive(archive)
        if "content.xml" in archive.namelist():
            from parlour_server.decks.files import ods

            yield from ods.sheets(archive)
        else:
            from parlour_server.decks.files import xlsx

            yield from xlsx.sheets(data, archive)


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
        require_within(
            tags, limits.MAX_XML_TAGS, "The workbook has more than {most} XML tags. Save it as CSV."
        )
        if b"<!ENTITY" in content.replace(b"\x00", b""):
            raise DeckError(f"The workbook declares XML entities, which are not read. {SAVE_AS}")


class _Area:
    """The cells that were looked at in all sheets, empty or not."""

    cells = 0


def _rows(sheet: Sheet, area: _Area) -> Iterator[Row]:
    """A cell that is merged downwards counts in each of its rows."""
    carried: dict[int, tuple[str, int]] = {}
    for number, cells, *_ in sheet.rows:
        area.cells += len(cells)
        require_within(
            area.cells,
            limits.MAX_SHEET_AREA,
            "Row {row}: the workbook spans more than {most} cells. Delete the empty columns, "
            "or save it as CSV.",
            row=number,
        )
        if number > _LAST_ROW:
            raise ValueError("no sheet has so many rows")
        cells = cells[: max((i + 1 for i, text in enumerate(cells) if text.strip()), default=0)]
        if not cells:
            continue
        for column, (text, last) in carried.items():
            if number <= last:
                cells += [""] * (column + 1 - len(cells))
                cells[column] = text
        for column, last in sheet.merges.get(number, ()):
            if column < len(cells):
                carried[column] = cells[column], last
        yield Row(number, cells)


def _padded(rows: list[Row]) -> list[Row]:
    width = min(max(len(row.cells) for row in rows), limits.MAX_COLUMNS)
    return [Row(row.number, row.cells + [""] * (width - len(row.cells))) for row in rows]
