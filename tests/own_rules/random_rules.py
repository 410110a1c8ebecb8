"""Random own rules, as a file would state them."""

from tests.helpers import RULESETS
from tutor.engine.own.rule import OwnRule

NAMES = ["Ana", "Ben", "Zed"]  # nobody is called Zed
SIGNS = ["=", "!=", "<", "<=", ">", ">="]


def random_rules(game, rng, count):
    return [random_rule(RULESETS[game].language, rng, f"r{n}") for n in range(count)]


def random_rule(language, rng, name):
    kind = rng.choice(["forbid", "forbid", "after", "after", "waive", "call"])
    moves = [word for word, trigger in language.triggers.items() if trigger.verb]
    on = {
        "forbid": rng.sample(moves[: rng.choice([4, 99])], rng.choice([1, 1, 2])),
        "after": [rng.choice(list(language.triggers))],
        "waive": [rng.choice(list(language.waivers))],
        "call": ["Button"],
    }[kind]
    each = kind == "after" and rng.random() < 0.3
    bare = OwnRule(name, "", kind, tuple(on), each=each)
    facts = [fact for fact in language.facts if not language.lacking(bare, fact)]
    given = [fact for fact in facts if language.facts[fact].read is None]

    def one(sort, lean=False):
        known = [f for f in facts if language.facts[f].sort == sort]
        near = [f for f in known if f in given]
        if lean and near and rng.random() < 0.7:
            return rng.choice(near)
        if sort == "player":
            return rng.choice([*known, *known, *NAMES])
        held = f"{one('player')}.{rng.choice(list(language.holdings))}"
        return rng.choice([rng.choice(known), held]) + rng.choice(["", "", " + 1", " - 1"])

    def comparison():
        sort = rng.choice(["number", "number", "player", "word"])
        if sort == "word":
            fact = rng.choice([f for f in facts if language.facts[f].values])
            return f"{fact} {rng.choice(SIGNS[:2])} {rng.choice(list(language.facts[fact].values))}"
        if sort == "player":
            left = rng.choice([f for f in facts if language.facts[f].sort == sort])
            return f"{left} {rng.choice(SIGNS[:2])} {one(sort)}"
        right = rng.choice([rng.randint(0, 4), one(sort, lean=True)])
        return f"{one(sort, lean=True)} {rng.choice(SIGNS)} {right}"

    def effect():
        do = rng.choice([do for do in language.effects if do != "end_game" or rng.random() < 0.3])
        number = rng.choice([1, 2, one("number")])
        fields = language.effects[do].fields
        return {"do": do} | {k: one("player") if k in ("who", "from") else number for k in fields}

    rule = {"id": name, "text": f"Rule {name} {{by}} [x].", kind: on if on[1:] else on[0]}
    rule["when"] = [comparison() for _ in range(rng.randint(kind == "forbid", 2))]
    if kind in ("after", "call"):
        rule["effects"] = [effect() for _ in range(rng.randint(1, 2))]
    return rule | ({"each": "player"} if each else {})
