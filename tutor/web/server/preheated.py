"""Imported once, by the process that kernels are forked from: what is done here, they share."""

import gc
from importlib import import_module

from tutor.draw.render import compile_templates
from tutor.files.house_rules import HouseRules
from tutor.files.packs import practice_pack
from tutor.games import RULESETS
from tutor.learn.catalogue import course, open_lesson
from tutor.lookup.ask import reply
from tutor.lookup.examples import examples

# multiprocessing has each child import the command's own module again.
for module in ("tutor.cli.app", "tutor.ui", "tutor.web.server.forking"):
    import_module(module)
compile_templates()
for game, ruleset in RULESETS.items():
    practice_pack(ruleset)
    examples(game)
    reply("who wins", HouseRules(game))
    for listing in course(game):
        open_lesson(listing.path)
# The collector would otherwise write to every object, and so unshare its page.
gc.freeze()
