"""The API's routes, as Litestar controllers."""
