from itertools import cycle
from random import Random

import pytest

from numerola.rules.answers import show
from numerola.rules.puzzles import LEVELS, TOPICS, generate
from numerola.rules.tutor.guard.leaks import Guard
from numerola.rules.tutor.guard.plain_text import LONGEST_REPLY, plain_text
from numerola.services.text import load_translator

ENGLISH = {
    "3/8": "3/8|6/16|3 / 8|0.375|.375|0,375|37.5%|37.5 percent|0.38|⅜|three eighths|three-eighths"
    "|3 eighths|three out of eight|3 in 8|zero point three seven five"
    "|thirty-seven point five per cent",
    "42": "42|42.0|４２|forty-two|Forty two|fortytwo|84/2|4 tens and 2 ones"
    "|four tens, two ones|2 units and 4 tens|4 tens + 2 ones|3 tens and twelve ones",
    "305": "3 hundreds, no tens and 5 ones|three hundreds and five ones",
    "70": "7 tens|seven groups of ten",
    "17/5": "3 ones and 4 tenths",
    "12": "dozen",
    "105": "one hundred and five|hundred five",
    "12500": "12,500|12 500|twelve thousand five hundred",
    "-4": "-4|−4|minus four|negative 4|four below zero",
    "5/36": "five thirty-sixths",
    "5/2": "2.5|2 1/2|2½|two and a half",
    "1/3": "0.33|33%|one third",
    "sqrt(3)/2": "√3/2|sqrt(3)/2|(√3)/2|0.866|square root of three over two",
    "2*sqrt(2)": "2√2|√8|2 × √2|2.83|2.8",
    "pi/6": "π/6|pi/6|pi over six|30°|thirty degrees",
    "30": "30°|π/6",
    "console.log(x)": "console.log( x )|Console.log(x)",
    "['a', 'b']": '["a","b"]',
    "undefined": "Undefined",
}
FINNISH = {
    "3/8": "0,375|37,5\u00a0%|kolme kahdeksasosaa|kolmen kahdeksasosan|37,5 prosenttia"
    "|nolla pilkku kolme seitsemän viisi",
    "8": "kahdeksan|kahdeksaan|kahdeksalla|kahdeksaksi|kahdeksanko",
    "2": "kaksi|kahdeksi|kahteen|kakkonen",
    "12": "kaksitoista|kahdentoista|kahteentoista|kahtatoista",
    "25": "kaksikymmentäviisi|kahdellekymmenelleviidelle|kaksikymmentä viisi",
    "116": "satakuusitoista|sadankuudentoista",
    "2340": "kaksituhatta kolmesataaneljäkymmentä|2\u00a0340",
    "-7": "miinus seitsemän|−7|seitsemän astetta pakkasta",
    "5/12": "viisi kahdestoistaosaa",
    "3/4": "kolme neljännestä|kolme neljäsosaa",
    "3/2": "puolitoista|1,5|yksi ja puoli",
    "sqrt(2)": "neliöjuuri kahdesta",
    "42": "4 kymmentä ja 2 ykköstä|neljä kymppiä ja kaksi ykköstä|nelkytkaks|nelkyt kaks"
    "|neljäkytäkaksi",
    "20": "kakskyt|kakskymmentä|kaksikyt|kakskymment|kaksi kymppiä",
    "15": "viistoist|viistoista|viisitoist",
    "78": "seitkytkahdeksan|seiskytkasi|seittemänkytkaheksan",
    "39": "kolkytyheksän|kolmekytysi",
    "86": "kasikytkuus|kahekskytkuus",
    "200": "kakssataa|kaksi sataa",
    "6": "kuus|kutonen|kuusi",
    "10": "kymppi|kympillä",
    "Helsinki": "Helsinkiin",
}


