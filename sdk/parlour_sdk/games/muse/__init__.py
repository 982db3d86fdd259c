"""Muse."""
