from tests.faults.conftest import anyio_backend, keep, serve  # noqa: F401
