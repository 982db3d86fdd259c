"""The JavaScript SDK, in Node.js against a real server. The tests are the *.test.js files here."""

import re
from pathlib import Path

import pytest

from tests.support.processes import BACKEND_KEY, free_port
from tests.support.programs import ROOT, run

IMPORT = f'import {{ Client }} from "{(ROOT / "sdk/js/src/index.js").as_uri()}";'


@pytest.mark.parametrize(
    "file", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda file: file.name
)
def test_in_node(file, any_server):
    variables = {"PARLOUR_URL": any_server.url, "PARLOUR_BACKEND_KEY": BACKEND_KEY}
    report = run("node", "--test-reporter=tap", file, **variables)
    assert re.search(r"^# pass [1-9]", report, re.MULTILINE), report


def script(source):
    return run("node", "--input-type=module", "-e", IMPORT + source).splitlines()


def test_a_wrong_port_is_reported_without_the_usual_retries():
    url = f"http://127.0.0.1:{free_port()}"
    message, retries = script(f"""
        let retries = 0;
        const client = new Client("{url}", {{ onRetry: () => retries++ }});
        await client.games().catch((error) => console.log(`${{error.message}}\\n${{retries}}`));
    """)
    assert message == f"No answer came from {url}." and int(retries) < 5


def test_a_listeners_error_is_reported_and_stops_nothing_else(any_server):
    assert script(f"""
        process.on("uncaughtException", (error) => console.log(error.message));
        const al = await new Client("{any_server.url}").create({{ game: "muse", name: "Al" }});
        const stop = al.on("message", () => {{ throw new Error("Oops"); }});
        const heard = new Promise((resolve) => {{
          const stop = al.on("message", ({{ text }}) => (stop(), setTimeout(resolve, 0, text)));
        }});
        await al.act({{ type: "session.say", text: "Hello" }});
        console.log(await heard);
        stop();
    """) == ["Oops", "Hello"]
