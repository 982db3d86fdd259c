"""A game's log, the record that it becomes, and replaying a record."""
