import msgspec

from tutor.lookup.ranker import weights_file
from tutor.lookup.training.corpus import corpus, phrasings, with_chatter
from tutor.lookup.training.fit import fit
from tutor.lookup.training.vectors import word_list
from tutor.lookup.vocabulary import ENGLISH, Vocabulary
from tutor.lookup.words import words
from tutor.spec import installed, rules_of

games = [game for game in installed() if phrasings(game).is_dir()]
texts = [text for game in games for text, _ in with_chatter(corpus(game))]
texts += [said for game in games for term in rules_of(game).rulebook.glossary for said in term.also]
english = word_list({word for text in texts for word in words(text)})
models = {ENGLISH: english, **{weights_file(g): fit(g, Vocabulary(english)) for g in games}}
for path, model in models.items():
    print(f"{path}: {path.write_bytes(msgspec.msgpack.encode(model)):,} bytes")
