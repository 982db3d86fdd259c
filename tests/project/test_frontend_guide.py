"""The guide's exchanges are a real server's. UPDATE_DOCS=1 captures them again."""

import json
import os
import re
import uuid
from pathlib import Path

from tests.support.seats import Seat, join

GUIDE = Path(__file__).parents[2] / "docs" / "frontends.md"
BLOCK = re.compile(r"(<!-- captured: (\w+) -->\n```http\n)(.*?)(```)", re.DOTALL)
WIDTH = 100


def laid_out(value, indent=0, lead=0):
    """JSON that is broken over lines only where it is too wide."""
    flat = json.dumps(value, ensure_ascii=False)
    if indent + lead + len(flat) < WIDTH or not isinstance(value, dict | list):
        return flat
    keyed = isinstance(value, dict)
    pairs = [(f'"{k}": ', v) for k, v in value.items()] if keyed else [("", v) for v in value]
    lines = (" " * (indent + 2) + key + laid_out(v, indent + 2, len(key)) for key, v in pairs)
    return flat[0] + "\n" + ",\n".join(lines) + "\n" + " " * indent + flat[-1]


def exchange(response, body=None, **cut):
    request = response.request
    lines = [f"{request.method} {request.url.raw_path.decode()}"]
    for name in ("Authorization", "Idempotency-Key", "Content-Type", "Last-Event-ID"):
        if name in request.headers:
            lines.append(f"{name}: {request.headers[name]}")
    if request.method == "POST":
        lines += ["", laid_out(json.loads(request.content))]
    lines += ["", f"HTTP/1.1 {response.status_code} {response.reason_phrase}"]
    lines += ["", body or laid_out(response.json() | cut)]
    text = "\n".join(lines).replace('"…"', "{…}") + "\n"
    return re.sub(r"\b(p[ts]_[\w-]{6})[\w-]+", r"\1…", text)


def capture(server):
    body = {"game": "master_word", "name": "Al", "side": "guide", "options": {"first_card": 1}}
    created = server.http.post("/v1/sessions", json=body)
    al = Seat(server, created.json())
    joined = server.http.post(f"{al.path}/players", json={"name": "Bo"})
    bo, cy = Seat(server, joined.json()), join(server, al.code, "Cy")
    al.act("session.start")
    al.act("master_word.begin")
    viewed = bo.get()
    step = viewed.json()["step"]
    acted = bo.send("master_word.clue", text="Mammal", step=step, key=str(uuid.uuid4()))
    cy.act("session.say", text="Try habitats?", channel="side")
    url, place = f"{bo.path}/events?token={bo.stream_token}", str(viewed.json()["version"])
    with server.http.stream("GET", url, headers={"Last-Event-ID": place}) as streamed:
        lines = streamed.iter_lines()
        events = "\n".join(next(lines) for _ in range(12))
    return {
        "create": exchange(created, view="…"),
        "join": exchange(joined, view="…"),
        "view": exchange(viewed),
        "act": exchange(acted, "{…}"),
        "stream": exchange(streamed, re.sub(r'("status":"playing",).*', r"\1…}", events)),
        "error": exchange(bo.send("master_word.solution", text="Lion")),
    }


def steady(text):
    """Without what differs from one run to the next."""
    text = re.sub(r"p[ts]_[\w-]{6}|(?<=Key: )\S+|(?<=sessions/)\w+|\d{4}-[\d-]+T[\d:.]+Z", "", text)
    return re.sub(r'("code": ?)"[0-9A-Z]{6}"|((?:version|id|ID)"?: ?)\d+', r"\1\2", text)


def test_the_guide_lists_every_type_of_history_entry():
    spec = json.loads((GUIDE.parents[1] / "openapi" / "openapi.json").read_text("utf-8"))
    tables = re.findall(r"^\| `(\w+\.)` \|(.*?)\n\n", GUIDE.read_text("utf-8"), re.M | re.S)
    listed = set()
    for prefix, table in tables:
        first_cells = "".join(re.findall(r"^\| ([^|]*)", table, re.M))
        listed |= {prefix + name for name in re.findall(r"`(\w+)`", first_cells)}
    assert listed == set(spec["components"]["schemas"]["HistoryEntry"]["discriminator"]["mapping"])


def test_the_guides_exchanges_are_what_a_server_says(any_server):
    captured = capture(any_server)
    if os.environ.get("UPDATE_DOCS"):
        updated = BLOCK.sub(lambda m: m[1] + captured[m[2]] + m[4], GUIDE.read_text("utf-8"))
        GUIDE.write_text(updated, "utf-8")
    shown = {block[2]: block[3] for block in BLOCK.finditer(GUIDE.read_text("utf-8"))}
    assert {k: steady(v) for k, v in shown.items()} == {k: steady(v) for k, v in captured.items()}
