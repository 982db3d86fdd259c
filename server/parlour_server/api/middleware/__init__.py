"""ASGI middleware. It wraps Parlour's own routes, and none of a host application's."""
