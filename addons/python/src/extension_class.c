/* Engine classes whose virtual methods are written in Python: the script language, the script
 * resource, and its loader and saver. Their Python side is godot._extension. */
#include "bridge.h"

/* Kinds of result besides the Variant kinds; godot._api has the same numbers. */
enum { NOTHING = 254, COUNTED_OBJECT = 255 };

static GDExtensionObjectPtr create_instance(void *type, GDExtensionBool notify) {
    Entry entry = enter_python();
    StringName name, parent;
    PyObject *name_text = py.PyType_GetName(type);
    PyObject *parent_text = py.PyObject_GetAttrString(type, "extends");
    to_bare(name_text, KIND(STRING_NAME), &name);
    to_bare(parent_text, KIND(STRING_NAME), &parent);
    GDExtensionObjectPtr object;
    WITHOUT_GIL(object = gd.classdb_construct_object2(&parent));
    PyObject *peer = CALL(type, "attach", "(L)", (long long)gd.object_get_instance_id(object));
    if (peer) WITHOUT_GIL(gd.object_set_instance(object, &name, peer));
    drop_name(name);
    drop_name(parent);
    py.Py_DecRef(name_text);
    py.Py_DecRef(parent_text);
    leave_python(entry);
    return object;
}

static void free_instance(void *type, GDExtensionClassInstancePtr peer) {
    Entry entry = enter_python();
    py.Py_DecRef(CALL(peer, "detach", NULL));
    py.Py_DecRef(peer);
    leave_python(entry);
}

static void *find_virtual(void *type, GDExtensionConstStringNamePtr name, uint32_t hash) {
    Entry entry = enter_python();
    PyObject *found = CALL(type, "find_virtual", "(N)", from_bare(KIND(STRING_NAME), name));
    py.Py_DecRef(found); /* The class keeps it alive. */
    leave_python(entry);
    return found == Py_None ? NULL : found;
}

static void write_result(PyObject *result, int kind, void *out) {
    if (kind == KIND(OBJECT) || kind == COUNTED_OBJECT) {
        bool is_object = result && py.PyType_IsSubtype(result->type, handle_type);
        GDExtensionObjectPtr object = is_object ? live_object(result) : NULL;
        if (kind == KIND(OBJECT)) *(GDExtensionObjectPtr *)out = object;
        else if (object) gd.ref_set_object(out, object);
    } else if (kind == ANY) {
        if (result) to_variant(result, ANY, out);
    } else if (kind != NOTHING) {
        if (gd.destroy[kind]) gd.destroy[kind](out);
        to_bare(result, kind, out);
    }
}

static void call_virtual(GDExtensionClassInstancePtr peer, GDExtensionConstStringNamePtr name,
                         void *virtual, const GDExtensionConstTypePtr *args,
                         GDExtensionTypePtr out) {
    Entry entry = enter_python();
    PyObject *function, *kinds;
    int result_kind;
    py.PyArg_ParseTuple(virtual, "OOi", &function, &kinds, &result_kind);
    int count = (int)py.PyTuple_Size(kinds);
    Variant values[MOST_ARGUMENTS];
    GDExtensionConstVariantPtr pointers[MOST_ARGUMENTS];
    for (int i = 0; i < count; i++) {
        int kind = (int)py.PyLong_AsLongLong(py.PyTuple_GetItem(kinds, i));
        if (kind == ANY) gd.variant_new_copy(&values[i], args[i]);
        else gd.pack[kind](&values[i], (void *)args[i]);
        pointers[i] = &values[i];
    }
    PyObject *result = CALL(peer, "dispatch", "(ON)", function, from_variants(pointers, count));
    write_result(result, result_kind, out);
    py.Py_DecRef(result);
    for (int i = 0; i < count; i++) gd.variant_destroy(&values[i]);
    leave_python(entry);
}

static PyObject *register_class(PyObject *module, PyObject *args) {
    PyObject *type;
    const char *name_text, *parent_text;
    if (!py.PyArg_ParseTuple(args, "Oss", &type, &name_text, &parent_text)) return NULL;
    GDExtensionClassCreationInfo5 info = {
        .is_exposed = true,
        .create_instance_func = create_instance,
        .free_instance_func = free_instance,
        .get_virtual_call_data_func = find_virtual,
        .call_virtual_with_data_func = call_virtual,
        .class_userdata = new_reference(type),
    };
    StringName name = string_name(name_text), parent = string_name(parent_text);
    WITHOUT_GIL(gd.classdb_register_extension_class5(gd.library, &name, &parent, &info));
    drop_name(name);
    drop_name(parent);
    return new_reference(Py_None);
}

static PyObject *unregister_class(PyObject *module, PyObject *args) {
    const char *text;
    if (!py.PyArg_ParseTuple(args, "s", &text)) return NULL;
    StringName name = string_name(text);
    WITHOUT_GIL(gd.classdb_unregister_extension_class(gd.library, &name));
    drop_name(name);
    return new_reference(Py_None);
}

PyMethodDef extension_class_functions[] = {
    {"register_class", register_class, METH_VARARGS},
    {"unregister_class", unregister_class, METH_VARARGS},
    {0},
};
