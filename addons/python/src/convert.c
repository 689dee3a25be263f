/* Python values to Variants and back. The common types are handled here; for any other,
 * godot._hooks.adapt finds one of these to stand in. */
#include <string.h>

#include "bridge.h"

/* A value type such as Vector2 is a flat tuple of its 32-bit numbers. */
static const struct {
    uint8_t count;
    bool whole;
} layouts[KINDS] = {
    [KIND(VECTOR2)] = {2},      [KIND(VECTOR2I)] = {2, true}, [KIND(RECT2)] = {4},
    [KIND(RECT2I)] = {4, true}, [KIND(VECTOR3)] = {3},        [KIND(VECTOR3I)] = {3, true},
    [KIND(TRANSFORM2D)] = {6},  [KIND(VECTOR4)] = {4},        [KIND(VECTOR4I)] = {4, true},
    [KIND(PLANE)] = {4},        [KIND(QUATERNION)] = {4},     [KIND(AABB)] = {6},
    [KIND(BASIS)] = {9},        [KIND(TRANSFORM3D)] = {12},   [KIND(PROJECTION)] = {16},
    [KIND(COLOR)] = {4},        [KIND(RID)] = {2, true},
};

typedef union {
    float reals[16];
    int32_t wholes[16];
    uint64_t alignment;
} Numbers;

/* The Python classes of the value types and of NodePath, each made when first needed. */
static PyObject *classes[KINDS];

static PyObject *class_of(int kind) {
    if (!classes[kind]) py.Py_DecRef(CALL(hooks, "value_class", "(i)", kind));
    return classes[kind];
}

static void *inside(const Variant *value) {
    return gd.variant_get_ptr_internal_getter(gd.variant_get_type(value))((Variant *)value);
}

static Variant call_on(const Variant *value, const char *method, const Variant *argument) {
    StringName name = string_name(method);
    GDExtensionCallError error;
    Variant result;
    GDExtensionConstVariantPtr arguments[] = {argument};
    gd.variant_call((Variant *)value, &name, arguments, argument != NULL, &result, &error);
    drop_name(name);
    return result;
}

static void construct(int kind, const Variant *from, Variant *out) {
    GDExtensionCallError error;
    GDExtensionConstVariantPtr arguments[] = {from};
    gd.variant_construct(kind, out, arguments, from != NULL, &error);
}

static void new_array(int kind, int64_t length, Variant *out) {
    Variant size;
    gd.pack[KIND(INT)](&size, &length);
    construct(kind, NULL, out);
    call_on(out, "resize", &size);
}

static void change_kind(Variant *value, int kind) {
    Variant original = *value;
    construct(kind, &original, value);
    gd.variant_destroy(&original);
}

/* Python to the engine */

static bool pack_text(PyObject *text, int kind, Variant *out) {
    Py_ssize_t size;
    const char *utf8 = py.PyUnicode_AsUTF8AndSize(text, &size);
    if (!utf8) return false;
    String string;
    gd.string_new_with_utf8_chars_and_len2(&string, utf8, size);
    gd.pack[KIND(STRING)](out, &string);
    drop_string(string);
    if (kind != KIND(STRING)) change_kind(out, kind);
    return true;
}

static bool pack_numbers(PyObject *tuple, int kind, Variant *out) {
    Numbers numbers;
    for (int i = 0; i < layouts[kind].count; i++) {
        PyObject *item = py.PyTuple_GetItem(tuple, i);
        if (!item) return false;
        if (layouts[kind].whole) numbers.wholes[i] = (int32_t)py.PyLong_AsLongLong(item);
        else numbers.reals[i] = (float)py.PyFloat_AsDouble(item);
    }
    gd.pack[kind](out, &numbers);
    return !py.PyErr_Occurred();
}

