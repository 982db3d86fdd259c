import pytest

from parlour_sdk import Client
from parlour_sdk._language.embedding import choose_model, download_model
from tests.support.processes import missing_program


@pytest.fixture
def client():
    return Client.local()


@pytest.fixture(scope="session")
def model_folder():
    try:
        return download_model()
    except Exception as error:
        missing_program(f"the bots' model cannot be downloaded: {error}")


@pytest.fixture(scope="session")
def with_model(model_folder):
    return choose_model(model_folder)


@pytest.fixture(params=["with the model", "without"])
def source(request):
    """A test that takes this runs with the model and without."""
    if request.param == "without":
        return choose_model(False)
    return request.getfixturevalue("with_model")


@pytest.fixture
def remote(any_server):
    with Client(any_server.url) as client:
        yield client
