"""The OpenAPI document, made from the controllers and from msgspec's schemas."""
