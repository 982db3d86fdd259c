"""How well the practice bots understand clues: python -m benchmarks.understanding [FOLDER]

FOLDER holds guide.tsv, artist.tsv or both, in the form of benchmarks/clues, which is the default.
Only totals are printed, so that a held-out set stays unseen.
"""

import csv
import math
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import mean

from parlour_sdk._language.embedding import ModelSource, choose_model, download_model
from parlour_sdk.games.master_word.practice import guide
from parlour_sdk.games.master_word.practice.judge import judge
from parlour_sdk.games.muse.practice.player import likeliest
from parlour_sdk.models import Picture
from parlour_server.games.master_word import MasterWord
from parlour_server.games.muse import Muse

CLUES = Path(__file__).parent / "clues"
TABLES_FOR_EACH_CLUE = 20

WORDS = {card.word: card for card in MasterWord().built_in_decks()[0].cards}
PICTURES = {
    Path(card.image).name: Picture(card.id, card.image, card.description)
    for card in Muse().built_in_decks()[0].cards
}


def read(file: Path) -> list[list[str]]:
    with file.open(encoding="utf-8", newline="") as lines:
        return list(csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


def odds(word: str, clue: str, source: ModelSource) -> float | None:
    card = WORDS[word]
    topic, thing = guide.recognise(card.hint, [card.word, *card.aliases])
    return judge(clue, topic, source)[thing]


def table_with(name: str, chance: Random) -> list[Picture]:
    """The picture, then five others."""
    others = [picture for other, picture in PICTURES.items() if other != name]
    return [PICTURES[name], *chance.sample(others, 5)]


def share_found(name: str, clue: str, source: ModelSource, tables: int) -> float:
    chance = Random(f"{name} {clue}")
    dealt = (table_with(name, chance) for _ in range(tables))
    return mean(likeliest(clue, table, chance, source) is table[0] for table in dealt)


def with_margin(scores: Sequence[float]) -> str:
    share = mean(scores)
    margin = 1.96 * math.sqrt(share * (1 - share) / len(scores))
    return f"{share:.1%} ± {margin:.1%} of {len(scores)}"


def guide_summary(rows: Sequence[Sequence[str]], source: ModelSource) -> str:
    judged = [(guide.earns_token(odds(word, clue, source)), label) for word, clue, label in rows]
    errors = {
        "true Clues got no token": [not token for token, label in judged if label == "yes"],
        "false Clues got one": [token for token, label in judged if label == "no"],
    }
    return "; ".join(f"{with_margin(wrong)} {kind}" for kind, wrong in errors.items() if wrong)


def artist_summary(rows: Sequence[Sequence[str]], source: ModelSource) -> str:
    shares = [share_found(name, clue, source, TABLES_FOR_EACH_CLUE) for name, clue in rows]
    return f"{with_margin(shares)} clues led to the picture"


def main(folder: Path) -> None:
    sources = {"with the model": choose_model(download_model()), "without": choose_model(False)}
    for role, summary in (("guide", guide_summary), ("artist", artist_summary)):
        if (file := folder / f"{role}.tsv").exists():
            for label, source in sources.items():
                print(f"{role}, {label}: {summary(read(file), source)}", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else CLUES)
