"""Following game sessions for their streams and long polls."""
