import pytest

from numerola.services.scene_files import Constructed, SceneFileError, read_scene_file, remembering

SCENE = """\
[gd_scene format=3 uid="uid://b1"]

[ext_resource type="PackedScene" path="res://lamp.tscn" id="1_a"]
[ext_resource type="Curve" path="curve.tres" id="2_b"]

[sub_resource type="Gradient" id="fade"]
offsets = PackedFloat32Array(0, 0.5)

; A comment.
[node name="Map" type="Node2D" unique_id=7]
curve = ExtResource("2_b")
ramp = SubResource("fade")

[node name="Lamps" type="Node2D" parent="." groups=["lit"]]

[node name="Post" parent="Lamps" instance=ExtResource("1_a")]
position = Vector2(4, -8.5)
radius = 40
"""


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "map.tscn").write_text(text, encoding="utf-8")
        return read_scene_file(tmp_path / "map.tscn")

    return read


def test_nodes_are_found_by_path_parent_and_type(read):
    scene = read(SCENE)
    assert [node.node_path for node in scene.nodes()] == [".", "Lamps", "Lamps/Post"]
    assert [node.node_path for node in scene.nodes("Node2D")] == [".", "Lamps"]
    assert scene.children("Lamps") == [scene.node("Lamps/Post")]


def test_a_property_that_godot_left_out_has_its_default(read):
    scene = read(SCENE)
    post = scene.node("Lamps/Post")
    assert (scene.position(post), scene.position(scene.node("."))) == ((4, -8.5), (0, 0))
    assert (scene.get(post, "radius", 1.0), scene.get(post, "flicker", True)) == (40.0, True)


def test_a_property_of_the_wrong_type_is_named(read):
    scene = read(SCENE)
    with pytest.raises(SceneFileError, match=r"map\.tscn: radius of Lamps/Post must be str"):
        scene.get(scene.node("Lamps/Post"), "radius", "")


def test_an_instance_names_its_scene_within_the_project(read, tmp_path):
    (tmp_path / "project.godot").touch()
    scene = read(SCENE)
    assert scene.instanced(scene.node("Lamps/Post")) == tmp_path / "lamp.tscn"
    assert scene.instanced(scene.node("Lamps")) is None


def test_a_res_path_outside_any_project_is_an_error(read):
    scene = read(SCENE)
    with pytest.raises(SceneFileError, match=r"no folder above holds a project\.godot"):
        scene.instanced(scene.node("Lamps/Post"))


def test_resources_are_followed_within_and_across_files(read, tmp_path):
    (tmp_path / "curve.tres").write_text("[gd_resource format=3]\n[resource]\npoint_count = 2")
    scene = read(SCENE)
    root = scene.node(".").properties
    assert scene.resource(root["curve"])[1].properties == {"point_count": 2}
    assert scene.resource(root["ramp"])[1].attributes["type"] == "Gradient"


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("-3", -3),
        ("1e-05", 0.00001),
        ("-inf", float("-inf")),
        ("null", None),
        ('&"name"', "name"),
        ('"a \\"b\\"\n[c] ; \\u00e4\\\\n"', 'a "b"\n[c] ; ä\\n'),
        ('{\n"a": [1, true],\n}', {"a": (1, True)}),
        ("Array[int]([1, 2])", (1, 2)),
        ('Array[ExtResource("1")]([])', ()),
        ('Dictionary[String, int]({"a": 1})', {"a": 1}),
        ("PackedByteArray(1, 255)", b"\x01\xff"),
        ('PackedByteArray("Af8=")', b"\x01\xff"),
        ("PackedByteArray()", b""),
        (
            'Object(InputEventKey,"echo":false)',
            Constructed("Object", ("InputEventKey", "echo", False)),
        ),
    ],
)
def test_values_are_read_as_godot_writes_them(read, text, value):
    scene = read(f'[gd_scene format=3]\n[node name="A"]\nit = {text}\nnext = 1\n')
    assert scene.node(".").properties == {"it": value, "next": 1}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "does not begin with"),
        ("hello", r"line 1: expected \["),
        ("[gd_scene]\nit = Vector2(1, 2", r"line 2: expected a comma or \)"),
        ('[gd_scene]\nit = "open', "line 2: expected a value"),
        ("[gd_scene]\nit = PackedByteArray(256)", "line 2: expected base64 or numbers"),
        ("[gd_scene]\n<<<<<<< HEAD\n", "line 2: expected ="),
    ],
)
def test_a_damaged_file_is_reported_with_its_name_and_line(read, text, cause):
    with pytest.raises(SceneFileError, match=rf"map\.tscn.*{cause}"):
        read(text)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(SceneFileError, match=r"gone\.tscn: No such file"):
        read_scene_file(tmp_path / "gone.tscn")


def test_a_remembered_file_is_parsed_again_once_it_has_changed(tmp_path):
    path = tmp_path / "map.tscn"
    path.write_text('[gd_scene]\n[node name="A"]\nit = 1\n')
    with remembering():
        assert read_scene_file(path) is read_scene_file(path)
        path.write_text('[gd_scene]\n[node name="A"]\nit = 2\n')
        assert read_scene_file(path).node(".").properties == {"it": 2}
    assert read_scene_file(path) is not read_scene_file(path)
