import torch

from training.examples import HERE
from training.fit import fit
from training.vocabulary import write_word_list
from tutor.spec import installed

torch.set_num_threads(1)  # each part of a batch has a thread of its own, which is quicker
games = [game for game in installed() if (HERE / game).is_dir()]
write_word_list(games)
fit(games)
