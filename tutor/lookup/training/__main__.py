from pathlib import Path

import msgspec

from tutor.games import RULESETS
from tutor.lookup.glossary import glossary
from tutor.lookup.training.corpus import corpus, with_chatter
from tutor.lookup.training.fit import fit
from tutor.lookup.training.vectors import word_list
from tutor.lookup.vocabulary import Vocabulary
from tutor.lookup.words import words

texts = [text for game in RULESETS for text, _ in with_chatter(corpus(game))]
texts += [said for game in RULESETS for term in glossary(game) for said in term.also]
english = word_list({word for text in texts for word in words(text)})
models = {"english": english, **{game: fit(game, Vocabulary(english)) for game in RULESETS}}
for name, model in models.items():
    path = Path(__file__).parent.parent / "models" / f"{name}.msgpack"
    print(f"{path.name}: {path.write_bytes(msgspec.msgpack.encode(model)):,} bytes")
