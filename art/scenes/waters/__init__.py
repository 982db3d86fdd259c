"""Sea, sky, night, weather and voyages."""
