"""Reading code, and judging the answers to a chest's question."""

from random import Random
from string import printable

import pytest

from numerola.rules.answers.verdicts import Verdict
from numerola.rules.devlandia.questions import ChestQuestion, QuestionKind, draw_question
from numerola.rules.devlandia.questions.question import CodePair
from numerola.rules.devlandia.syntax import CodeLanguage, Role, tokenize
from numerola.rules.text import Message

HINT = Message("Think.")


def ask(kind, chest="python1", seed=1, **fields):
    question = ChestQuestion("it", QuestionKind(kind), HINT, Message("So."), Message("?"), **fields)
    return draw_question({chest: (question,)}, chest, Random(seed))


@pytest.mark.parametrize(
    ("chest", "code", "answer", "accepted", "refused"),
    [
        ("sql", "SELECT a ___ t", "FROM", ["from", " From "], ["FR OM", "FROM t", "FROM --"]),
        ("sql", "WHERE ___", "a = 'Rex'", ["A='Rex'"], ["a = 'rex'", 'a = "Rex"']),
        ("html", "<p>Hi___", "</p>", ["</P>", "</p >"], ["< /p>", "</ p>", "<p>", "/p"]),
        ("html", "<a ___>", 'id="x"', ["ID = 'x'", "id=x"], ['id="X"']),
        ("css", "___ { top: 0 }", "p.ice", ["P.ice"], ["p.Ice", "p .ice", "p. ice"]),
        ("css", "p { ___ }", "top: 2px", ["TOP:2PX"], ["top: 2 px"]),
        ("php", "___;", "echo count($a)", ["ECHO Count( $a )"], ["echo count($A)"]),
        ("php", "echo ___;", '"a"', ["'a'"], ["a"]),
        ("php", "echo ___;", '"$a"', ['"$a" '], ["'$a'"]),
        ("python1", "___", 'print("a b")', ["print ( 'a b' )"], ['Print("a b")', 'print("ab")']),
        ("python1", "a ___ b", "==", [" == "], ["= =", "="]),
        ("javascript", "f(___)", '"owl"', ["'owl'", "`owl`"], ["owl", '"Owl"', '"owl";']),
        ("java", "f(___)", '"a"', ['"a" '], ["'a'"]),
        ("csharp", "a.___()", "WriteLine", ["WriteLine "], ["writeline", "Write Line"]),
        ("cpp1", "cout << ___;", "a.b", ["a . b", "a.b;"], ["A.b", "[b]a.b[/b]"]),
    ],
)
def test_typing_is_as_strict_as_the_language(chest, code, answer, accepted, refused):
    asked = ask("typed", chest, code=code, answer=answer)
    verdicts = {it: asked.entered(it).judge().verdict for it in accepted + refused}
    assert verdicts == dict.fromkeys(accepted, "right") | dict.fromkeys(refused, "wrong")


@pytest.mark.parametrize("entry", ["", "   ", "\n\t"])
def test_an_empty_answer_costs_nothing(entry):
    assert ask("typed", code="___", answer="a").entered(entry).judge().verdict is Verdict.AGAIN


def test_the_hint_opens_after_two_misses():
    asked = ask("truth", answer="true")
    assert [asked.hint, asked.missed().hint, asked.missed().missed().hint] == [None, None, HINT]


def test_the_answer_may_stand_in_any_place():
    draws = (ask("choice", seed=seed, answer="a", wrong=("b", "c", "d")) for seed in range(40))
    assert {asked.options.index("a") for asked in draws} == {0, 1, 2, 3}


def test_a_meaning_moves_and_a_match_is_judged_only_when_whole():
    a, b, c, d = meanings = [Message(it) for it in "abcd"]
    asked = ask("match", pairs=tuple(CodePair(it.id, it) for it in meanings))
    moved = asked.linked(0, a).linked(1, a).linked(2, c).linked(3, d)
    assert (moved.links, moved.judge().verdict) == ((None, a, c, d), Verdict.AGAIN)
    assert moved.linked(0, b).judge().verdict is Verdict.WRONG
    assert moved.linked(0, a).linked(1, b).judge().verdict is Verdict.RIGHT


def test_each_token_has_its_role():
    tokens = tokenize('if f(x,"#")>=2#so', CodeLanguage.PYTHON)
    assert [it for it in tokens if it.role not in (Role.SYMBOL, Role.SPACE)] == [
        (Role.KEYWORD, "if"),
        (Role.CALL, "f"),
        (Role.NAME, "x"),
        (Role.STRING, '"#"'),
        (Role.NUMBER, "2"),
        (Role.COMMENT, "#so"),
    ]


@pytest.mark.parametrize("language", CodeLanguage)
def test_the_tokens_of_any_text_join_up_to_it(language):
    rng = Random(1)
    for _ in range(50):
        text = "".join(rng.choices(printable + "äİ数", k=30))
        assert "".join(token.text for token in tokenize(text, language)) == text


@pytest.mark.parametrize("typed", ["§§", '"owl', "\"owl'", "“owl”"])
def test_unreadable_code_costs_nothing(typed):
    asked = ask("typed", "javascript", code="f(___)", answer='"owl"')
    assert asked.entered(typed).judge().verdict is Verdict.AGAIN


def test_a_missed_choice_cannot_be_submitted_twice():
    asked = ask("choice", code="1", answer="1", wrong=("2", "3", "4")).entered("2")
    assert asked.missed().judge().verdict is Verdict.AGAIN
