"""Telling Hints from words, and giving each word its Hint, whichever layout it came from."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice
from statistics import median

from parlour_server.decks.errors import UNREADABLE
from parlour_server.decks.files.json_values import as_text
from parlour_server.decks.kinds.headings import is_no_hint, is_topic
from parlour_server.decks.kinds.kind import Entry
from parlour_server.decks.kinds.values import split_items
from parlour_server.decks.notes import Notes, quoted
from parlour_server.decks.options import ReadOptions
from parlour_server.rules.cards import MAX_WORD_LENGTH
from parlour_server.rules.plain_text import word_key

GENERAL_HINT = "Anything"
_WORDS_IN_A_DEFINITION = 4


def repeat(cells: Sequence[str], count: int) -> bool:
    """Whether `count` cards have as few different cells as they would have Hints.

    One repeat is enough in a short table. In a long one, a few duplicate words must not count.
    """
    return len({cell.casefold() for cell in cells}) <= min(0.8 * count, count / 2 + 3)


def may_follow_words(second: Sequence[str], first: Sequence[str]) -> bool:
    """Whether a second column could hold the definitions or the Hints of words in the first."""
    lengths = [max(len(item.split()) for item in split_items(cell) or [""]) for cell in second]
    are_definitions = len(second) > 2 and median(lengths) >= _WORDS_IN_A_DEFINITION
    some_repeat = len({*second}) < min(len(second), len({*first}), 0.75 * len(first) + 2)
    are_topics = sum(map(is_topic, second)) > sum(map(is_topic, first)) + len(second) / 2
    return are_definitions or some_repeat or are_topics


def labels_may_be_words(entries: Iterable[Entry]) -> bool:
    """`Owl: night, hoot`, a word with its forbidden words, has the shape of `Birds: Owl, Wren`.

    Such lists are short, and most of their labels do not read like topics.
    """
    lists = Counter((entry.group, entry.label) for entry in entries if entry.label)
    if len(lists) < 2 or 2 * sum(is_topic(label) for _, label in lists) >= len(lists):
        return False
    return median(lists.values()) <= (12 if len(lists) > 100 else 7)


def labels_as_words(entries: Iterable[Entry]) -> Iterator[Entry]:
    for (group, label), same in groupby(entries, lambda entry: (entry.group, entry.label)):
        for entry in islice(same, 1 if label else None):
            yield Entry(entry.place, {"word": label}, group, "") if label else entry


def with_hints(entries: Iterable[Entry], options: ReadOptions, notes: Notes) -> list[Entry]:
    """A word's own hint comes first, then its label or group, and then the one that was given."""
    entries = [entry for entry in entries if entry.label is None or _is_word(entry, notes)]
    for entry in entries:
        entry.group = entry.label or entry.group
        if options.layout == "list":
            entry.values["hint"] = entry.group = ""
    lacking = [entry for entry in entries if not as_text(entry.values.get("hint")).strip()]
    groups = {entry.group for entry in lacking}
    # One heading may be just a title, and a long one is a comment.
    usable = {name for name in groups if len(name) <= MAX_WORD_LENGTH and not is_no_hint(name)}
    if options.hint and len(usable) < 2:
        usable = set()
    # If other cards have hints, a missing one is a mistake, and is refused.
    general = options.hint or GENERAL_HINT * (len(lacking) == len(entries))
    for entry in lacking:
        entry.values["hint"] = entry.group if entry.group in usable else general
    if usable and not options.layout:
        notes.guess('The name of a group is its Hint. If not, choose the layout "rows" or "list".')
    if options.hint and groups <= usable:
        unused = f"The hint {quoted(options.hint)} is not used, as every word has one."
        notes.warn(f'{unused} To give it to them all, choose the layout "list".')
    elif general and not options.hint and groups - usable:
        notes.guess(f"A word with no Hint gets {quoted(GENERAL_HINT)}. You can give another hint.")
    return entries


def _is_word(listed: Entry, notes: Notes) -> bool:
    """Lists hold rules and remarks too, so what cannot be a word there is only left out."""
    word = listed.values["word"].strip()
    is_long = len(word) > MAX_WORD_LENGTH
    is_word = word.startswith(UNREADABLE) or (not is_long and bool(word_key(word)))
    if word and not is_word:
        why = "is too long for a word" if is_long else "has no letter, digit or emoji"
        notes.warn(f"{listed.place} is left out: {quoted(word)} {why}.")
    return is_word
