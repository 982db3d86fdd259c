"""The optional sentence-embedding model, which tells how close two phrases are in meaning."""

import logging
import math
import os
import threading
import time
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

logger = logging.getLogger("parlour_sdk.bots")

_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
_TOKENIZER, _WEIGHTS = "tokenizer.json", "onnx/model_quantized.onnx"
_VARIABLE = "PARLOUR_BOT_MODEL"
_DOWNLOAD_WAIT_SECONDS = 5
_RETRY_SECONDS = 60
_BATCH = 32


class Model:
    """Safe to use from several threads. Calls take turns, each on its caller's thread."""

    def __init__(self, folder: Path) -> None:
        # Turn off onnxruntime's telemetry, which starts on import and stores a device id.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime  # type: ignore[import-untyped]
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        tokenizer, weights = _files_in(folder)
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(128)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
        # Calls that overlap would embed the same phrases, each in memory that is never given back.
        self._running = threading.Lock()
        # The bots' own phrases are embedded once. What people type must not push them out.
        self._embed_phrases = lru_cache(maxsize=512)(self._embed)
        self._embed_text = lru_cache(maxsize=4096)(self._embed)

    def knows(self, word: str) -> bool:
        """Whether this is a common English word."""
        return self._tokenizer.token_to_id(word) is not None

    def similarities(self, text: str, phrases: tuple[str, ...]) -> list[float]:
        """The cosine between the text and each phrase."""
        # Not a matrix product, for which numpy would start threads.
        with self._running:
            cosines = (self._embed_phrases(phrases) * self._embed_text((text,))).sum(axis=1)
        result: list[float] = cosines.tolist()
        return result

    def similarity(self, first: str, second: str) -> float:
        with self._running:
            return float((self._embed_text((first,)) * self._embed_text((second,))).sum())

    def _embed(self, texts: Sequence[str]) -> "NDArray[np.float32]":
        """A quantised model's result depends on its batch, so a batch never mixes two calls."""
        import numpy as np

        tokens = [self._tokenizer.encode(text).ids for text in texts]
        vectors: dict[int, NDArray[np.float32]] = {}
        # Texts of one length need no padding.
        for length in {len(ids) for ids in tokens}:
            alike = [place for place, ids in enumerate(tokens) if len(ids) == length]
            for start in range(0, len(alike), _BATCH):
                batch = alike[start : start + _BATCH]
                ids = np.array([tokens[place] for place in batch], dtype=np.int64)
                given = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
                means = self._session.run(None, given)[0].mean(axis=1)
                units = means / np.linalg.norm(means, axis=1, keepdims=True)
                vectors.update(zip(batch, units, strict=True))
        return np.array([vectors[place] for place in range(len(texts))], dtype=np.float32)


class ModelSource:
    """Loads the model when it is first needed. The log says when the bots are without it."""

    def __init__(self, place: Path | Literal["hub", "off"]) -> None:
        self._place = place
        self._model: Model | None = None
        self._next_try = -math.inf
        self._why_missing: str | None = None
        self._lock = threading.Lock()
        # Wakes the first caller. Its lock also keeps the lines of the log in a true order.
        self._download_ended = threading.Condition()

    @property
    def state(self) -> Literal["loaded", "missing", "off", ""]:
        """Empty until the model is first needed."""
        if self._place == "off":
            return "off"
        return "loaded" if self._model else "missing" if self._why_missing else ""

    def get(self) -> Model | None:
        with self._lock:
            if time.monotonic() >= self._next_try:
                self._next_try = math.inf
                self._start()
        return self._model

    def _start(self) -> None:
        if self._place == "off":
            self._log_missing("it is turned off", logging.INFO)
        elif isinstance(self._place, Path):
            self._load(self._place)
        elif _is_downloaded():
            self._load(download_model())
        else:
            self._start_download()

    def _start_download(self) -> None:
        """A network that never answers must not stop a game, nor keep the program from ending."""
        with self._download_ended:
            threading.Thread(target=self._download, daemon=True).start()
            # Only the first try is waited for: after it, there is a model or a reason.
            has_news = self._download_ended.wait_for(
                lambda: self._model or self._why_missing, _DOWNLOAD_WAIT_SECONDS
            )
            if not has_news:
                self._log_missing("it is still downloading, and will be used once it is here")

    def _download(self) -> None:
        result: Path | Exception
        try:
            result = download_model()
        except Exception as error:  # The hub's errors share no class.
            result = error
        with self._download_ended:
            if isinstance(result, Path):
                self._load(result)
            elif isinstance(result, ImportError):
                self._log_missing(_how_to_install(result))
            else:
                self._next_try = time.monotonic() + _RETRY_SECONDS
                self._log_missing(
                    f"its download failed ({_first_line(result)}), and will be tried again "
                    f"when they need it, at most once in {_RETRY_SECONDS} s"
                )
            self._download_ended.notify()

    def _load(self, folder: Path) -> None:
        try:
            self._model = Model(folder)
        except ImportError as error:
            self._log_missing(_how_to_install(error))
        except Exception as error:  # tokenizers and onnxruntime share no class of error.
            self._log_missing(f"it cannot be loaded from {folder} ({_first_line(error)})")
        else:
            if self._why_missing:
                # At the level of the line that it corrects, so that nobody sees only that one.
                logger.warning("The practice bots now play with their model.")

    def _log_missing(self, reason: str, level: int = logging.WARNING) -> None:
        if reason != self._why_missing:
            self._why_missing = reason
            message = "The practice bots play without their model, and so understand less: %s."
            logger.log(level, message, reason)


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]


def _how_to_install(error: ImportError) -> str:
    return f"{error.name} is missing; install the SDK's extra with pip install './sdk[bots]'"


_source = cache(ModelSource)


def choose_model(model: str | os.PathLike[str] | Literal[False] | None) -> ModelSource:
    """One source for each place, shared by all the players of this process."""
    if model is False:
        return _source("off")
    if model is not None:
        _files_in(Path(model))
        return _source(Path(model).resolve())
    named = os.environ.get(_VARIABLE) or "hub"
    return _source(named if named in ("hub", "off") else Path(named).resolve())


def download_model() -> Path:
    """Put the bots' model in Hugging Face's cache, unless it is there, and give its folder."""
    return _from_hub(offline=_is_downloaded())


def _is_downloaded() -> bool:
    try:
        _from_hub(offline=True)
    except (ImportError, OSError):
        return False
    return True


def _from_hub(*, offline: bool) -> Path:
    from huggingface_hub import hf_hub_download

    _, tokenizer = (
        hf_hub_download(_REPOSITORY, name, revision=_REVISION, local_files_only=offline)
        for name in (_WEIGHTS, _TOKENIZER)
    )
    return Path(tokenizer).parent


def _files_in(folder: Path) -> tuple[Path, Path]:
    names = (_WEIGHTS, "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
    weights = next((folder / name for name in names if (folder / name).is_file()), None)
    if weights is None or not (folder / _TOKENIZER).is_file():
        raise ValueError(f"The folder {folder} must hold {_TOKENIZER} and {_WEIGHTS}.")
    return folder / _TOKENIZER, weights
