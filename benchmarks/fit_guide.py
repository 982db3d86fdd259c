"""The weights in the practice Guide's judge.py: python -m benchmarks.fit_guide

They are fitted to the development clues. Fit them again after a change to `evidence`.
"""

import numpy as np

from benchmarks.understanding import CLUES, WORDS, read
from parlour_sdk._language.embedding import Model, download_model
from parlour_sdk._language.english import is_negative
from parlour_sdk.games.master_word.practice.comparisons import comparison
from parlour_sdk.games.master_word.practice.guide import recognise
from parlour_sdk.games.master_word.practice.judge import corrected, evidence

_RIDGE = 0.05


def examples(model: Model | None) -> tuple[np.ndarray, np.ndarray]:
    """The evidence and the labels of the Clues that no rule settles."""
    rows, labels = [], []
    for word, typed, label in read(CLUES / "development" / "guide.tsv"):
        topic, thing = recognise(WORDS[word].hint, [word])
        clue = corrected(typed, model)
        stated = topic.stated(clue)
        settled = stated is not None and (thing in stated or model is None)
        if not (settled or is_negative(clue) or comparison(clue)):
            rows.append(evidence(clue, topic, model)[thing])
            labels.append(label == "yes")
    return np.array(rows), np.array(labels)


def logistic_regression(rows: np.ndarray, labels: np.ndarray) -> np.ndarray:
    weights = np.zeros(rows.shape[1])
    for _ in range(20):  # Newton's method
        odds = 1 / (1 + np.exp(-rows @ weights))
        curvature = (rows.T * odds * (1 - odds)) @ rows + _RIDGE * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, rows.T @ (odds - labels) + _RIDGE * weights)
    return weights


if __name__ == "__main__":
    for name, model in (("_BY_WORDS", None), ("_BY_MEANING", Model(download_model()))):
        print(name, "=", tuple(logistic_regression(*examples(model)).round(1).tolist()))
