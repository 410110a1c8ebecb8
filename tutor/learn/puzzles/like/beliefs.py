"""Likely first-time mistakes in Like. They are model-written, not from a study of players."""

from tutor.games.like import challenge, playing
from tutor.games.like.position import KEYBOARD
from tutor.learn.puzzles.belief import Belief
from tutor.learn.puzzles.like import faults

_COUNTDOWN_STOPS = ("discussion.countdown", "discussion.raising")
_BEFORE_HELP = ("discussion", "discussion.tagged", "discussion.raising", "last_call")

BELIEFS = (
    Belief(
        "tie-to-tagged",
        "like.discussion.result",
        "a tie goes to the Tagged User.",
        "The Troll wins every tie, even with no Likes at all. The Tagged User needs more Likes.",
        {"leading_side": faults.tie_to_tagged},
        unless=lambda options: options.ties_go_to == "tagged",
    ),
    Belief(
        "losers-subtract",
        "like.discussion.result",
        "each Loser on a Wall cancels a Like.",
        "Losers take nothing away. Count only the Likes on each Wall.",
        {"leading_side": faults.losers_worth(-1)},
    ),
    Belief(
        "all-fans-count",
        "like.discussion.result",
        "the Wall with more Fans wins, whichever way up they are.",
        "Only Likes score. One Like beats any number of Losers.",
        {"leading_side": faults.losers_worth(1)},
    ),
    Belief(
        "losers-to-web",
        "like.payout.winners",
        "Losers always go back to the Web.",
        "That happens only at setup. In a Discussion, Losers stay on the Wall and are won too.",
        {"pay_out": faults.paid_without("losers")},
    ),
    Belief(
        "anyone-buys",
        "like.friends.eligible",
        "anyone with enough Fans may buy a Friend.",
        "You may buy only if you Launched at least 1 Fan in this round's Discussion.",
        {"did_not_launch": faults.never},
        unless=lambda options: options.who_may_buy == "anyone",
    ),
    Belief(
        "only-winners-buy",
        "like.friends.eligible",
        "only the winners of the Discussion may buy Friends.",
        "Everyone who Launched in the Discussion may buy, whether they won or lost.",
        {"did_not_launch": faults.did_not_win},
        house_truths={"who_may_buy": "At your table anyone may buy, even after losing."},
    ),
    Belief(
        "one-friend",
        "like.friends.cost",
        "you may buy only one Friend a round.",
        "Buy as many Friends as you can pay for, at 3 Fans each.",
        {"friends_within_reach": faults.one_friend},
        unless=lambda options: options.friends_to_end == 1 and not options.buy_past_goal,
        house_truths={
            "buy_past_goal": "At your table, buy as many as you can pay for, up to the goal.",
            "friend_cost": "Buy all you can pay for. At your table each costs {friend_cost:Fan}.",
        },
    ),
    Belief(
        "poorest-is-troll",
        "like.round.next-troll",
        "the player with the fewest Fans is always the Troll.",
        "Fewest Fans picks only the first Troll. After that, the role moves one seat clockwise.",
        {"next_troll": faults.poorest_player},
    ),
    Belief(
        "may-refuse",
        "like.challenge.accept",
        "a Challenge can be refused.",
        "The Tagged User cannot say no, and must Launch at least 1 Fan.",
        {"fans_to_launch": faults.answer_from(lambda p: 0)},
    ),
    Belief(
        "must-match",
        "like.challenge.accept",
        "the Tagged User must match the Troll's Launch.",
        "There is no matching. One Fan is answer enough, however many the Troll Launched.",
        {"fans_to_launch": faults.answer_from(lambda p: p.live.size(KEYBOARD))},
    ),
    Belief(
        "must-challenge",
        "like.discussion.optional",
        "the Troll has to Challenge someone.",
        "The Troll may skip the Discussion. Then nobody has Launched, so nobody may buy.",
        {"phase_due": faults.no_skipping},
        house_truths={"who_may_buy": "The Troll may skip the Discussion, and open New Friends."},
    ),
    Belief(
        "ally-adds",
        "like.alliance.no-raise",
        "an Ally may add more Fans later.",
        "An Ally Launches once, on joining. Only the Troll and the Tagged User may raise.",
        {"ally_raises": faults.never},
    ),
    Belief(
        "reward-from-own",
        "like.alliance.reward-limit",
        "you may promise an Ally your own Fans.",
        "You can promise only Fans on the other side's Wall, and each of them only once.",
        {"reward_limit": faults.reward_from_supply},
    ),
    Belief(
        "every-promise-binds",
        "like.agreement.not-binding",
        "every promise has to be kept.",
        "Only an Alliance binds. Anyone may break a Gentlemen's Agreement.",
        {"reward_is_unsettled": faults.any_promise_unpaid},
        unless=lambda options: not options.agreements,
    ),
    Belief(
        "no-promise-binds",
        "like.alliance.binding",
        "a winner may refuse to pay an Ally.",
        "An Alliance's reward must be paid. Only a Gentlemen's Agreement may be broken.",
        {"pay_out": faults.paid_without("reward")},
        house_truths={"agreements": "An Alliance's reward must be paid."},
    ),
    Belief(
        "allies-refunded",
        "like.payout.losers",
        "Allies on the losing side get their Fans back.",
        "The losing side loses every Fan that it Launched, its Allies' too.",
        {"pay_out": faults.losing_allies_refunded},
    ),
    Belief(
        "launch-stops-countdown",
        "like.countdown.break",
        "Launching Fans stops the Countdown.",
        "The count runs on through a Launch. Only playing a card stops it.",
        {
            "answer_or_raise": faults.stopping_the_countdown(challenge.answer_or_raise),
            "phase_graph": faults.graph_with("launch", _COUNTDOWN_STOPS),
        },
    ),
    Belief(
        "superpower-stops-countdown",
        "like.countdown.break",
        "using a Superpower stops the Countdown.",
        "Using a Superpower is not playing a card, and only playing a card stops the count.",
        {
            "activate": faults.stopping_the_countdown(playing.activate),
            "phase_graph": faults.graph_with("activate", _COUNTDOWN_STOPS),
        },
    ),
    Belief(
        "last-first",
        "like.declare.order",
        "the last thing declared happens first.",
        "First come, first served. A card declared later waits, and never undoes what came before.",
        {"resolving_order": faults.last_first},
    ),
    Belief(
        "cards-on-my-turn",
        "like.cards.any-time",
        "you may play cards only when it is your turn.",
        "Anyone may play a card at any moment, even in other players' Discussions. "
        "Only New Friends bars cards.",
        {"hand_is_empty": faults.not_my_turn},
    ),
    Belief(
        "cards-always",
        "like.friends.no-cards",
        "cards may be played even while Friends are being bought.",
        "No card but Supermodel may be played in New Friends, so play yours before it opens.",
        {"card_in_new_friends": faults.never},
    ),
    Belief(
        "hands-refill",
        "like.update.draw",
        "you draw until your hand is full.",
        "The Troll draws 2 and everyone else draws 1. Four cards is a limit, not a target.",
        {"cards_due": faults.refill},
        unless=lambda options: options.hand_limit == 1,
        house_truths={
            "hand_limit": "The Troll draws 2 and everyone else draws 1. "
            "Your table's limit of {hand_limit:card} is not a target."
        },
    ),
    Belief(
        "always-four-friends",
        "like.end.trigger",
        "it always takes 4 Friends to end the game.",
        "With 7 or 8 players a third Friend ends the game. With fewer players it takes a fourth.",
        {"goal_reached": faults.four_friends},
        unless=lambda options: options.friends_to_end == 4 or options.timer_only,
        house_truths={"friends_to_end": "At your table the game ends at {friends_to_end:Friend}."},
    ),
    Belief(
        "fan-every-round",
        "like.web.help",
        "everyone gets a free Fan each round.",
        "Help from the Web is only for a player with no Fans at all.",
        {"still_has_fans": faults.never},
    ),
    Belief(
        "fan-at-once",
        "like.web.help",
        "you get a free Fan the moment you run out.",
        "The free Fan waits for Help from the Web, which comes after New Friends.",
        {"phase_graph": faults.graph_with("take_fan", *((s, s) for s in _BEFORE_HELP))},
    ),
)
