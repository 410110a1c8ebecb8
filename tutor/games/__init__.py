"""The games. A new one is a folder here that builds a Ruleset, and a line below."""

from tutor.games import like, phones

RULESETS = {ruleset.key: ruleset for ruleset in (like.RULESET, phones.RULESET)}
