"""The bytes that a browser fetches of the built-in pictures and the web client."""

from pathlib import Path

import parlour_server
from benchmarks.report import print_table
from tests.support.processes import Server

_WEB = Path(parlour_server.__file__).parent / "web"


def measure() -> None:
    with Server() as server:
        cards = server.http.get("/v1/decks/parlour-masterpieces").json()["cards"]
        code = [file for folder in ("js", "css") for file in (_WEB / folder).rglob("*.*s")]
        groups = {
            f"all {len(cards)} pictures": [card["image"] for card in cards],
            "the client's own scripts and styles": [f"/{f.relative_to(_WEB)}" for f in code],
        }
        rows = [
            [title, *(_kilobytes(server, urls, coding) for coding in ("identity", "gzip"))]
            for title, urls in groups.items()
        ]
    print_table(["files", "plain, kB", "as sent to a browser, kB"], rows)


def _kilobytes(server: Server, urls: list[str], coding: str) -> int:
    replies = (server.http.get(url, headers={"Accept-Encoding": coding}) for url in urls)
    return round(sum(each.raise_for_status().num_bytes_downloaded for each in replies) / 1000)
