import json
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tutor
from tests.asking.measure import HELD_OUT, held_out, lines_of, measure, measure_written
from tests.helpers import HOSTILE_NAMES, ROOT, RULESETS, run
from training.examples import Situations, digest, phrasings
from tutor.asking.answer import rule_answer
from tutor.asking.ask import reply, reply_to
from tutor.asking.direct.answering import Worked
from tutor.asking.examples import example_of, examples
from tutor.asking.reading.reader import reader
from tutor.asking.words import words
from tutor.files.house_rules import HouseRules, WrittenRuling, load_house_rules
from tutor.scenario.scenario import load_scenario

CLUB = """
game: like
options: {friend_cost: 2}
rulings:
  - {id: no-phones, text: Anyone who answers a call during a Discussion loses a Fan.}
  - {id: slow-count, text: The Countdown is spoken slowly., amends: like.countdown.once}
"""


@pytest.mark.parametrize("game", RULESETS)
def test_the_model_was_trained_on_todays_examples_and_not_on_the_held_out_ones(game):
    assert reader(game).notes["digest"] == digest(game), "run make models"
    examples = [*phrasings(game), *Situations(game).sample(Random(0))]
    taught = {tuple(words(one.text)) for one in examples}
    cases = [*held_out(), *(case for path in HELD_OUT.glob("*.jsonl") for case in lines_of(path))]
    asked = {tuple(words(case["question"])) for case in cases if case["game"] == game}
    titles = {tuple(words(rule.title)) for rule in RULESETS[game].rulebook.rules.values()}
    assert taught & asked <= titles


def test_quality_on_the_held_out_questions_has_not_dropped():
    marks = measure(held_out()) | measure_written()
    assert marks["first"] >= 86
    assert marks["in three"] >= 93
    assert marks["uncovered declined"] >= 80
    assert marks["covered declined"] <= 4
    assert marks["written first"] >= 58
    assert marks["written in three"] >= 88
    assert marks["answered by the book"] <= 1
    assert marks["book's rule displaced"] <= 6
    assert marks["book's answer held back"] <= 25


@pytest.mark.parametrize(
    ("game", "question", "rule"),
    [
        ("like", "who wins a tied Discussion?", "like.discussion.result"),
        ("like", "who wins a tied game?", "like.end.winner"),
        ("like", "how mnay coins for a freind", "like.friends.cost"),
        ("like", "LIKE.WEB.HELP", "like.web.help"),
        ("phones", "who's the judge next round", "phones.influencer.next"),
    ],
)
def test_neighbours_typos_slang_and_ids(game, question, rule):
    found = tutor.ask(game, question)
    assert (found.covered, found.answers[0].rule) == (True, rule)


def test_a_ruling_is_answered_under_its_rule_and_is_not_passed_off_as_the_books():
    best = reply("a card broke my countdown, may i start it again", HouseRules("like")).answers[0]
    assert (best.rule, best.basis) == ("like.countdown.once", "ruling")
    assert best.text.startswith("A Countdown is used up")
    assert "not the book's" in best.grounds[0][0]


@pytest.mark.parametrize(
    ("question", "declined"),
    [
        ("what exactly does the Supermodel card do?", "card"),
        ("where can I order sushi", "uncovered"),
        ("", "empty"),
        (" ?! ", "empty"),
        ("who wins " * 10**5, "too_long"),
        ("¿Quién gana si hay un empate?", "not_english"),
        ("Wer gewinnt bei einem Unentschieden?", "not_english"),
        ("no se quien gana", "not_english"),
        ("Vem vinner vid oavgjort", "not_english"),
        ("Combien coûte un ami ?", "not_english"),
        ("引き分けの場合は誰が勝ちますか", "not_english"),
    ],
    ids=lambda value: value[:12],
)
def test_what_cannot_be_answered_is_declined_with_the_cause(question, declined):
    found = tutor.ask("like", question)
    assert (found.covered, found.declined) == (False, declined)
    assert len(found.answers) == 3 * (declined in ("card", "uncovered"))
    assert ("depends on the card" in found.message) == (declined == "card")


