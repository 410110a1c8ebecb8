"""The next steps of a game of Like, read from the engine's offers."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from tutor.engine.words import counted
from tutor.play.match import Entered, Match, MatchView
from tutor.session.referee.step import NextStep, Offered, Prompt, offers_by_move, one_move
from ..rules.alliances import cards_due

_FITS_A_ROW = 6


def prompts(game: Match) -> Iterator[Prompt]:
    position, offered = game.position, offers_by_move(game)
    match position.phase:
        case "setup":
            yield from _setup(offered)
        case "update":
            yield Prompt("Update", [NextStep("Everyone drew", _everyone_drew, usual=True)])
        case "discussion" if game.now.discussion is None:
            yield _challenge(game, offered)
        case "discussion":
            yield from _discussion(game, offered)
        case "last_call":
            yield from _last_call(game, offered)
        case "new_friends" | "help" | "keyboard":
            yield from _end_of_round(game, offered)


def any_time(game: MatchView) -> list[NextStep]:
    by = game.position.troll or game.players[0]
    return [
        NextStep("Card…", opens={"do": "play", "by": by}),
        NextStep("Superpower…", opens={"do": "activate", "by": by}),
        NextStep("Agreement…", opens={"do": "agree", "by": by}),
        NextStep("Correct…", opens={"do": "adjust", "effects": [{"do": "gain_fans", "who": by}]}),
    ]


def _setup(offered: Offered) -> Iterator[Prompt]:
    for offer in offered["setup_launch"]:
        name, fans = offer.by, offer.choices["fans"][0]
        steps = [NextStep("Enter them…", opens={"do": offer.do, "by": name, "likes": fans})]
        if fans < _FITS_A_ROW:
            steps = []
            for likes in range(fans + 1):
                step = one_move(str(likes), offer.do, name, likes=likes, losers=fans - likes)
                steps.append(replace(step, spoken=f"{name}: {counted(likes, 'Like')}"))
        yield Prompt(f"{name} Launches {counted(fans, 'Fan')}. How many Likes?", steps)
    if offered["setup_launch"]:
        yield Prompt("", [NextStep("Let the app flip them", _app_flips_at_setup)])
    for offer in offered["first_troll"]:
        tied = [one_move(name, offer.do, target=name) for name in offer.choices["target"]]
        yield Prompt("Who is the first Troll?", [*tied, one_move("Draw lots", offer.do)])


def _challenge(game: Match, offered: Offered) -> Prompt:
    troll = game.position.troll
    targets = dict.fromkeys(name for o in offered["challenge"] for name in o.choices["target"])
    challenge = {"do": "challenge", "by": troll}
    steps = [NextStep(f"Tags {name}…", opens=challenge | {"target": name}) for name in targets]
    steps += [one_move("No Challenge", offer.do, offer.by) for offer in offered["next_phase"]]
    return Prompt(f"{troll}, the Troll", steps)


def _discussion(game: Match, offered: Offered) -> Iterator[Prompt]:
    position = game.position
    recruiting: dict[str | None, str] = {}
    for offer in offered["ally"]:
        recruiting.setdefault(offer.by, offer.choices["helper"][0])
    steps = [
        NextStep(f"{by} Launches…", opens={"do": "launch", "by": by})
        for by in dict.fromkeys(offer.by for offer in offered["launch"])
    ]
    steps += [
        NextStep(f"{by} takes an Ally…", opens={"do": "ally", "by": by, "helper": helper})
        for by, helper in recruiting.items()
    ]
    yield Prompt("The Discussion", steps)
    steps = [one_move(f"{o.by} counts down", o.do, o.by) for o in offered["countdown"]]
    if offered["whats_up"] or position.must_answer:
        steps.insert(0, NextStep("“What's up?” “Nothin”", _nothing_is_up))
    steps += [one_move("“Zero!”", offer.do) for offer in offered["countdown_zero"]]
    yield Prompt("Ending it", steps)


def _last_call(game: Match, offered: Offered) -> Iterator[Prompt]:
    for offer in offered["settle"]:
        for helper in offer.choices["helper"]:
            met = one_move("It came true", offer.do, helper=helper, met=True)
            unmet = one_move("It did not", offer.do, helper=helper, met=False)
            yield Prompt(f"The condition on {helper}'s reward", [met, unmet])
    payments = []
    for offer in offered["honor"]:
        amounts = {key: offer.choices[key][-1] for key in ("fans", "cards") if key in offer.choices}
        for partner in offer.choices["with"]:
            move = {"do": "honor", "by": offer.by, "with": partner, **amounts}
            payments.append(NextStep(f"{offer.by} pays {partner}…", opens=move))
    if handovers := _handovers(game):
        yield Prompt("The Allies' reward", handovers)
        yield Prompt("Or another amount", payments)
        return
    yield Prompt("Keeping an Agreement", payments)
    ready = one_move("“New Friends phase?” All say yes", "next_phase", game.position.troll)
    yield Prompt("Last call for cards", [replace(ready, usual=True)])
    ahead, yes = Match(game.setup, game.log), {"do": "next_phase", "by": game.position.troll}
    if ahead.play(**yes) and not payments:
        yield Prompt("All say yes, and", _buying(offers_by_move(ahead), yes))


def _handovers(game: Match) -> list[NextStep]:
    winner, steps = game.position.discussion_winner, []
    for seat, cards in cards_due(game.now).items():
        ally = game.players[seat]
        terms = {"with": ally, "cards": cards}
        if game.judge("honor", winner, **terms):
            label = f"{winner} hands {ally} {counted(cards, 'card')}"
            steps.append(replace(one_move(label, "honor", winner, **terms), usual=True))
    return steps


def _buying(offered: Offered, *first: Entered) -> list[NextStep]:
    """Returns each player's smallest purchase. Its tap makes the moves `first` before it."""

    def step(by: str | None, count: int) -> NextStep:
        label = f"{by} buys {counted(count, 'Friend') if count > 1 else 'a Friend'}"
        return NextStep(label, lambda game: [*first, {"do": "buy", "by": by, "count": count}])

    by_buyer = groupby(offered["buy"], lambda offer: offer.by)
    return [step(by, next(offers).choices["count"][0]) for by, offers in by_buyer]


