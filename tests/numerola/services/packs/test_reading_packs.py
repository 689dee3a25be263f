import io
import json
import re
from contextlib import suppress
from pathlib import Path
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from numerola.rules.packs.posing import pose
from numerola.rules.puzzles import Attempt, submit
from numerola.services.packs import PackError, PackShelf, Use, check_for, pack_for, read_pack
from numerola.services.text import load_translator
from numerola.tools.cli import main

ROOT = Path(__file__).parents[4]
# LibreOffice saved its files in the Finnish locale, with the date pattern D/M to make 3/4 a date.
LIBREOFFICE, EXAMPLES = ROOT / "tests/support/pack_files", ROOT / "docs/examples"
SHEET, STRINGS = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"


@pytest.fixture
def read(tmp_path):
    def read(data, name="pack.csv"):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return read_pack(tmp_path / name)

    return read


def faults_of(call, *args, lang="en"):
    with pytest.raises(PackError) as caught:
        call(*args)
    return "\n".join(map(load_translator(lang), caught.value.faults))


def workbook_with(part, change):
    out = io.BytesIO()
    with ZipFile(LIBREOFFICE / "desimaalit.xlsx") as old, ZipFile(out, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == part else old.read(name))
    return out.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("separator", [";", "\t", ","])
def test_a_file_reads_the_same_however_it_was_saved(read, encoding, separator):
    text = 'Koe 1@\r\n\r\n VASTAUS @Kysymys:\r\n@\r\n"2,50"@"Hinta €, ä?"\r\nOulu@Missä?\r\n'
    pack = read(text.replace("@", separator).encode(encoding))
    assert [(it.row, it.text, it.answer) for it in pack.questions] == [
        (5, "Hinta €, ä?", "2.5"),
        (6, "Missä?", "Oulu"),
    ]


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_libreoffices_finnish_files_give_their_values_and_name_a_date(suffix):
    questions = read_pack(LIBREOFFICE / f"desimaalit.{suffix}").questions
    assert [it.answer for it in questions] == ["2.5", "1.25", "37.5", "1 1/2", "Helsinki", "0.5"]
    assert (questions[2].unit, questions[5].choices) == ("%", ("0,25", "0,5", "0,125"))
    check_for(read_pack(LIBREOFFICE / f"kartano.{suffix}"), "mansion")
    dated = LIBREOFFICE / f"murtoluku.{suffix}"
    assert re.match("Row 3: .* is a date", faults_of(read_pack, dated))
    assert re.match("Rivi 3: .* on päivämäärä", faults_of(read_pack, dated, lang="fi"))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        *((f"Q,{date}", "date") for date in ("4-Mar", "3.huhti", "03/04/26", "3.4.2026", "Mar-32")),
        ("Q,", "answer is missing"),
        (",5", "question is missing"),
        ("Q,2,5,x", "do not match the header"),
        ('Q,"1,250"', "1.250 or 1250"),
        ('"Q,5', "quotation mark"),
        ("Q,#DIV/0!", "error code"),
        ("Q,5,1|2", "not among the choices"),
    ],
)
def test_a_fault_names_its_row_and_cause(read, row, cause):
    assert re.fullmatch(
        f"Row 3: .*{cause}.*", faults_of(read, f"question,answer,choices\nA,1\n{row}")
    )


def test_yaml_values_stay_as_written_and_may_be_aliases(read):
    text = "- {question: &q Norway?, answer: no}\n- {Question: *q, answer: 0110}\n"
    questions = read(text, "a.yaml").questions
    assert [(it.text, it.answer) for it in questions] == [("Norway?", "no"), ("Norway?", "0110")]


def test_pasted_yaml_is_read_but_a_comma_between_braces_is_not_guessed_at(read):
    pasted = "```yaml\n- question:\u00a0Q\n\tanswer: 2,5\n```"
    assert read(pasted, "a.yaml").questions[0].answer == "2.5"
    assert "quotes" in faults_of(read, "- {question: Q, answer: 2,5}", "a.yaml")


def test_the_limits_hold_for_every_format(read):
    assert len(read("question,answer\n" + "Q,1\n" * 10_000).questions) == 10_000
    assert "10,000" in faults_of(read, "question,answer\n" + "Q,1\n" * 10_001)
    assert "10,000" in faults_of(
        read, "- &q {question: Q, answer: 1}\n" + "- *q\n" * 10_000, "a.yml"
    )
    assert "5 MB" in faults_of(read, b"x" * (5 * 2**20 + 1))
    laughs = "k0: &k0 lol\n" + "".join(
        f"k{n + 1}: &k{n + 1} [{f'*k{n},' * 9}]\n" for n in range(30)
    )
    assert "5 MB" in faults_of(read, laughs, "a.yaml")
    assert "5 MB" in faults_of(read, workbook_with(SHEET, lambda old: old + b" " * 2**25))
    swollen = workbook_with(STRINGS, lambda old: old.replace(b"Helsinki", b"x" * 6 * 2**20))
    assert "5 MB" in faults_of(read, swollen)


def test_a_damaged_file_is_refused_or_can_be_answered(read):
    rng = Random(9)
    scraps = [b"", b"", *(bytes([byte]) for byte in b"\"',;\t\n\0<>&*[{:-/.|09e\xff\xc3")]

    def damage(data):
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(data))
            data = data[:at] + rng.choice(scraps) + data[at + rng.randint(0, 3) :]
        return data

    files = [*sorted(LIBREOFFICE.iterdir()), *sorted(EXAMPLES.iterdir())]
    cases = [(damage(path.read_bytes()), path.name) for path in files * 40]
    parts = [SHEET, STRINGS, "xl/styles.xml", "xl/workbook.xml"] * 30
    cases += [(workbook_with(part, damage), "a.xlsx") for part in parts]
    answered = 0
    for data, name in cases:
        with suppress(PackError):
            pack = read(data, name)
            for question in pack.questions:
                puzzle = pose(pack, question, rng)
                assert submit(Attempt(puzzle), puzzle.steps[0].shown("fi"), "fi")[0].grade.right
                answered += 1
    assert answered > 500


def test_the_shelf_keeps_packs_and_their_uses(tmp_path):
    shelf = PackShelf(tmp_path)
    digits, mixed = shelf.add(EXAMPLES / "measures.csv"), shelf.add(EXAMPLES / "mixed.yaml")
    shelf.assign("mansion", digits.id)
    shelf.assign("chests", digits.id)
    assert "one digit" in faults_of(shelf.assign, "mansion", mixed.id)
    assert PackShelf(tmp_path).packs() == (digits, mixed)
    assert pack_for(Use.MANSION, tmp_path, EXAMPLES / "mixed.yaml") == digits
    assert pack_for(Use.CHESTS, tmp_path, EXAMPLES / "mixed.yaml") == mixed
    shelf.remove(digits.id)
    assert (shelf.packs(), shelf.assigned("mansion")) == ((mixed,), None)


def test_the_commands_print_questions_or_faults(capsys):
    path = str(LIBREOFFICE / "desimaalit.csv")
    assert main(["pack", path]) == 0
    first = json.loads(capsys.readouterr().out.splitlines()[0])
    assert first == {"question": "Paljonko on 5 : 2?", "answer": "2.5"}
    for command in (["pack", path, "--for", "mansion"], ["play", "mansion", "--pack", path]):
        assert main(command) == 2
        printed = capsys.readouterr()
        assert not printed.out and "Row 2: The answer “2.5” is not one digit" in printed.err
