"""Each game keeps its rules, rulings and options as TOML, which loads far faster than YAML."""

from importlib.resources import files

from tutor.engine.rulebook import Rulebook


def load_rulebook(package: str) -> Rulebook:
    names = ("rules.toml", "rulings.toml", "options.toml")
    return Rulebook(*(files(package).joinpath(name).read_text("utf-8") for name in names))
