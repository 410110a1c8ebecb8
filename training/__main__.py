import msgspec

from training.corpus import corpus, phrasings, situation_files, with_chatter
from training.fit import fit
from training.fit_reader import fit_readers
from training.vectors import word_list
from tutor.asking.direct.reader import reader_file
from tutor.asking.ranker import weights_file
from tutor.asking.vocabulary import ENGLISH, Vocabulary
from tutor.asking.words import words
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
