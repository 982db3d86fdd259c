"""Finding the cards in a file's rows or values, however they are arranged."""
