"""The word list: the pretrained model's own words and pieces, and the words of the examples."""

import re
from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np
import snowballstemmer
from transformers import AutoTokenizer

from training.examples import CHATTER, Situations, phrasings
from training.files import store
from training.network import MODEL, REVISION, pretrained
from tutor.asking.reading.tokens import SELF, STOPS
from tutor.asking.reading.vocabulary import END, START, UNKNOWN, WORDS, slips
from tutor.asking.words import NUMBERS, words
from tutor.spec import rules_of

_KEPT = re.compile(r"(##)?([a-z]+|[0-9]{1,2})")
_STEPS = 6
_TYPO = 8  # how many times commoner a word is than a typo for it


def write_word_list(games: Sequence[str]) -> None:
    parts: list[tuple[str, str | None]] = [(text, None) for text in CHATTER]
    for game in games:
        examples = [*phrasings(game), *Situations(game).sample(Random(0))]
        parts += [part for one in examples for part in one.parts]
        parts += [(said, None) for term in rules_of(game).rulebook.glossary for said in term.also]
    plain = Counter(word for text, fact in parts if fact is None for word in words(text))
    marked = Counter(words(text)[0] for text, fact in parts if fact is not None)
    named = (word for word in marked if word.isalpha() and word not in (*NUMBERS, *SELF))
    # Some names, such as Will, are far more often ordinary words.
    names = {word for word in named if plain[word] < 10 + marked[word] / 4}
    tokenizer = AutoTokenizer.from_pretrained(MODEL, revision=REVISION)
    own = tokenizer.vocab
    # The examples have typos too, which must not pass for words.
    typos = {w for w in plain.keys() - own if any(plain[s] > _TYPO * plain[w] for s in slips(w))}
    spelled = sorted(plain.keys() - names - typos)
    usual = {word: plain[word] for word in spelled if plain[word] > 1}
    kept = filter(_KEPT.fullmatch, {*own, *spelled})
    listed = sorted([*kept, *STOPS, START, END, UNKNOWN])
    table = pretrained().embeddings.word_embeddings.weight.detach().numpy()
    stems = snowballstemmer.stemmer("english").stemWords(listed)
    first: dict[str, int] = {}
    records = []
    for row, (word, stem) in enumerate(zip(listed, stems, strict=True)):
        pieces = [own[word]] if word in own else tokenizer.encode(word, add_special_tokens=False)
        vector = table[pieces].sum(0, keepdims=True) / len(pieces) ** 0.5
        records.append({"vector": vector, "stem": np.uint16(first.setdefault(stem, row))})
    store(
        WORDS, records, _STEPS, words=" ".join(listed), usual=usual, names=" ".join(sorted(names))
    )
