"""What a client can ask for. The HTTP API and the local server are two adapters over this."""