static bool pack_bytes(PyObject *bytes, Variant *out) {
    char *data;
    Py_ssize_t size;
    if (py.PyBytes_AsStringAndSize(bytes, &data, &size) < 0) return false;
    new_array(KIND(PACKED_BYTE_ARRAY), size, out);
    if (size) memcpy(gd.packed_byte_array_operator_index(inside(out), 0), data, size);
    return true;
}

static bool pack_array(PyObject *sequence, int element_hint, Variant *out) {
    PyObject *items = py.PySequence_Tuple(sequence); /* A list could change under us. */
    if (!items) return false;
    Py_ssize_t length = py.PyTuple_Size(items);
    new_array(KIND(ARRAY), length, out);
    bool ok = true;
    for (Py_ssize_t i = 0; ok && i < length; i++) {
        Variant item;
        GDExtensionBool valid, outside;
        ok = to_variant(py.PyTuple_GetItem(items, i), element_hint, &item);
        gd.variant_set_indexed(out, i, &item, &valid, &outside);
        gd.variant_destroy(&item);
    }
    py.Py_DecRef(items);
    return ok;
}

static bool pack_dictionary(PyObject *dict, Variant *out) {
    construct(KIND(DICTIONARY), NULL, out);
    PyObject *key, *value;
    bool ok = true;
    for (Py_ssize_t at = 0; ok && py.PyDict_Next(dict, &at, &key, &value);) {
        Variant pair[2] = {0};
        GDExtensionBool valid;
        ok = to_variant(key, ANY, &pair[0]) && to_variant(value, ANY, &pair[1]);
        gd.variant_set(out, &pair[0], &pair[1], &valid);
        gd.variant_destroy(&pair[0]);
        gd.variant_destroy(&pair[1]);
    }
    return ok;
}

static bool pack_nested(PyObject *object, int hint, Variant *out) {
    if (py.Py_EnterRecursiveCall(" while converting a value for the engine")) return false;
    PyObject *type = object->type;
    bool ok;
    if (type == py.PyDict_Type) {
        ok = pack_dictionary(object, out);
    } else if (type == py.PyList_Type || (type == py.PyTuple_Type && !layouts[hint & 255].count)) {
        ok = pack_array(object, hint >> 8, out);
    } else {
        PyObject *stand_in = CALL(hooks, "adapt", "(Oi)", object, hint & 255);
        ok = stand_in && to_variant(stand_in, hint, out);
        py.Py_DecRef(stand_in);
    }
    py.Py_LeaveRecursiveCall();
    return ok;
}

static bool pack(PyObject *object, int hint, Variant *out) {
    PyObject *type = object->type;
    if (object == Py_None) return true;
    if (type == py.PyFloat_Type) {
        gd.pack[KIND(FLOAT)](out, &(double){py.PyFloat_AsDouble(object)});
        return true;
    }
    if (type == py.PyBool_Type) {
        gd.pack[KIND(BOOL)](out, &(GDExtensionBool){object == Py_True});
        return true;
    }
    if (type == py.PyUnicode_Type) return pack_text(object, KIND(STRING), out);
    for (int kind = KIND(VECTOR2); kind <= KIND(RID); kind++)
        if (type == classes[kind])
            return (layouts[kind].count ? pack_numbers : pack_text)(object, kind, out);
    if (py.PyType_IsSubtype(type, py.PyLong_Type)) {
        gd.pack[KIND(INT)](out, &(int64_t){py.PyLong_AsLongLong(object)});
        return !py.PyErr_Occurred();
    }
    if (py.PyType_IsSubtype(type, handle_type)) {
        if (((Handle *)object)->id && !live_object(object)) return false;
        gd.variant_new_copy(out, &((Handle *)object)->value);
        return true;
    }
    if (type == py.PyBytes_Type) return pack_bytes(object, out);
    return pack_nested(object, hint, out);
}

