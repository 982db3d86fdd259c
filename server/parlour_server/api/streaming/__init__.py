"""Event streams and long polls over HTTP."""
