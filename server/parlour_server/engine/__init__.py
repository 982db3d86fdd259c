"""The engine: load a session, apply a change, commit it. It knows nothing of HTTP."""
