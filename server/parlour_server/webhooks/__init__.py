"""Telling a back end what happens in its managed sessions."""
