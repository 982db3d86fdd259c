"""The weights in the practice Guide's evidence.py: python -m benchmarks.fit_guide

They are fitted to the development clues. Fit them again after a change to `evidence`.
"""

from functools import cache

import numpy as np

from benchmarks.understanding import CLUES, WORDS, read
from parlour_sdk._language.embedding import Model, download_model
from parlour_sdk._language.english import is_negative
from parlour_sdk.games.master_word.practice.comparisons import comparison
from parlour_sdk.games.master_word.practice.evidence import evidence
from parlour_sdk.games.master_word.practice.guide import recognise
from parlour_sdk.games.master_word.practice.judge import corrected

_evidence = cache(evidence)
_RIDGE = 0.05
# How much a true and a false Clue of each set count. True ones count double, which keeps as many
# of them as possible. Sets that pair each Clue with twelve words are mostly false, and count less.
_IMPORTANCE = {".": (2, 1), "everyday": (2, 1), "general": (2, 0.4), "unknown": (2, 0.3)}


def examples(model: Model | None) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The evidence, the labels and the importance of the Clues that no rule settles."""
    rows, labels, importance = [], [], []
    for folder, (if_true, if_false) in _IMPORTANCE.items():
        for word, typed, label in read(CLUES / "development" / folder / "guide.tsv"):
            topic, thing = recognise(WORDS[word].hint, [word])
            clue = corrected(typed, model)
            stated = topic.stated(clue)
            settled = stated is not None and (thing in stated or model is None)
            if not (settled or is_negative(clue) or comparison(clue)):
                rows.append(_evidence(clue, topic, model)[thing])
                labels.append(label == "yes")
                importance.append(if_true if label == "yes" else if_false)
    return np.array(rows), np.array(labels), np.array(importance)


def logistic_regression(rows: np.ndarray, labels: np.ndarray, importance: np.ndarray) -> np.ndarray:
    weights = np.zeros(rows.shape[1])
    for _ in range(20):  # Newton's method
        odds = 1 / (1 + np.exp(-rows @ weights))
        slope = rows.T @ (importance * (odds - labels)) + _RIDGE * weights
        curvature = (rows.T * importance * odds * (1 - odds)) @ rows + _RIDGE * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, slope)
    return weights


if __name__ == "__main__":
    for name, model in (("_WITHOUT_MODEL", None), ("_WITH_MODEL", Model(download_model()))):
        print(name, "=", tuple(logistic_regression(*examples(model)).round(1).tolist()))
