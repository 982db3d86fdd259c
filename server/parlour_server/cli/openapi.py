"""`parlour openapi`."""

import click


@click.command()
def openapi() -> None:
    """Print the OpenAPI document, with every installed game."""
    from parlour_server.api.openapi.document import render
    from parlour_server.sessions.catalog import Catalog

    click.echo(render(Catalog.installed()), nl=False)
