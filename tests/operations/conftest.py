from tests.faults.conftest import keep, serve  # noqa: F401
