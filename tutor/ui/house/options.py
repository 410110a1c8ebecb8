"""The controls for one house-rule option."""

from collections.abc import Callable
from functools import partial

from tutor.draw.render import render
from tutor.engine.rulebook import Option
from tutor.files import shapes
from tutor.files.house_rules import HouseRules, options
from tutor.session.house.choices import difference
from tutor.spec import rules_of
from tutor.ui.kit import Kit, Widget

Choose = Callable[[str, object], None]


def option_card(
    kit: Kit, house: HouseRules, option: Option, choose: Choose, typed: dict[str, str]
) -> Widget:
    """`typed` holds what is in the text fields and not yet set."""
    ruleset, key = rules_of(house.game), f"option-{option.id}"
    book = getattr(ruleset.book(ruleset.players[0]), option.id)
    chosen, change = house.options.get(option.id), partial(choose, option.id)
    in_force = book if chosen is None else chosen
    if option.values:
        found, values = difference(house.game, option.id), [book, *option.other_than(book)]
        rulings = ruleset.rulebook.rulings.values()
        credits = (ruling.credit for ruling in rulings if ruling.option == option.id)
        text = render(
            "ui/house/choice.html",
            option=option,
            difference=found,
            values=values,
            in_force=in_force,
            usual=next(credits, "The book"),
        )
        taps = {str(n): partial(change, value) for n, value in enumerate(values)}
        return kit.html(key, text, taps=taps)

    shape = options(ruleset).shapes[option.id]
    if isinstance(shape, shapes.Number):
        allowed = range(shape.least, shape.most + 1)
        control = kit.stepper(key, option.title, in_force, allowed, change)
    else:  # a duration, which is too far to step to

        def set_it() -> None:
            change(typed.get(option.id, shown).strip() or None)

        shown = typed.get(option.id, str(chosen or ""))
        type_ = partial(typed.__setitem__, option.id)
        field = kit.text(key, option.title, shown, type_, submit=set_it, placeholder="None")
        control = kit.box(f"{key}-row", [field, kit.button(f"{key}-set", "Set", set_it)], "rt-ask")
    rule, changed = ruleset.rulebook.rules[option.rule], option.id in house.changed()
    note = render("ui/house/number.html", option=option, rule=rule, changed=changed)
    foot = kit.html(f"{key}-note", note, taps={"book": partial(change, None)})
    return kit.box(f"{key}-card", [control, foot], "rt-card rt-option")
