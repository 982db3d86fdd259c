"""From a file's bytes to rows or values, for each file format."""
