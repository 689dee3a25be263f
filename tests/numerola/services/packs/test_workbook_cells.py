import gzip
from pathlib import Path
from zipfile import ZipFile

import pytest

from numerola.services.packs import PackError, read_pack
from numerola.services.text import load_translator

FILES = Path(__file__).parents[3] / "support/pack_files"
LINKS = """<Relationships><Relationship Id="a" Type="x/worksheet" Target="sheet.xml"/>
<Relationship Id="b" Type="x/styles" Target="styles.xml"/></Relationships>"""


def inline(text):
    return f'<c t="inlineStr"><is><t>{text}</t></is></c>'


def run(text, shift="baseline"):
    return f'<r><rPr><vertAlign val="{shift}"/></rPr><t>{text}</t></r>'


@pytest.fixture
def read(tmp_path):
    def read(answer, code="General", question=None, settings=""):
        header = inline("Kysymys") + inline("Vastaus")
        parts = {
            "_rels/workbook.xml.rels": LINKS,
            "workbook.xml": f'<workbookPr {settings}/><sheet r:id="a"/>',
            "styles.xml": f"<numFmt numFmtId='164' formatCode='{code}'/>"
            '<cellXfs><xf numFmtId="164"/></cellXfs>',
            "sheet.xml": f"<row>{header}</row><row>{question or inline('Q')}<c>{answer}</c></row>",
        }
        with ZipFile(tmp_path / "pack.xlsx", "w") as archive:
            for name, source in parts.items():
                archive.writestr(f"xl/{name}", source)
        return read_pack(tmp_path / "pack.xlsx").questions[0]

    return read


def fault_of(call, *args, **options):
    with pytest.raises(PackError) as caught:
        call(*args, **options)
    return load_translator("en")(caught.value.faults[0])


@pytest.mark.parametrize(
    ("value", "code", "answer", "unit"),
    [
        ("0.375", "0.0%", "37.5", "%"),
        ("0.333333333333333", "0.00", "1/3", None),
        ("0.3333333333333333", "0%", "100/3", "%"),
        ("0.30000000000000004", "General", "0.3", None),
        ("3.14159265358979", "General", "3.14159265358979", None),
        ("3.5", r"#,##0.00\ [$€-40B];[RED]\-#,##0.00\ [$€-40B]", "3.5", "€"),
        ("3.5", r'_-* #,##0.00\ "€"_-', "3.5", "€"),
        ("12", '0" cm"', "12", "cm"),
        ("12", '0" kpl"', "12", None),
        ("30", "0°", "30", "°"),
        ("110", "0000", "0110", None),
    ],
)
def test_a_number_means_what_its_format_shows(read, value, code, answer, unit):
    question = read(f"<f>A1</f><v>{value}</v>", code)
    assert (question.answer, question.unit) == (answer, unit)


@pytest.mark.parametrize(
    ("runs", "text"),
    [
        (run(5) + run(2, "superscript") + run(" &amp; 3"), "5² & 3"),
        (run(2) + run("x", "superscript") + run("+1", "superscript"), "2^(x+1)"),
        (run("H") + run(2, "subscript") + run("O"), "H2O"),
        (run(10) + run(14, "superscript"), "10^14"),
        ("<t>10⁻²</t>", "10^(\N{MINUS SIGN}2)"),
        ("<t>Kuinka</t><rPh><t>guide</t></rPh>", "Kuinka"),
    ],
)
def test_raised_and_lowered_text_keeps_its_meaning(read, runs, text):
    assert read("<v>1</v>", question=f'<c t="inlineStr"><is>{runs}</is></c>').text == text


def test_formats_mean_the_same_in_a_file_that_libreoffice_saved():
    answers = [f"{it.answer}{it.unit or ''}" for it in read_pack(FILES / "formats.xlsx").questions]
    assert "|".join(answers) == (
        "42|2.5|-7|37.5%|50%|7%|3/4|1 1/2|-1 1/2|3/2|3/8|1/3|3.5€|3.5€|12500|0.00000012"
        "|123456789012|12cm|12cm|30°|30°|37.5%|37.5%|3/4|5|0110|true|Äänekoski & <Kemi>"
        "|a_x0041_b|3.14159|0|x²"
    )


def test_merged_cells_are_read_as_they_look():
    """The file has a title, a section's title, a wide heading, and a tall answer and hint."""
    questions = read_pack(FILES / "merged.xlsx").questions
    assert [(it.text, it.answer, it.hint, it.choices) for it in questions] == [
        ("2 + 2", "4", "Count on.", ("3", "4", "5")),
        ("3 + 1", "4", "Count on.", ()),
        ("3 + 4", "7", "Count on.", ()),
        ("9 - 1", "8", "", ("7", "8")),
    ]


def test_a_date_is_named_in_its_workbooks_own_calendar(read):
    assert "2026-04-03" in fault_of(read, "<v>46115</v>", "d.m.")
    assert "2026-04-03" in fault_of(read, "<v>44653</v>", "d.m.", settings='date1904="true"')


def test_a_formula_without_a_result_is_named(read):
    assert "Row 2: “=1+1” has no result" in fault_of(read, "<f>1+1</f><v/>")


def test_a_compressed_file_is_refused_as_such(tmp_path):
    (tmp_path / "pack.csv").write_bytes(gzip.compress("kysymys;vastaus\nÄ;1\n".encode()))
    assert "CSV, xlsx, YAML" in fault_of(read_pack, tmp_path / "pack.csv")


def test_a_row_of_totals_is_no_question(tmp_path):
    (tmp_path / "pack.csv").write_bytes("kysymys;vastaus\nSumma;sum\nYhteensä:;34\n".encode())
    assert [it.text for it in read_pack(tmp_path / "pack.csv").questions] == ["Summa"]
