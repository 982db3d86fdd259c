"""Requests and responses, written once for blocking and async clients."""
