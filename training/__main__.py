import torch

from training.examples import HERE
from training.fit import fit
from training.vectors import write_word_list
from tutor.spec import installed

torch.set_num_threads(1)  # so that every machine adds up in the same order
games = [game for game in installed() if (HERE / game).is_dir()]
write_word_list(games)
fit(games)