/* Release builds of the engine check no arguments, so the check is made here. */
static bool fits(PyObject *object, const Variant *value, int expected) {
    int kind = gd.variant_get_type(value);
    if (expected == ANY || kind == expected || gd.variant_can_convert_strict(kind, expected))
        return true;
    py.Py_DecRef(CALL(hooks, "refuse", "(Oi)", object, expected));
    return false;
}

bool to_variant(PyObject *object, int hint, Variant *out) {
    *out = (Variant){0};
    if (pack(object, hint, out) && fits(object, out, hint & 255)) return true;
    gd.variant_destroy(out);
    *out = (Variant){0};
    return false;
}

bool to_bare(PyObject *object, int kind, void *out) {
    Variant value = {0};
    bool ok = object && (object == Py_None || to_variant(object, kind, &value));
    /* None and failure both give the kind's empty value, so that `out` is always usable. */
    if (gd.variant_get_type(&value) == KIND(NIL)) construct(kind, NULL, &value);
    if ((int)gd.variant_get_type(&value) != kind) change_kind(&value, kind);
    gd.unpack[kind](out, &value);
    gd.variant_destroy(&value);
    return ok;
}

/* The engine to Python */

static PyObject *unpack_text(const Variant *value) {
    String string;
    gd.unpack[KIND(STRING)](&string, (Variant *)value);
    GDExtensionInt length = gd.string_to_utf32_chars(&string, NULL, 0);
    const char *data = length ? (const char *)gd.string_operator_index_const(&string, 0) : "";
    PyObject *text = py.PyUnicode_DecodeUTF32(data, 4 * length, "replace", &(int){-1});
    drop_string(string);
    return text;
}

/* Makes an instance of a subclass of tuple or str without running the subclass's __new__. */
static PyObject *as_subclass(PyObject *base, int kind, PyObject *content) {
    PyObject *(*new)(PyObject *, PyObject *, PyObject *) = py.PyType_GetSlot(base, Py_tp_new);
    PyObject *args = py.Py_BuildValue("(N)", content);
    PyObject *result = args && class_of(kind) ? new(classes[kind], args, NULL) : NULL;
    py.Py_DecRef(args);
    return result;
}

static PyObject *unpack_numbers(const Variant *value, int kind) {
    Numbers numbers;
    gd.unpack[kind](&numbers, (Variant *)value);
    PyObject *items = py.PyTuple_New(layouts[kind].count);
    for (int i = 0; items && i < layouts[kind].count; i++)
        py.PyTuple_SetItem(items, i, layouts[kind].whole ? py.PyLong_FromLongLong(numbers.wholes[i])
                                                         : py.PyFloat_FromDouble(numbers.reals[i]));
    return as_subclass(py.PyTuple_Type, kind, items);
}

static int64_t length_of(const Variant *array) {
    Variant size = call_on(array, "size", NULL);
    return *(int64_t *)inside(&size);
}

static PyObject *unpack_bytes(const Variant *value) {
    int64_t size = length_of(value);
    const void *data = size ? gd.packed_byte_array_operator_index_const(inside(value), 0) : NULL;
    return py.PyBytes_FromStringAndSize(data, size);
}

static bool fill_list(PyObject *list, const Variant *array) {
    bool ok = true;
    for (int64_t i = 0, length = length_of(array); ok && i < length; i++) {
        Variant element;
        GDExtensionBool valid, outside;
        gd.variant_get_indexed(array, i, &element, &valid, &outside);
        PyObject *item = take_variant(&element);
        ok = item && py.PyList_Append(list, item) == 0;
        py.Py_DecRef(item);
    }
    return ok;
}

static bool fill_dict(PyObject *dict, const Variant *dictionary) {
    Variant keys = call_on(dictionary, "keys", NULL);
    bool ok = true;
    for (int64_t i = 0, length = length_of(&keys); ok && i < length; i++) {
        Variant pair[2];
        GDExtensionBool valid, outside;
        gd.variant_get_indexed(&keys, i, &pair[0], &valid, &outside);
        gd.variant_get(dictionary, &pair[0], &pair[1], &valid);
        PyObject *key = take_variant(&pair[0]), *value = key ? from_variant(&pair[1]) : NULL;
        ok = value && py.PyDict_SetItem(dict, key, value) == 0;
        gd.variant_destroy(&pair[1]);
        py.Py_DecRef(key);
        py.Py_DecRef(value);
    }
    gd.variant_destroy(&keys);
    return ok;
}

