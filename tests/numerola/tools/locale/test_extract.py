import pytest

from numerola.tools.errors import UserError
from numerola.tools.locale.extract import Found, in_content, in_python, in_scene


@pytest.fixture
def file(tmp_path):
    def write(text):
        (tmp_path / "source").write_text(text, encoding="utf-8")
        return tmp_path / "source"

    return write


def test_python_messages_are_found_inside_each_other(file):
    source = 'msg("A {b}" "!", b=msg_in("verb", "Mark"))\nmsg_plural("x", "xs", n)\nmsg(skill.name)'
    assert list(in_python(file(source))) == [
        Found("A {b}!"),
        Found("Mark", context="verb"),
        Found("x", plural="xs"),
    ]


def test_an_f_string_is_refused_with_its_line(file):
    with pytest.raises(UserError, match="source:2: give msg"):
        list(in_python(file('\nmsg(f"Hello {name}")')))


def test_scene_text_includes_items_and_escaped_lines(file):
    scene = """[gd_scene format=3]
[node name="Root" type="OptionButton"]
text = "Say \\"hi\\"
twice"
tooltip_text = "12 / 20"
theme_type_variation = &"Big"
popup/item_0/text = "Easy"
item_1/text = "Tonic"
tab_0/title = "Notes"
"""
    found = [found.id for found in in_scene(file(scene))]
    assert found == ['Say "hi"\ntwice', "Easy", "Tonic", "Notes"]


def test_sample_text_is_skipped_below_a_node_that_turns_translation_off(file):
    scene = """[gd_scene format=3]
[node name="Root" type="Control"]
[node name="Card" type="Label" parent="."]
auto_translate_mode = 2
text = "Sample"
[node name="Name" type="Label" parent="Card/Row"]
text = "Inherited sample"
[node name="Close" type="Button" parent="Card"]
auto_translate_mode = 1
text = "Close"
[node name="Cards" type="Label" parent="."]
text = "Cards"
"""
    assert [found.id for found in in_scene(file(scene))] == ["Close", "Cards"]


def test_content_text_carries_its_speaker(file):
    content = "- {id: vesa, name: Elder Vesa, lines: [{speaker: vesa, text: Hello}], goal: 3}"
    assert list(in_content(file(content))) == [
        Found("Elder Vesa"),
        Found("Hello", speaker="vesa"),
    ]
