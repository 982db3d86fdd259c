"""Views as JSON, and the patches from one to the next."""
