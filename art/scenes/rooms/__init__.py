"""Interiors, objects, towns, machines, music and food."""