static PyObject *unpack_nested(const Variant *value, bool keyed) {
    if (py.Py_EnterRecursiveCall(" while converting a value from the engine")) return NULL;
    PyObject *result = keyed ? py.PyDict_New() : py.PyList_New(0);
    bool ok = result && (keyed ? fill_dict : fill_list)(result, value);
    py.Py_LeaveRecursiveCall();
    if (!ok) py.Py_DecRef(result);
    return ok ? result : NULL;
}

PyObject *from_variant(const Variant *value) {
    int kind = gd.variant_get_type(value);
    PyObject *content;
    switch (kind) {
    case KIND(NIL): return new_reference(Py_None);
    case KIND(BOOL): return py.PyBool_FromLong(*(bool *)inside(value));
    case KIND(INT): return py.PyLong_FromLongLong(*(int64_t *)inside(value));
    case KIND(FLOAT): return py.PyFloat_FromDouble(*(double *)inside(value));
    case KIND(STRING):
    case KIND(STRING_NAME): return unpack_text(value);
    case KIND(NODE_PATH): return as_subclass(py.PyUnicode_Type, kind, unpack_text(value));
    case KIND(OBJECT): return wrap_object(value);
    case KIND(CALLABLE):
        if ((content = callable_content(inside(value)))) return new_reference(content);
        return CALL(hooks, "wrap_callable", "(N)", new_handle(handle_type, value));
    case KIND(SIGNAL): return CALL(hooks, "wrap_signal", "(N)", new_handle(handle_type, value));
    case KIND(PACKED_BYTE_ARRAY): return unpack_bytes(value);
    default:
        if (layouts[kind].count) return unpack_numbers(value, kind);
        return unpack_nested(value, kind == KIND(DICTIONARY));
    }
}

PyObject *take_variant(Variant *value) {
    PyObject *result = from_variant(value);
    gd.variant_destroy(value);
    return result;
}

PyObject *from_bare(int kind, const void *bare) {
    Variant value;
    gd.pack[kind](&value, (void *)bare);
    return take_variant(&value);
}

PyObject *from_variants(const GDExtensionConstVariantPtr *values, GDExtensionInt count) {
    PyObject *items = py.PyTuple_New(count);
    for (GDExtensionInt i = 0; items && i < count; i++) {
        PyObject *item = from_variant(values[i]);
        if (!item) {
            py.Py_DecRef(items);
            return NULL;
        }
        py.PyTuple_SetItem(items, i, item);
    }
    return items;
}

static PyObject *register_value_class(PyObject *module, PyObject *args) {
    int kind;
    PyObject *type;
    if (!py.PyArg_ParseTuple(args, "iO", &kind, &type)) return NULL;
    classes[kind] = new_reference(type);
    return new_reference(Py_None);
}

/* Turns raw memory into a packed array, by one of PackedByteArray's to_..._array methods. */
static PyObject *reinterpret(PyObject *module, PyObject *args) {
    PyObject *bytes;
    const char *method;
    Variant raw;
    if (!py.PyArg_ParseTuple(args, "Os", &bytes, &method) || !pack_bytes(bytes, &raw)) return NULL;
    Variant array = call_on(&raw, method, NULL);
    PyObject *handle = new_handle(handle_type, &array);
    gd.variant_destroy(&array);
    gd.variant_destroy(&raw);
    return handle;
}

PyMethodDef convert_functions[] = {
    {"register_value_class", register_value_class, METH_VARARGS},
    {"reinterpret", reinterpret, METH_VARARGS},
    {0},
};
