"""The guide's exchanges are a real server's. UPDATE_DOCS=1 captures them again."""

import json
import os
import re
import uuid
from pathlib import Path

from tests.support.seats import Seat, join

GUIDE = Path(__file__).parents[2] / "docs" / "frontends/api.md"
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
    for name in ("Authorization", "Idempotency-Key", "Content-Type"):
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
    bo, _ = (join(server, al.code, name) for name in ("Bo", "Cy"))
    al.act("session.start")
    al.act("master_word.begin")
    step = bo.view()["step"]
    acted = bo.send("master_word.clue", text="Mammal", step=step, key=str(uuid.uuid4()))
    return {
        "create": exchange(created, view="…"),
        "act": exchange(acted, "{…}"),
        "error": exchange(bo.send("master_word.solution", text="Lion")),
    }


def steady(text):
    """Without what differs from one run to the next."""
    text = re.sub(r"p[ts]_[\w-]{6}|(?<=Key: )\S+|(?<=sessions/)\w+|\d{4}-[\d-]+T[\d:.]+Z", "", text)
    return re.sub(r'("code": ?)"[0-9A-Z]{6}"', r"\1", text)


def test_the_guides_exchanges_are_what_a_server_says(any_server):
    captured = capture(any_server)
    if os.environ.get("UPDATE_DOCS"):
        updated = BLOCK.sub(lambda m: m[1] + captured[m[2]] + m[4], GUIDE.read_text("utf-8"))
        GUIDE.write_text(updated, "utf-8")
    shown = {block[2]: block[3] for block in BLOCK.finditer(GUIDE.read_text("utf-8"))}
    assert {k: steady(v) for k, v in shown.items()} == {k: steady(v) for k, v in captured.items()}
