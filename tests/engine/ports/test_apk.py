"""What Godot's exporter puts in the APK, given a stand-in template, CPython and SDK."""

import struct
import zipfile

import pytest

LOADER = "lib/arm64-v8a/libgodot_python.android.arm64.so"


@pytest.fixture(scope="module")
def packed(apk):
    with zipfile.ZipFile(apk) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture(scope="module")
def payload(packed):
    data, files = packed["assets/unpacker/python.payload"], []
    position = 4 + 64 + 4  # The version and the count.
    while position < len(data):
        (size,) = struct.unpack_from("<I", data, position)
        files.append(data[position + 4 : position + 4 + size])
        position += 4 + size
    return dict(zip(map(bytes.decode, files[::2]), files[1::2], strict=True))


def machine_and_alignment(elf):
    machine, table, size, count = struct.unpack_from("<18xH12xQ14xHH", elf)
    segments = [struct.unpack_from("<I44xQ", elf, table + size * index) for index in range(count)]
    return machine, min(alignment for kind, alignment in segments if kind == 1)


def test_the_loader_and_libpython_are_native_libraries_for_arm64_alone(packed):
    assert {name for name in packed if name.endswith(".so")} == {
        LOADER,
        "lib/arm64-v8a/libgodot_android.so",
        "lib/arm64-v8a/libpython3.14.so",
    }


def test_the_loader_and_numpy_are_arm64_code_aligned_to_16_kb(packed, payload):
    modules = [code for name, code in payload.items() if name.endswith((".so", ".pyd"))]
    assert len(modules) > 10
    for code in [packed[LOADER], *modules]:
        machine, alignment = machine_and_alignment(code)
        assert (machine, alignment % 16384) == (183, 0)


def test_the_payload_has_python_the_game_and_the_licences(payload):
    library = "cpython/lib/python3.14"
    assert payload.keys() >= {
        *(f"{library}/site-packages/{name}/__init__.py" for name in ("numpy", "yaml", "babel")),
        f"{library}/os.py",
        "addons/python/bin/api.marshal",
        "addons/python/bin/python.cfg",
        "licences/python/LICENSE.txt",
        "locale/fi.po",
        "python/numerola/nodes/app/session.py",
    }
    unwanted = ("python/numerola/tools/", f"{library}/test/")
    assert [name for name in payload if name.startswith(unwanted) or name.endswith(".pyc")] == []


def test_the_key_from_the_environment_signs_it_and_is_left_in_no_file(apk, packed, sdk):
    asked = (sdk / "build-tools/35.0.1/apksigner.log").read_text()
    assert f"--ks {sdk}/release.keystore" in asked
    assert "--ks-key-alias numerola" in asked
    left = [path.read_bytes() for path in apk.parent.rglob("*") if path.is_file()]
    assert not any(b"salasana-123" in content for content in [*left, *packed.values()])
