import msgspec

from tutor.lookup.direct.reader import reader_file
from tutor.lookup.ranker import weights_file
from tutor.lookup.training.corpus import corpus, phrasings, situation_files, with_chatter
from tutor.lookup.training.fit import fit
from tutor.lookup.training.fit_reader import fit_readers
from tutor.lookup.training.vectors import word_list
from tutor.lookup.vocabulary import ENGLISH, Vocabulary
from tutor.lookup.words import words
from tutor.spec import installed, rules_of

games = [game for game in installed() if phrasings(game).is_dir()]
texts = [text for game in games for text, _ in with_chatter(corpus(game))]
texts += [said for game in games for term in rules_of(game).rulebook.glossary for said in term.also]
english = word_list({word for text in texts for word in words(text)})
vocabulary = Vocabulary(english)
models = {ENGLISH: english, **{weights_file(game): fit(game, vocabulary) for game in games}}
readers = fit_readers([game for game in games if situation_files(game)], vocabulary)
models |= {reader_file(game): weights for game, weights in readers.items()}
for path, model in models.items():
    print(f"{path}: {path.write_bytes(msgspec.msgpack.encode(model)):,} bytes")
