"""Deck files as different programs write them."""

import csv
import io
import json
import zipfile
from xml.sax.saxutils import escape

import openpyxl
import xlwt
import yaml

from parlour_server.decks import reading
from parlour_server.decks.kinds.built_in import BUILT_IN
from parlour_server.decks.options import NO_OPTIONS
from parlour_server.rules.cards import ClueRule, Inspiration, Picture, WordCard

TABLES = {
    "words": [
        ["hint", "word", "aliases"],
        ["Animal", "Tiger", "Tigers|Tigress"],
        ["Food, sweet", "Crème brûlée", ""],
        ["Spy", "007", "Bond"],
        ["Short", "NA", ""],
        ["Logic", "TRUE", ""],
        ["Fish", '"Flying" fish', ""],
    ],
    "pictures": [
        ["image", "description"],
        ["https://example.org/a.png", "A whale, with a lighthouse"],
        ["http://example.org/w_1,h_2/b.png?x=1;y=2", "A café; it is “closed”"],
    ],
    "inspirations": [
        ["text", "form", "example", "rule"],
        ["Name a café, or a bar", "typed", "NA", ""],
        ["Hum a tune", "performed", "", ""],
        ["Say two words", "typed", "Deep sleep", "words 2"],
        ["Give a number", "typed", "007", "number"],
    ],
}
CARDS = {
    "words": [
        WordCard("Animal", "Tiger", ("Tigers", "Tigress")),
        WordCard("Food, sweet", "Crème brûlée", ()),
        WordCard("Spy", "007", ("Bond",)),
        WordCard("Short", "NA", ()),
        WordCard("Logic", "TRUE", ()),
        WordCard("Fish", '"Flying" fish', ()),
    ],
    "pictures": [Picture(f"m{n}", *row) for n, row in enumerate(TABLES["pictures"][1:], 1)],
    "inspirations": [
        Inspiration("i1", "Name a café, or a bar", "typed", "NA", None),
        Inspiration("i2", "Hum a tune", "performed", None, None),
        Inspiration("i3", "Say two words", "typed", "Deep sleep", ClueRule("words", 2)),
        Inspiration("i4", "Give a number", "typed", "007", ClueRule("number", None)),
    ],
}


def read_deck(data, kind, options=NO_OPTIONS):
    kind = BUILT_IN.get(kind, kind)
    return reading.draft_deck(data, kind, options).finish(kind)


def as_text(rows, separator=",", ending="\r\n", **options):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=ending, **options).writerows(rows)
    return out.getvalue()


def as_csv(rows, separator=",", **options):
    return as_text(rows, separator, **options).encode()


def as_objects(rows):
    return [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]


def as_json(value):
    return json.dumps(value).encode()


def as_xlsx(rows, change=None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    if change:
        change(book)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def as_yaml(value):
    return yaml.safe_dump(value, allow_unicode=True, sort_keys=False).encode()


def as_markdown(rows):
    lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]]).encode()


def as_sheets(**sheets):
    def fill(book):
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)

    return as_xlsx([], fill)


def as_xls(rows, change=None):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet1")
    for r, row in enumerate(rows):
        for c, value in enumerate(row):
            sheet.write(r, c, value)
    if change:
        change(book)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def ods_row(cells, repeats=1, cell_attributes=""):
    inner = "".join(
        f"<table:table-cell {cell_attributes}><text:p>{escape(cell)}</text:p></table:table-cell>"
        for cell in cells
    )
    return f'<table:table-row table:number-rows-repeated="{repeats}">{inner}</table:table-row>'


def as_ods(rows, more_xml=""):
    names = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr(
            "content.xml",
            f"<office:document-content {names}><office:body><office:spreadsheet>"
            f'<table:table table:name="Sheet1">{"".join(map(ods_row, rows))}{more_xml}'
            "</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    return out.getvalue()


def with_sheet(workbook, change):
    """The workbook with its first sheet's XML rewritten."""
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook)) as old,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for name in old.namelist():
            content = old.read(name)
            new.writestr(
                name, change(content) if name.endswith(("sheet1.xml", "content.xml")) else content
            )
    return out.getvalue()


def many_words(count):
    return [["hint", "word"], *([f"Hint {n % 30}", f"Word {n}"] for n in range(count))]
