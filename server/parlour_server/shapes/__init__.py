"""Looking into msgspec's types, and putting its errors into plain sentences."""
