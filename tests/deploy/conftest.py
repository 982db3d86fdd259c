from tests.faults.conftest import keep  # noqa: F401
