"""All that `parlour serve` does to its whole process. An embedded Parlour uses none of it."""
