import json

import pytest

from tests.contract import document


@pytest.fixture
def spec(tmp_path):
    """The document less two fields. To a client made from it, a later release has added them."""
    older = document.load()
    for name, field in [("MasterWordView", "seeded"), ("Player", "vacant")]:
        schema = older["components"]["schemas"][name]
        del schema["properties"][field]
        schema["required"].remove(field)
    file = tmp_path / "openapi.json"
    file.write_text(json.dumps(older))
    return file