def _end_of_round(game: Match, offered: Offered) -> Iterator[Prompt]:
    yield Prompt("New Friends", _buying(offered))
    position, steps = game.position, [NextStep("Finish the round", _finish_round, usual=True)]
    steps += [one_move(f"{o.by} takes a Fan", o.do, o.by) for o in offered["take_fan"]]
    onward = (*offered["next_phase"], *offered["pass_keyboard"])
    steps += [one_move("One phase only", offer.do, offer.by) for offer in onward]
    broke = 0 in position.fans.values() and position.phase != "keyboard"
    yield Prompt("Anyone with no Fan takes their free one" if broke else "", steps)


def _app_flips_at_setup(game: Match) -> Iterator[Entered]:
    while waiting := offers_by_move(game)["setup_launch"]:
        yield {"do": "setup_launch", "by": waiting[0].by, "fans": waiting[0].choices["fans"][0]}


def _everyone_drew(game: Match) -> Iterator[Entered]:
    while waiting := offers_by_move(game)["draw"]:
        yield {"do": "draw", "by": waiting[0].by}
    yield {"do": "next_phase", "by": game.position.troll}


def _nothing_is_up(game: Match) -> Iterator[Entered]:
    if not game.position.must_answer:
        yield {"do": "whats_up", "by": offers_by_move(game)["whats_up"][0].by}
    while waiting := game.position.must_answer:
        yield {"do": "nothin", "by": waiting[0]}


def _finish_round(game: Match) -> Iterator[Entered]:
    while (position := game.position).phase not in ("update", "over"):
        if broke := [o for o in offers_by_move(game)["take_fan"] if not position.fans[o.by]]:
            yield {"do": "take_fan", "by": broke[0].by}
        else:
            do = "pass_keyboard" if position.phase == "keyboard" else "next_phase"
            yield {"do": do, "by": position.troll}
