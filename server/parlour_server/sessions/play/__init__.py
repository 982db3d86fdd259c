"""Playing one game: its options, its transitions, its log and its replay."""