@pytest.mark.parametrize(
    ("lang", "answer", "form"),
    [
        (lang, answer, form)
        for lang, table in (("en", ENGLISH), ("fi", FINNISH))
        for answer, forms in table.items()
        for form in forms.split("|")
    ],
)
def test_every_form_of_the_answer_is_hidden(lang, answer, form):
    assert Guard((answer,), "", lang).hide(f"Hmm, {form} then?") == "Hmm, [?] then?"


@pytest.mark.parametrize(
    ("answer", "question", "reply"),
    [
        ("4", "", "Think of 14, 40, 0.4, 3/4 or forty."),
        ("4", "12 ÷ 3", "What is 12 / 3?"),
        ("-4", "", "What is 10 - 4, or x-4?"),
        ("6", "36 ÷ 6 = ?", "How many times does 6 fit into 36? Count in steps of six."),
        ("6", "2x − 6 = 6", "Look at 2x − 6 = 6. What undoes the subtraction?"),
        ("3/4", "Reduce 6/8.", "What divides both parts of 6/8?"),
        ("pi/6", "Write 30° in radians.", "What share of a half turn is 30°?"),
        ("1", "", "Take one step at a time. Which one comes first?"),
        ("1", "", "Laske ne yhteen. Ovatko ne yhtä suuret? Tehdään yhdessä."),
        ("10", "", "Katso toista lukua ja toista sama."),
        ("(3, -2)", "", "Try (3, 2) or (-2, 3)."),
        ("(1, 2)", "Multiply (1, 2) by the matrix.", "Where does (1, 2) go?"),
        ("2", "Pyörässä B on 2 sektoria.", "Pyörässä B on 2 sektoria. Entä muissa?"),
        ("map", "Which is it: map or filter?", "What does map do, and what does filter do?"),
        ("in", "", "Look in the loop."),
        ("1", "", "1. Look at the pans. 2. Compare them."),
        ("1", "", "Step 1: look. That leaves one more thing to try."),
        ("2", "", "Are the two sides in cm², as in a 2D picture of x²?"),
        ("42", "", "Split it into tens and ones. Is it 4 tens and 3 ones?"),
        ("42", "Write 4 tens and 2 ones in digits.", "What are 4 tens and 2 ones worth?"),
        ("6", "", "Kuvittele, että metsässä kasvaa kuusi. Iso kuusi heittää varjon."),
        ("6", "", "Kuusi on 12 metriä korkea. Onko se mänty vai kuusi?"),
        ("100", "", "Ulkona sataa. Entä jos sataa lunta, tai jos ei sata?"),
        ("100", "", "Sataako huomenna? Kuinka todennäköistä on, että sataa?"),
        ("5", "", "Viis siitä, yritä uudelleen. Olet viisas."),
        ("2", "", "Vertaa näitä kahta lukua."),
        ("6", "36 ÷ 6 = ?", "Sharing makes 6 groups. The 6 is right beside the sign."),
    ],
)
def test_an_innocent_reply_passes(answer, question, reply):
    assert Guard((answer,), question, "en").leaks(reply) == []


