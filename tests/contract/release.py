"""Record what a release promises: `python -m tests.contract.release`."""

import json

import click

from parlour_server.api.openapi.document import render
from parlour_server.cli import main
from parlour_server.sessions.catalog import Catalog
from tests.contract import document, names, spec_breaks, stores

_BASELINES = document.ROOT / "tests" / "contract" / "baselines"
SPEC_BASELINE = _BASELINES / "openapi.json"
CLI_BASELINE = _BASELINES / "cli.json"
SDK_BASELINE = _BASELINES / "sdk.json"
PLUGIN_BASELINE = _BASELINES / "plugins.json"


def _by_line(facts):
    lines = (f"{json.dumps(name)}: {json.dumps(facts[name])}" for name in sorted(facts))
    return "{\n" + ",\n".join(lines) + "\n}\n"


@click.command()
@click.option(
    "--unreleased",
    is_flag=True,
    help="Nobody has the baselines' release: accept breaks, and make this format's stores anew.",
)
def release(unreleased):
    """Refresh the OpenAPI document and the baselines, and save stores of a format that has none."""
    current = render(Catalog.installed()).decode()
    baselines = [
        (SPEC_BASELINE, current, spec_breaks.breaks),
        (CLI_BASELINE, _by_line(names.of_command(main)), names.breaks),
        (SDK_BASELINE, _by_line(names.of_sdk()), names.breaks),
        (PLUGIN_BASELINE, _by_line(names.of_plugin_api()), names.breaks),
    ]
    found = [
        each
        for file, text, breaks in baselines
        if file.exists()
        for each in breaks(json.loads(file.read_text(encoding="utf-8")), json.loads(text))
    ]
    for each in found:
        click.echo(f"Break: {each}")
    if found and not unreleased:
        raise click.ClickException("Nothing was written, because these changes break clients.")
    _BASELINES.mkdir(exist_ok=True)
    for file, text, *_ in (*baselines, (document.FILE, current)):
        file.write_bytes(text.encode())
    if unreleased or not stores.CURRENT.exists():
        click.echo("Saving stores. It takes over a minute, for a claim and a timer to fall due.")
        stores.save(stores.CURRENT)


if __name__ == "__main__":
    release()
