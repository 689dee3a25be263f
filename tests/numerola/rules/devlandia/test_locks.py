"""The quest's puzzles, each against a solver that shares no code with it."""

import re
from dataclasses import fields, replace
from itertools import permutations, product
from random import Random

import pytest

from numerola.rules.answers.verdicts import Verdict
from numerola.rules.devlandia.locks import Locks, draw_locks
from numerola.rules.devlandia.locks.cipher import PLACES, SCROLLS, alphabet_of, shifted
from numerola.rules.devlandia.locks.keypad import KeypadLock
from numerola.rules.devlandia.locks.sandcastle import SandcastleLock
from numerola.services.text import load_translator

GATES = {
    "AND": lambda a, b: a and b,
    "OR": lambda a, b: a or b,
    "XOR": lambda a, b: a != b,
    "NOT": lambda a: not a,
}
WORDS = {
    "en": {"palm": "PALM", "rock": "ROCK", "well": "WELL", "statue": "STATUE"},
    "fi": {"palm": "PALMU", "rock": "KIVEN", "well": "KAIVOA", "statue": "PATSAAN"},
}


@pytest.fixture(scope="module")
def games():
    return [draw_locks(Random(seed)) for seed in range(100)]


def opens(lock):
    return lock.judge().verdict is Verdict.RIGHT


def test_a_seed_repeats_and_seeds_differ(games):
    assert draw_locks(Random(7)) == games[7]
    for field in fields(Locks):
        assert len({getattr(game, field.name) for game in games}) > 10


def test_nothing_is_solved_at_the_start(games):
    assert not any(opens(getattr(game, field.name)) for game in games for field in fields(Locks))


def test_only_the_rule_that_the_goal_describes_opens_the_gate(games):
    for gate in (game.gate for game in games[:25]):
        assert sum(not line.understood for line in gate.lines) == 1
        choices = [
            list(product(range(len(line.names)), range(len(line.values)))) for line in gate.lines
        ]
        opening = []
        for presses in product(*choices):
            tried = gate
            for index, (respellings, steps) in enumerate(presses):
                tried = tried.roll(index, steps)
                for _ in range(respellings):
                    tried = tried.respell(index)
            if opens(tried):
                opening.append({line.names[0]: line.values[0] for line in tried.lines})
        assert opening == [
            {"height": f"{80 - gate.gap}px", "background": gate.colour, "opacity": "1"}
        ]


def test_a_circuit_has_every_gate_and_few_answers_and_blames_a_dark_gate(games):
    for circuit in (game.circuit for game in games):
        assert {gate.logic for gate in circuit.gates} == set(GATES)
        answers = 0
        for switches in product((False, True), repeat=4):
            wires = list(switches)
            for gate in circuit.gates:
                wires.append(GATES[gate.logic](*(wires[wire] for wire in gate.inputs)))
            tried = replace(circuit, switches=switches)
            assert opens(tried) == wires[-1]
            assert wires[-1] or not wires[4 + tried.culprit()]
            answers += wires[-1]
        assert answers in (1, 2)


@pytest.mark.parametrize("language", WORDS)
def test_one_turn_of_the_wheel_names_one_place(games, language):
    alphabet, words = alphabet_of(language), load_translator(language)
    for cipher in (game.cipher for game in games):
        coded = shifted(words(cipher.scroll()), cipher.shift, alphabet)
        found = []
        for turn in range(len(alphabet)):
            read = "".join(alphabet[alphabet.index(c) - turn] if c.isalpha() else c for c in coded)
            found += [(turn, place) for place, word in WORDS[language].items() if word in read]
        assert found == [(cipher.shift, cipher.place)]
        assert [place for place in PLACES if opens(cipher.choose(place))] == [cipher.place]
        assert all(words(scroll).split()[0] in words(cipher.hint()) for scroll in SCROLLS.values())


def test_the_finnish_wheel_has_its_own_letters():
    assert shifted("Yö, zä!", 2, alphabet_of("fi")) == "ÅB, ÄA!"


def test_one_wiring_prints_the_code_that_opens_the_keypad(games):
    for game in games:
        matcher, keypad = game.matcher, game.keypad
        (links,) = [each for each in permutations(range(5)) if opens(replace(matcher, links=each))]
        assert tuple(matcher.sockets[link] for link in links) == matcher.snippets
        code = dict(replace(matcher, links=links).judge().message.values)["code"]
        assert re.fullmatch("[2-9A-HJ-NP-Z]{4}", code)
        for key in code.lower():
            keypad = keypad.press(key)
        assert opens(keypad)


def test_a_socket_holds_one_wire_and_a_miss_keeps_the_right_ones(games):
    matcher = replace(games[0].matcher, sockets=games[0].matcher.snippets)
    assert matcher.join(0, 2).join(1, 2).links == (None, 2, None, None, None)
    assert replace(matcher, links=(1, 0, 2, 3, 4)).missed().links == (None, None, 2, 3, 4)


def test_the_keypad_ignores_keys_that_it_lacks_and_a_fifth():
    keypad = KeypadLock("A2B3")
    for key in ("O", "0", "i", "1", "ä", "ß", "", "AB", "a", "2", "b", "4", "5"):
        keypad = keypad.press(key)
    assert keypad.typed == "A2B4"
    assert opens(keypad.erase().press("3"))


def test_unfinished_work_costs_nothing(games):
    for lock in (games[0].cipher, games[0].matcher, games[0].keypad.press("A"), games[0].lamp):
        assert lock.judge().verdict is Verdict.AGAIN


def test_only_the_letters_own_byte_lights_the_lamp(games):
    for lamp in {game.lamp for game in games}:
        answers = bytes(value for value in range(256) if opens(replace(lamp, value=value)))
        assert answers.decode("ascii") == lamp.letter


def test_a_castle_stands_in_exactly_the_orders_that_define_before_use(games):
    for game in games[:30]:
        standing = 0
        for lines in permutations(game.sandcastle.lines):
            names = [re.findall(r"[a-z]+\b(?!\()", line.text) for line in lines]
            made = [each[0] for each in names]
            works = all(set(each[1:]) <= set(made[:at]) for at, each in enumerate(names))
            assert opens(SandcastleLock(lines)) == works
            standing += works
        assert standing > 1
