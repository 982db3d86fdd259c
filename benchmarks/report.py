"""Figures as Markdown tables."""

from collections.abc import Iterable, Sequence
from statistics import median


def spread(values: Iterable[float], digits: int = 2) -> str:
    """The median, then the least and the greatest."""
    ordered = sorted(values)
    return f"{median(ordered):.{digits}f} ({ordered[0]:.{digits}f}–{ordered[-1]:.{digits}f})"


def print_table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n| {' | '.join(head)} |\n|{'---|' * len(head)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
