"""What a question gets back: rules as they hold at this table."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from tutor.asking.direct.answering import Worked
from tutor.asking.direct.kinds import Reading
from tutor.draw.render import render
from tutor.engine.explain import Basis
from tutor.engine.own.rule import HOUSE, OwnRule
from tutor.engine.own.wording import read_back
from tutor.engine.rulebook import Ruling
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.play.verdict import name_of_basis
from tutor.spec import rules_of

Refusal = Literal["card", "uncovered", "empty", "too_long", "not_english", "offline"]
LONGEST_QUESTION = 600
_MESSAGES: dict[Refusal | None, str] = {
    None: "",
    "card": (
        "That depends on the card. The rulebook prints no card's text, so go by what yours says."
    ),
    "uncovered": "We found no rule that answers that. The table will have to decide.",
    "empty": "Type a question about the rules.",
    "too_long": f"That is too long. Ask one thing, in at most {LONGEST_QUESTION} characters.",
    "offline": "A first typed question needs a connection. Until then, pick a question below.",
    "not_english": "Sorry, only English is understood here, and too few of those words are known.",
}


@dataclass(frozen=True)
class Answer:
    """One rule. `text` is what holds at this table, and `basis` is what that rests on."""

    rule: str
    title: str
    text: str
    basis: Basis
    section: str = ""  # in the rulebook; a table's written ruling has none
    book: str = ""
    house_rules: tuple[str, ...] = ()
    rulings: tuple[Ruling, ...] = ()  # where the table has not decided otherwise
    enforced: str = ""  # what the engine does, if this is one of the table's own rules
    written: tuple[WrittenRuling, ...] = ()  # this answer itself, or those that amend it
    game: str = field(default="", repr=False, compare=False)

    @property
    def is_written(self) -> bool:
        """Whether it is a table's ruling in words, which nothing enforces."""
        return bool(self.written) and not self.section

    @property
    def amends_a_rule(self) -> bool:
        return self.is_written and self.written[0].amends is not None

    @property
    def basis_name(self) -> str:
        return "Not enforced" if self.is_written else name_of_basis(self.basis, self.asked)

    @property
    def source(self) -> str:
        return f"Rulebook: {self.section}" if self.section else "Written by your table"

    @property
    def asked(self) -> list[Ruling]:
        return [ruling for ruling in self.rulings if ruling.text in self.text]

    @property
    def grounds(self) -> list[tuple[str, str]]:
        """Headed paragraphs for what `text` leaves unsaid, the table's rules first."""
        told = self.text + " ".join(ruling.text for ruling in self.written)
        return [
            *(("House rule:", rule) for rule in self.house_rules if rule not in told),
            *([("Enforced as:", self.enforced)] if self.enforced not in self.text else []),
            *((f"{ruling.heading}.", ruling.reason) for ruling in self.asked),
            *([("The book:", self.book)] if self.book not in self.text else []),
        ]

    @property
    def further(self) -> list[tuple[str, str]]:
        """The other rulings on the same rule."""
        others = (ruling for ruling in self.rulings if ruling not in self.asked)
        return [(f"{r.heading}:", f"{r.text} {r.reason}") for r in others]


@dataclass(frozen=True, repr=False)
class Reply:
    """The best answers first. When it is not `covered`, they are only the nearest topics."""

    CLOSE: ClassVar[str] = "More than one rule could answer that. Which fits your table?"

    question: str
    answers: tuple[Answer, ...] = ()
    declined: Refusal | None = None
    # Matching words misses many a rule, so finding none does not show that there is none.
    by_words_alone: bool = field(default=False, compare=False)
    close: bool = False  # the first two are about as likely
    worked: Worked | None = field(default=None, compare=False)
    perhaps: Reading | None = field(default=None, compare=False)  # too unsure to answer

    @property
    def written(self) -> list[WrittenRuling]:
        """The table's rulings that are among the answers or bear on them, or on the result."""
        found = [ruling for answer in self.answers[:1] for ruling in answer.written]
        found += (answer.written[0] for answer in self.answers if answer.is_written)
        if worked := self.worked:
            found += (one for one in worked.house.rulings if one.amends in worked.rules)
        return list(dict.fromkeys(found))

    @property
    def direct(self) -> Worked | None:
        """The engine's answer, if it has one and no written ruling could overturn it."""
        return self.worked if self.worked and self.worked.answer and not self.written else None

    @property
    def needs(self) -> str | None:
        """The one question whose answer would decide it."""
        return self.worked.needs if self.worked else None

    @property
    def covered(self) -> bool:
        return self.declined is None

    @property
    def message(self) -> str:
        """Why it was declined, in words."""
        if self.by_words_alone and self.declined == "uncovered":
            return "No rule matches those words closely. One of the nearest may still answer it."
        return _MESSAGES[self.declined]

    @property
    def gist(self) -> str:
        """The reply in a sentence, to be read out."""
        if self.worked and self.worked.answer and self.written:
            return (
                f"Your table's ruling may change the answer. Without it: “{self.worked.statement}”"
            )
        if self.worked:
            return self.worked.said
        return self.message or (self.CLOSE if self.close else self.answers[0].text)

    def __repr__(self) -> str:
        rules = ", ".join(answer.rule for answer in self.answers)
        return f"<Reply to {self.question!r} [{rules}] {self.gist}>"

    def html(self) -> str:
        return render("asking/reply.html", reply=self, links=None)


def rule_answer(house: HouseRules, rule_id: str, asked: str | None = None) -> Answer:
    """`asked` is the ruling that the question is about, if it is about one."""
    book, language = rules_of(house.game).rulebook, rules_of(house.game).language
    rule, sentences = book.rules[rule_id], house.sentences()
    changed = [book.options[key] for key in sentences if key in book.options]
    own = [option for option in changed if rule_id in (option.rule, *option.also)]
    rulings = tuple(
        ruling
        for ruling in book.rulings.values()
        if rule_id in (ruling.rule, *ruling.also)
        and not any(o.id == ruling.option or ruling.id in o.also for o in changed)
    )
    ruling = next((ruling for ruling in rulings if ruling.id == asked), None)
    said = [sentences[option.id] for option in own]
    # An option that only picks a reading of the rule leaves the rule itself standing.
    readings = {ruling.option for ruling in book.rulings.values() if not ruling.only_when_cited}
    stands = asked is None and all(option.id in readings for option in own)
    book_text = [rule.text] if stands or not said else []
    bearing = [one for one in house.rules if rule_id in language.bears_on(one)]
    text = " ".join([*said, *([ruling.text] if ruling else book_text)])
    if bearing:
        text += f" But at this table: {' '.join(one.text for one in bearing)}"
    amending = tuple(written for written in house.rulings if written.amends == rule_id)
    return Answer(
        rule_id,
        rule.title,
        text,
        "house_rule" if own or bearing else "ruling" if ruling else "rulebook",
        rule.section,
        rule.text,
        (*said, *(one.text for one in bearing), *(one.text for one in amending)),
        rulings,
        written=amending,
        game=house.game,
    )


def own_answer(house: HouseRules, written: WrittenRuling | OwnRule) -> Answer:
    if isinstance(written, OwnRule):
        reading = read_back(rules_of(house.game).language, written)
        return Answer(
            written.cited, "Your table's rule", written.text, "house_rule", enforced=reading
        )
    amended = rules_of(house.game).rulebook.rules.get(written.amends or "")
    title = f"Your ruling on: {amended.title}" if amended else "Your table's ruling"
    return Answer(
        HOUSE + written.id, title, written.text, "house_rule", written=(written,), game=house.game
    )
