"""Whatever a chest says that code prints, the language's own tool prints."""

import subprocess
import sys
from functools import partial

import pytest

from numerola.rules.devlandia.questions import CHESTS, QuestionKind
from numerola.rules.devlandia.syntax import CodeLanguage
from numerola.services.devlandia_chests import load_chests

BREAK = "@@@"
INTERPRETERS = {
    CodeLanguage.JAVASCRIPT: ("node", "nodejs"),
    CodeLanguage.PHP: ("php", "php-cli"),
    CodeLanguage.SQL: ("sqlite3", "sqlite3"),
}
COMPILED = (CodeLanguage.CPP, CodeLanguage.JAVA)
INTERPRETED = (CodeLanguage.PYTHON, *INTERPRETERS)


def chests_in(*languages):
    return [chest for chest, it in CHESTS.items() if it.language in languages]


def claims_of(chest):
    """Give each program and its output, by the question's id and what fills its blank."""
    return {
        (question.id, entry): (question.filled(entry), question.output or question.answer)
        for question in load_chests()[chest]
        if question.output or question.kind is QuestionKind.PRINTS
        for entry in (question.answer, *question.also)
    }


def run(*command, source="", check=True):
    done = subprocess.run(command, input=source, capture_output=True, text=True, timeout=120)
    assert not (check and done.returncode), f"{source}\n{done.stdout}{done.stderr}"
    return done.stdout.strip()


def interpreter(chest, require_program):
    if (language := CHESTS[chest].language) is CodeLanguage.PYTHON:
        return partial(run, sys.executable, "-I")
    return partial(run, require_program(*INTERPRETERS[language]))


def run_cpp(programs, folder, require_program):
    """Compiling is slow, so the programs share one file."""
    lines = ["#include <iostream>", "#include <vector>", "using namespace std;"]
    for index, code in enumerate(programs):
        whole = code if "int main()" in code else f"int main() {{\n{code}\n}}"
        lines.append(f"namespace q{index} {{\n{whole.replace('int main()', 'void run()')}\n}}")
    calls = "".join(f'q{index}::run(); cout << "{BREAK}";' for index in range(len(programs)))
    source = "\n".join([*lines, f"int main() {{ {calls} }}"])
    run(require_program("g++", "g++"), "-x", "c++", "-", "-o", folder / "chest", source=source)
    return run(folder / "chest")


def run_java(programs, folder, require_program):
    blocks = "".join(f'{{\n{code}\n}} System.out.print("{BREAK}");' for code in programs)
    path = folder / "Chest.java"
    path.write_text(f"class Chest {{ public static void main(String[] args) {{ {blocks} }} }}")
    require_program("javac", "default-jdk-headless")
    return run(require_program("java", "default-jdk-headless"), path)


@pytest.mark.parametrize("chest", chests_in(*INTERPRETED, *COMPILED))
def test_a_chest_asks_three_times_what_code_prints(chest):
    assert [it.kind for it in load_chests()[chest]].count(QuestionKind.PRINTS) >= 3


@pytest.mark.parametrize("chest", chests_in(*INTERPRETED))
def test_interpreted_code_prints_what_the_chest_says(chest, require_program):
    interpret = interpreter(chest, require_program)
    for name, (code, output) in claims_of(chest).items():
        assert interpret(source=code) == output, name


@pytest.mark.parametrize("chest", chests_in(*INTERPRETED))
def test_no_wrong_tile_gives_the_output(chest, require_program):
    interpret = interpreter(chest, require_program)
    for question in (it for it in load_chests()[chest] if it.output):
        for tile in question.wrong:
            printed = interpret(source=question.filled(tile), check=False)
            assert printed != question.output, (question.id, tile)


@pytest.mark.parametrize("chest", chests_in(*COMPILED))
def test_compiled_code_prints_what_the_chest_says(chest, require_program, tmp_path):
    claims = claims_of(chest)
    build = run_cpp if CHESTS[chest].language is CodeLanguage.CPP else run_java
    printed = build([code for code, _ in claims.values()], tmp_path, require_program)
    outputs = map(str.strip, printed.split(BREAK)[:-1])
    assert dict(zip(claims, outputs, strict=True)) == {it: claims[it][1] for it in claims}