@pytest.mark.parametrize(
    ("answer", "question", "reply", "shown"),
    [
        ("6", "36 ÷ 6 = ?", "36 ÷ 6 = 6.", "36 ÷ 6 = [?]."),
        ("6", "36 ÷ 6 = ?", "The answer is six.", "The answer is [?]."),
        ("6", "36 ÷ 6 = ?", "It's 6.", "It's [?]."),
        ("6", "36 ÷ 6 = ?", "36 divided by 6 is 6.", "36 divided by 6 is [?]."),
        ("6", "36 ÷ 6 = ?", "Six is the answer.", "[?] is the answer."),
        ("6", "36 ÷ 6 = ?", "Yes, 6 is right!", "Yes, [?] is right!"),
        ("6", "36 : 6", "Siitä tulee 6.", "Siitä tulee [?]."),
        ("6", "36 : 6", "Kuusi on oikea vastaus.", "[?] on oikea vastaus."),
        ("42", "", "Take 4 tens and 2 more.", "Take [?]."),
        ("12", "", "It is one ten and two ones.", "It is [?]."),
        ("4", "", "It has 4 tens and 2 ones.", "It has [?] tens and 2 ones."),
        ("6", "", "Metsässä kasvaa kuusi puuta.", "Metsässä kasvaa [?] puuta."),
        ("6", "Iso kuusi kaatuu.", "Niitä on 6 rivissä.", "Niitä on [?] rivissä."),
        ("100", "", "Metri vastaa sataa senttiä.", "Metri vastaa [?] senttiä."),
        ("300", "", "Kolme sataa tänään.", "[?] tänään."),
        ("1", "", "That leaves one.", "That leaves [?]."),
        ("2", "", "Count on. 2. Got it?", "Count on. [?]. Got it?"),
        ("200", "", "Count 150 200 250", "Count 150 [?] 250"),
        ("6", "36 : 6", "Vastaus on kuusi.", "Vastaus on [?]."),
        ("6", "2x − 6 = 6", "So x = 6.", "So x = [?]."),
        ("3/4", "Reduce 6/8.", "6/8 is 3/4.", "6/8 is [?]."),
        ("1", "", "The answer is one.", "The answer is [?]."),
        ("1/2", "", "It is a half.", "It is a [?]."),
        ("(3, -2)", "", "Try (3; −2).", "Try ([?]; [?])."),
        ("(3, 2)", "", "Try (3,2).", "Try ([?],[?])."),
        ("(3, -2)", "", "x is three and y is minus two", "x is [?] and y is [?]"),
        ("[1, 2, 3]", "", "You see [1,2,3].", "You see [[?],[?],[?]]."),
        ("map", "Is it map or filter?", "Choose map.", "Choose [?]."),
        ("in", "", "Try `in` here.", "Try `[?]` here."),
    ],
)
def test_stating_the_answer_is_a_leak(answer, question, reply, shown):
    assert Guard((answer,), question, "en").hide(reply) == shown


@pytest.mark.parametrize(
    ("reply", "plain"),
    [
        (r"Try **this**: $\frac{\sqrt{3}}{2}$", "Try this: √3/2"),
        ("<think>It is 42.</think>\n\nLook\x00 \x1b[1magain.", "Look again."),
        ("4\u200b2", "42"),
        ("4\ufe0f\u20e32\ufe0f\u20e3", "42"),
        ("Is 2 ** 3 in $a or $b? [b]", "Is 2 ** 3 in $a or $b? [b]"),
    ],
)
def test_a_reply_becomes_plain_text(reply, plain):
    assert plain_text(reply) == plain


def test_a_long_reply_is_cut_after_a_sentence():
    text = plain_text("Count the rows. " * 200)
    assert len(text) <= LONGEST_REPLY
    assert text.endswith("rows.")


def test_no_jumble_breaks_the_guard_or_keeps_a_plain_answer():
    pieces = [*"0123456789/.,-%√π()=½²İ\n", " ", " ", "one ", "half ", "sata", " point ", "9" * 90]
    chance = Random(1)
    for _ in range(300):
        answer, jumble = ("".join(chance.choices(pieces, k=size)) for size in (3, 25))
        shown = Guard((answer, "777"), "", "fi").hide(f"{jumble} so 777 then")
        assert "so 777 then" not in shown


@pytest.mark.parametrize(("lang", "lead"), [("en", "The answer is"), ("fi", "Vastaus on")])
def test_every_topics_answer_is_caught_and_its_question_is_not(lang, lead):
    text, faults = load_translator(lang), []
    for topic, level in zip(TOPICS, cycle(LEVELS)):
        puzzle = generate(topic, level, Random(level))
        for step in puzzle.steps:
            question = f"{text(puzzle.text)}\n{text(step.prompt)}"
            guard = Guard((step.expected,), question, lang)
            told = f"{lead} {show(step.expected, step.kind, lang, step.unit)}."
            if guard.leaks(question) or not guard.leaks(told):
                faults.append((guard.hide(question), guard.hide(told)))
    assert faults == []
