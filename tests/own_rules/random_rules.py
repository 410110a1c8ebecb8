"""Random own rules and cards, as a file would state them."""

from tests.helpers import RULESETS
from tutor.engine.own.language import ANY_CALL
from tutor.engine.own.rule import FEWEST_PLAYERS, GROUPS, MOST_PLAYERS, OwnRule
from tutor.files.own_rules import A_CARD, CARD_ACTION, PLAYER_FIELDS

NAMES = ["Ana", "Ben", "Zed"]  # nobody is called Zed
ROLES, COUNTERS = ["child", "red"], ["sips", "stars"]
LABELS = ['"Magpie"', '"Card 0"', '"Card 1"']
SIGNS = ["=", "!=", "<", "<=", ">", ">="]


def random_rules(game, rng, count):
    return [random_rule(RULESETS[game].language, rng, f"r{n}") for n in range(count)]


def random_roles(players, rng):
    return {name: [role for role in ROLES if rng.random() < 0.4] for name in players}


def random_pack(rng, count=6):
    """Cards of Like, with enough Profiles to deal."""
    language, cards = RULESETS["like"].language, []
    for number in range(count):
        parts = _Parts(language, rng, CARD_ACTION)
        card = {"name": f"Card {number}", "copies": 8, "kind": "post" if number % 2 else "profile"}
        if number % 4:
            card["effects"] = parts.effects()
            card["only_when"] = [parts.condition() for _ in range(rng.randint(0, 1))]
        if card["kind"] == "profile":
            card["while_in_play"] = [random_rule(language, rng, "", A_CARD)]
            card["uses_per_round"] = 1
        cards.append(card)
    return {"name": "Random", "cards": cards}


def random_rule(language, rng, name, card=""):
    kinds = ["forbid", "forbid", "after", "after", "waive", "set"]
    kind = rng.choice(kinds if card else [*kinds, "call"])
    moves = [word for word, trigger in language.triggers.items() if trigger.verb]
    numbers = [one for one in language.numbers if one not in (FEWEST_PLAYERS, MOST_PLAYERS)]
    on = {
        "forbid": rng.sample(moves[: rng.choice([4, 99])], rng.choice([1, 1, 2])),
        "after": [rng.choice(list(language.triggers))],
        "waive": [rng.choice(list(language.waivers))],
        "set": [rng.choice(numbers)],
        "call": ["Button"],
    }[kind]
    each = kind == "after" and rng.random() < 0.3
    parts = _Parts(language, rng, OwnRule(name, "", kind, tuple(on), each=each, card=card))
    rule = {} if card else {"id": name, "text": f"Rule {name} {{by}} [x]."}
    rule[kind] = on if on[1:] else on[0]
    rule["when"] = [parts.condition() for _ in range(rng.randint(kind == "forbid", 2))]
    if kind in ("after", "call"):
        rule["effects"] = parts.effects()
    if kind == "set":
        rule["to"] = rng.choice([2, "usual + 1", "usual - 1", f"1 + min(4, {parts.number()})"])
    if kind == "call" and rng.random() < 0.4:
        rule |= {"offer": "may", "when": [*rule["when"], "times_this_round = 0"]}
    return rule | ({"each": "player"} if each else {})


