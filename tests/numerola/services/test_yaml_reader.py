from dataclasses import dataclass

import pytest

from numerola.services.yaml_reader import ContentError, read_by_id


@dataclass(frozen=True)
class Ware:
    id: str
    price: str


def read(tmp_path, text):
    (tmp_path / "wares.yaml").write_text(text, "utf-8")
    return read_by_id(tmp_path / "wares.yaml", Ware, {})


@pytest.mark.parametrize("name", ["Tea", "tea.", "\uff54ea", "green tea"])
def test_an_id_in_another_spelling_is_refused(tmp_path, name):
    with pytest.raises(ContentError, match=f"wares.yaml:1: the id '{name}' may hold only"):
        read(tmp_path, f"- id: {name}\n  price: low")


@pytest.mark.parametrize("line", ["  price:\u00a0low", "\u00a0 price: low", "-\u00a0id: jam"])
def test_a_no_break_space_in_the_layout_is_named_with_its_line(tmp_path, line):
    with pytest.raises(ContentError, match=r"wares\.yaml:2: a no-break space"):
        read(tmp_path, f"- id: tea\n{line}")


def test_a_no_break_space_inside_text_is_kept(tmp_path):
    assert read(tmp_path, "- id: tea\n  price: 3\u00a0€")["tea"].price == "3\u00a0€"
