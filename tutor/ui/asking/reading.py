"""A question as we read it, with a control for its kind and for each fact."""

from collections.abc import Callable

from tutor.asking.direct.answering import Worked
from tutor.asking.direct.facts import Stated
from tutor.asking.direct.kinds import Reading, kinds_of
from tutor.asking.direct.questions import questions_of
from tutor.draw.render import render
from tutor.situation.situation import Control
from tutor.ui.kit import Kit, Widget


def reading_card(kit: Kit, worked: Worked, change: Callable[[Reading], object]) -> Widget:
    game, reading = worked.house.game, worked.reading
    live, latest = questions_of(game).live, reading
    kinds = [
        (text, heading)
        for heading, text in kinds_of(game).questions.items()
        if not worked.game or Reading(heading).kind in live
    ]

    def ask(heading: str) -> None:
        change(Reading(heading, reading.facts))

    asks = [
        kit.html("asks", render("ui/asking/asks.html", worked=worked)),
        kit.select("kind", "The question", kinds, reading.heading, ask),
    ]

    def field(number: int, control: Control) -> Widget:
        def set_to(text: str) -> None:
            # Typing draws nothing afresh, so each change builds on the last.
            nonlocal latest
            players = worked.game.players if worked.game else ()
            latest = Stated(latest, worked.house, players).changed(control, text)
            change(latest)

        key = f"fact-{number}"
        label = f"{control.label} (assumed)" if control.assumed else control.label
        if control.options:
            options = [(text, value) for value, text in control.options.items()]
            widget = kit.select(key, label, options, control.value, set_to)
        else:
            typed = reading.facts.get(control.fact, "")
            hint = "Type, then Enter"
            widget = kit.text(key, label, typed, set_to, submit=lambda: None, placeholder=hint)
        style = "" if control.options else "rt-across"
        if worked.missing and control.fact == worked.missing.key:
            style += " rt-needed"
        return kit.box(f"{key}-box", [widget], style)

    fields = [field(*one) for one in enumerate(worked.controls)]
    parts = [
        kit.box("asks-box", asks, "rt-asks"),
        kit.box("facts", fields, "rt-facts") if fields else None,
    ]
    return kit.box("reading", parts, "rt-as-read")
