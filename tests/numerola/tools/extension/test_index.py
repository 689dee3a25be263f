import pytest

from numerola.tools.extension.index import default_value


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("true", True),
        ("null", None),
        ("1e-05", 0.00001),
        ('&"Master"', "Master"),
        ('NodePath("")', ""),
        ("Array[RID]([])", []),
        ("PackedVector2Array()", []),
        ("Vector2(0, -1)", ("Vector2", (0, -1))),
        ("RID()", ("RID", ())),
    ],
)
def test_a_default_argument_is_read_from_the_engines_notation(text, value):
    assert default_value(text) == value