class _Parts:
    """Conditions, numbers and effects that suit one rule."""

    def __init__(self, language, rng, rule):
        self.language, self.rng, self.rule = language, rng, rule
        usable = [f for f in language.facts if not language.lacking(rule, f)]
        self.facts = [fact for fact in usable if fact not in ("p", *GROUPS)]
        self.groups = [fact for fact in usable if fact in GROUPS]
        self.holdings = [h for h in language.holdings if not language.lacking(rule, h, held=True)]

    def fact(self, sort, lean=False):
        known = [f for f in self.facts if self.language.facts[f].sort == sort]
        near = [f for f in known if self.language.facts[f].read is None]
        return self.rng.choice(near if lean and near and self.rng.random() < 0.7 else known or [""])

    def player(self):
        if self.rule.card or self.rng.random() < 0.8:
            return self.fact("player", lean=self.rng.random() < 0.5)
        return self.rng.choice(NAMES)

    def held(self, sort, who=None):
        known = [h for h in self.holdings if self.language.holdings[h].sort == sort]
        if sort == "number":
            scores = [h for h in known if self.language.holdings[h].shown_as]
            known += [*scores * 3, *(f"counters.{name}" for name in COUNTERS)]
        return f"{who or self.player()}.{self.rng.choice(known)}"

    def number(self, lean=False):
        rng, roll = self.rng, self.rng.random()
        if roll < 0.08:
            among = f" if p != {self.player()}" if rng.random() < 0.5 else ""
            return f"{rng.choice(['sum', 'most', 'fewest'])}({self.held('number', 'p')}{among})"
        if roll < 0.12:
            return f"count({self.of_a_player('p')})"
        if roll < 0.2:
            return f"({self.number(lean)} {rng.choice('+-*/')} {rng.choice([2, self.number()])})"
        one = self.fact("number", lean) if rng.random() < 0.5 + lean / 4 else self.held("number")
        return one + rng.choice(["", "", " + 1", " - 1"])

    def of_a_player(self, who):
        rng = self.rng
        role = f"{who}.role {rng.choice(SIGNS[:2])} {rng.choice([*ROLES, f'{self.player()}.role'])}"
        number = f"{self.held('number', who)} {rng.choice(SIGNS)} {rng.randint(0, 3)}"
        return rng.choice([role, number, self.held("truth", who)])

    def condition(self):
        rng, roll = self.rng, self.rng.random()
        if roll < 0.1:
            return f"({self.condition()} {rng.choice(['and', 'or'])} {self.condition()})"
        if roll < 0.15:
            return f"not {self.condition()}"
        if roll < 0.22:
            return f"{rng.choice(['any', 'all'])}({self.of_a_player('p')})"
        if roll < 0.32:
            return self.of_a_player(self.player())
        if roll < 0.38:
            label = self.fact("label")
            named = f"{label} {rng.choice(SIGNS[:2])} {rng.choice(LABELS)}" if label else ""
            return rng.choice([self.fact("truth"), named]) or f"exists({self.player()})"
        return self.comparison()

    def comparison(self):
        rng, facts = self.rng, self.language.facts
        sort = rng.choice(["number", "number", "player", "word"])
        if sort == "word":
            fact = self.fact("word")
            return f"{fact} {rng.choice(SIGNS[:2])} {rng.choice(list(facts[fact].values))}"
        if sort == "player":
            other = self.held("player") if rng.random() < 0.2 else self.player()
            return f"{self.fact('player')} {rng.choice(SIGNS[:2])} {other}"
        right = rng.choice([rng.randint(0, 4), self.number(lean=True)])
        return f"{self.number(lean=True)} {rng.choice(SIGNS)} {right}"

    def effects(self):
        return [self.effect() for _ in range(self.rng.randint(1, 2))]

    def effect(self):
        rng, kinds = self.rng, self.language.effects
        triggers = self.language.triggers_of(self.rule)
        at_a_moment = any(not one.verb and on != ANY_CALL for on, one in triggers.items())
        possible = [do for do in kinds if not (kinds[do].ends_the_round and at_a_moment)]
        do = rng.choice(
            [do for do in possible if do not in ("end_game", "win") or rng.random() < 0.2]
        )
        effect = {"do": do}
        for key in kinds[do].fields:
            if key == "counter":
                effect[key] = rng.choice(COUNTERS)
            elif key in PLAYER_FIELDS:
                is_a_group = key == "who" and rng.random() < 0.15
                effect[key] = rng.choice(self.groups) if is_a_group else self.player()
            else:
                effect[key] = rng.choice([1, 2, f"min(9, {self.number()})"])
        return effect | ({"when": [self.condition()]} if rng.random() < 0.1 else {})