@settings(max_examples=60, deadline=None)
@given(st.text(max_size=80), st.text(min_size=1, max_size=40))
def test_any_question_gets_a_reply_under_any_written_ruling(question, text):
    found = reply(question, HouseRules("like", rulings=(WrittenRuling("x", text),)))
    assert found.answers if found.covered else found.message


def test_house_rules_come_ahead_of_the_book(write):
    club = write(CLUB, "club.yaml")
    price = tutor.ask("like", "what does a friend cost", house_rules=club).answers[0]
    assert (price.text, price.basis) == ("A Friend costs 2 Fans.", "house_rule")
    assert "3 Fans" in price.book
    count = tutor.ask("like", "how many countdowns do i get", house_rules=club).answers
    assert [answer.rule for answer in count[:2]] == ["house.slow-count", "like.countdown.once"]
    call = tutor.ask("like", "can i take a phone call", house_rules=club)
    assert (call.covered, call.answers[0].rule) == (True, "house.no-phones")


@pytest.mark.parametrize("amends", ["like.discussion.result", None])
def test_a_ruling_on_a_rule_that_an_answer_rests_on_leaves_no_direct_answer(amends):
    ruling = WrittenRuling("x", "A tied Discussion goes to whoever is younger.", amends)
    house = HouseRules("like", rulings=(ruling,))
    typed = reply("im the troll with 3 likes and she has 3, do i win", house)
    picked = reply_to(Worked(typed.worked.reading, house))
    for found in (typed, picked):
        assert (found.direct, found.written) == (None, [ruling])
        assert found.gist.startswith(
            "Your table's ruling may change the answer. Without it: “Yes: "
        )
        before, after = found.html().split(ruling.text)
        assert ("Without it" in before, "Without it" in after) == (False, True)
    assert reply("i have 7 fans, how many friends can i buy", house).direct.answer == "2"


@pytest.mark.parametrize(
    ("game", "text", "question"),
    [
        ("like", "Countdowns last twenty seconds. Ten was too frantic.", "how long is a countdown"),
        ("like", "A player may give one of their Fans to another.", "are gifts of fans allowed?"),
        ("phones", "The whole table votes on a Like.", "who picks the winner on a like card"),
    ],
)
def test_a_ruling_that_does_not_say_what_it_amends_is_not_dropped(game, text, question):
    assert reply(question, HouseRules(game)).direct
    found = reply(question, HouseRules(game, rulings=(WrittenRuling("x", text),)))
    assert (found.direct, found.html().count(text)) == (None, 1)


def test_the_command_quotes_a_ruling_that_holds_an_answer_back_once(write):
    done = run(
        "ask", "like", "how many seconds is a countdown", "--house-rules", write(CLUB, "club.yaml")
    )
    said = " ".join(done.stdout.split())
    assert "may change the answer. Without it: “A Countdown lasts 10 seconds.”" in said
    assert said.count("The Countdown is spoken slowly.") == 1


def test_the_command_quotes_each_ruling_on_a_rule_once(write):
    texts = ["Bring biscuits.", "Ring a bell.", "Wear a hat.", "Stand on one leg."]
    rulings = [
        {"id": f"r{n}", "text": t, "amends": "like.launch.flip"} for n, t in enumerate(texts)
    ]
    club = write(json.dumps({"game": "like", "rulings": rulings}), "club.yaml")
    said = run("ask", "like", "explain how launching works", "--house-rules", club).stdout
    assert [said.count(text) for text in texts] == [1, 1, 1, 1]


def test_an_own_rule_that_has_no_part_in_an_answer_does_not_come_before_it():
    house = load_house_rules(ROOT / "examples/rules/like/one-friend.yaml")["like"]
    found = reply("she needs one more for a friend, can i just give her one", house)
    assert (found.direct.answer, found.answers[0].rule) == ("no", "like.fans.no-trade")


