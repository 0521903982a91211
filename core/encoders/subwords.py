"""Cutting text into an encoder's subwords."""

import json
import unicodedata
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from threading import Lock

from tokenizers import CompiledTokenizer, Tokenizer


class Subwords:
    """XLM-RoBERTa's vocabulary takes 300 MB in each process, so each script's part is loaded when it is met.

    That changes no result, since a subword cannot match a text that lacks its letters.
    """

    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, Lock()
        self._scripts = {"", "LATIN"}
        self._unmet: set[str] = set()  # the vocabulary's other scripts
        self._tokenizer, self._ids = self._load()
        self.opening, self.closing = self._tokenizer.encode("", padding=None, truncation=None).ids

    def of(self, text: str) -> tuple[list[int], list[str]]:
        """The id and the spelling of each."""
        with self._lock:
            if met := self._unmet.intersection(map(_script, set(unicodedata.normalize("NFKC", text)))):
                self._scripts |= met
                del self._tokenizer  # before the next is built
                self._tokenizer, self._ids = self._load()
            own = self._tokenizer.encode(
                text, add_special_tokens=False, encode_special_tokens=True, padding=None, truncation=None
            ).ids
            return [self._ids[id] for id in own], [self._tokenizer.id_to_token(id) or "" for id in own]

    def _load(self) -> tuple[CompiledTokenizer, Sequence[int]]:
        """The tokenizer, and the encoder's id for each of its own."""
        saved = json.loads(self._path.read_bytes())
        vocabulary = saved["model"]["vocab"]
        if isinstance(vocabulary, dict):  # BERT's, which is small
            return Tokenizer.from_file(str(self._path)).compile(), range(2**31)
        letters = set("".join(subword for subword, _ in vocabulary))
        unmet = {letter for letter in letters if _script(letter) not in self._scripts}
        self._unmet = set(map(_script, unmet))
        rarest = min(score for _, score in vocabulary)  # which sets the score of an unknown letter
        ids = [id for id, (one, score) in enumerate(vocabulary) if unmet.isdisjoint(one) or score == rarest]
        saved["model"]["vocab"] = [vocabulary[id] for id in ids]
        saved["added_tokens"] = [one for one in saved["added_tokens"] if one["id"] in ids[one["id"] :][:1]]
        pruned = json.dumps(saved)
        del saved, vocabulary
        return Tokenizer.from_str(pruned).compile(), ids


@cache
def _script(character: str) -> str:
    return unicodedata.name(character, "").partition(" ")[0] if character.isalpha() else ""
