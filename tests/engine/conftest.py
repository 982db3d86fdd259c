import asyncio

import pytest

from parlour_server.settings import Settings
from tests.engine.evening import Evening


@pytest.fixture
def run(request, store, tmp_path):
    redis = request.getfixturevalue("redis_server").url if store == "redis" else None
    settings = Settings(redis=redis, redis_prefix=f"{tmp_path.name}:", data=str(tmp_path))

    async def with_evening(test):
        evening = Evening(settings)
        try:
            await test(evening)
        finally:
            await evening.services.store.close()

    return lambda test: asyncio.run(with_evening(test))