@pytest.mark.parametrize(
    ("game", "option", "value", "rule", "asked"),
    [
        ("like", "broken_countdown", "may_restart", "like.countdown.once", "broken-countdown"),
        ("like", "who_may_buy", "anyone", "like.friends.eligible", "who-may-buy"),
        ("phones", "influencer_plays", False, "phones.unfollow.respond", None),
        ("phones", "cards_to_win", 3, "phones.goal", "five-cards"),
    ],
)
def test_what_a_house_rule_sets_aside_is_not_the_answer(game, option, value, rule, asked):
    answer = rule_answer(HouseRules(game, options={option: value}), rule, asked)
    assert answer.text == RULESETS[game].rulebook.options[option].sentence(value)
    assert asked not in [ruling.id for ruling in answer.rulings]


def test_a_chosen_reading_leaves_the_rule_itself_standing():
    answer = rule_answer(HouseRules("like", options={"end_check": "at_once"}), "like.end.winner")
    assert answer.text == f"{answer.house_rules[0]} {answer.book}"


@pytest.mark.parametrize("game", RULESETS)
def test_every_rule_has_a_worked_example_and_every_term_a_rule(game):
    house, book = HouseRules(game), RULESETS[game].rulebook
    for rule in book.rules:
        example = examples(game)[example_of(rule_answer(house, rule), house)]
        assert example.about == load_scenario(example.path, {}).about
    assert {term.rule for term in book.glossary} <= set(book.rules)
    also = {name for one in (*book.options.values(), *book.rulings.values()) for name in one.also}
    assert also <= {*book.rules, *book.rulings}


def test_the_example_of_a_house_rule_is_played_with_it():
    house = HouseRules("like", options={"ties_go_to": "tagged"})
    slug = example_of(rule_answer(house, "like.discussion.result"), house)
    assert examples("like")[slug].options == {"ties_go_to: tagged"}


def test_a_reply_in_a_notebook_keeps_a_clubs_text_as_text():
    house = HouseRules("like", rulings=(WrittenRuling("x", HOSTILE_NAMES[0]),))
    html = reply("house.x", house).html()
    assert "&lt;img" in html
    assert "<img" not in html


def test_numpy_waits_for_the_first_question_and_nothing_of_the_training_is_imported():
    code = "import sys, tutor.ui.routes; print(*sys.modules); tutor.ask('like', 'who starts')"
    code += "; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    before, after = (set(line.split()) for line in done.stdout.splitlines())
    assert "numpy" in after - before
    assert not {"torch", "training"} & after


def test_the_command_answers_each_line_of_its_input(write):
    club = write(CLUB, "club.yaml")
    done = run(
        "ask", "like", "-", "--json", "--house-rules", club, stdin="friend price\n\nsushi?\n"
    )
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, [r["covered"] for r in replies]) == (0, [True, False, False])
    best = replies[0]["answers"][0]
    assert (best["rule"], best["basis"]) == ("like.friends.cost", "house_rule")
    assert "A Friend costs 2" in run("ask", "like", "friend", "price", "--house-rules", club).stdout
    assert run("ask", "phones", "who starts", "--house-rules", club).returncode == 2


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("lending cards, yes or no", "like.cards.no-trade"),
        ("she needs one more for a friend, can i just give her one", "like.fans.no-trade"),
        ("i have 3 fans in my supply, can i declare a launch of 4", "like.launch.supply"),
    ],
)
def test_the_rule_under_an_answer_is_the_one_that_gives_it(question, rule):
    found = reply(question, HouseRules("like"))
    assert (found.direct.answer, found.answers[0].rule) == ("no", rule)


def test_a_reading_that_is_about_other_rules_gives_no_answer():
    found = reply("who responds on a like card", HouseRules("phones"))
    assert (found.direct, found.answers[0].rule) == (None, "phones.like.respond")
