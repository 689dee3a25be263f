/* The engine's view of a script on one node. Each callback forwards to a godot._instance.Instance,
 * which answers NotImplemented for a name that is not the script's. */
#include "bridge.h"

typedef struct {
    PyObject *peer;
    GDExtensionObjectPtr owner, script, language;
    int wants_notifications;
} Instance;

static PyObject *text_of(GDExtensionConstStringNamePtr name) {
    return from_bare(KIND(STRING_NAME), name);
}

/* Stores and releases an answer. An exception counts as one: its traceback says all there is. */
static bool answered(PyObject *result, Variant *out) {
    bool found = result != Py_NotImplemented;
    if (result && found && out) {
        gd.variant_destroy(out);
        to_variant(result, ANY, out);
    }
    py.Py_DecRef(result);
    return found;
}

static GDExtensionBool set(void *data, GDExtensionConstStringNamePtr name,
                           GDExtensionConstVariantPtr value) {
    Entry entry = enter_python();
    PyObject *peer = ((Instance *)data)->peer;
    /* Every engine property comes by here first; those are not worth converting. */
    PyObject *text = text_of(name), *own = CALL(peer, "has_property", "(O)", text);
    bool found = own == Py_True;
    if (found) py.Py_DecRef(CALL(peer, "set", "(ON)", text, from_variant(value)));
    py.Py_DecRef(own);
    py.Py_DecRef(text);
    leave_python(entry);
    return found;
}

static GDExtensionBool get(void *data, GDExtensionConstStringNamePtr name,
                           GDExtensionVariantPtr out) {
    Entry entry = enter_python();
    bool found = answered(CALL(((Instance *)data)->peer, "get", "(N)", text_of(name)), out);
    leave_python(entry);
    return found;
}

static GDExtensionBool has_method(void *data, GDExtensionConstStringNamePtr name) {
    Entry entry = enter_python();
    PyObject *result = CALL(((Instance *)data)->peer, "has_method", "(N)", text_of(name));
    py.Py_DecRef(result);
    leave_python(entry);
    return result == Py_True;
}

static void call(void *data, GDExtensionConstStringNamePtr name,
                 const GDExtensionConstVariantPtr *args, GDExtensionInt count,
                 GDExtensionVariantPtr out, GDExtensionCallError *error) {
    Entry entry = enter_python();
    PyObject *text = text_of(name);
    PyObject *result =
        CALL(((Instance *)data)->peer, "call", "(ON)", text, from_variants(args, count));
    error->error =
        answered(result, out) ? GDEXTENSION_CALL_OK : GDEXTENSION_CALL_ERROR_INVALID_METHOD;
    py.Py_DecRef(text);
    leave_python(entry);
}

static void notification(void *data, int32_t what, GDExtensionBool reversed) {
    Instance *instance = data;
    if (!instance->wants_notifications) return;
    Entry entry = enter_python();
    py.Py_DecRef(CALL(instance->peer, "call", "(s(i))", "_notification", what));
    leave_python(entry);
}

static const GDExtensionPropertyInfo *get_property_list(void *data, uint32_t *count) {
    Entry entry = enter_python();
    PyObject *rows = CALL(((Instance *)data)->peer, "properties", NULL);
    *count = rows ? (uint32_t)py.PyTuple_Size(rows) : 0;
    /* One block: the list, then the three strings that each of its entries points at. */
    GDExtensionPropertyInfo *list = allocate(1 + *count * (sizeof *list + 3 * sizeof(String)));
    String *strings = (String *)(list + *count);
    for (uint32_t i = 0; i < *count; i++, strings += 3) {
        PyObject *name, *class_name, *hint_string;
        GDExtensionPropertyInfo *info = &list[i];
        py.PyArg_ParseTuple(py.PyTuple_GetItem(rows, i), "OiOiOi", &name, &info->type, &class_name,
                            &info->hint, &hint_string, &info->usage);
        to_bare(name, KIND(STRING_NAME), info->name = strings);
        to_bare(class_name, KIND(STRING_NAME), info->class_name = strings + 1);
        to_bare(hint_string, KIND(STRING), info->hint_string = strings + 2);
    }
    py.Py_DecRef(rows);
    leave_python(entry);
    return list;
}

static void free_property_list(void *data, const GDExtensionPropertyInfo *list, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        drop_name(*(StringName *)list[i].name);
        drop_name(*(StringName *)list[i].class_name);
        drop_string(*(String *)list[i].hint_string);
    }
    deallocate((void *)list);
}

static GDExtensionVariantType get_property_type(void *data, GDExtensionConstStringNamePtr name,
                                                GDExtensionBool *valid) {
    Variant value = {0};
    *valid = get(data, name, &value);
    GDExtensionVariantType kind = gd.variant_get_type(&value);
    gd.variant_destroy(&value);
    return kind;
}

static GDExtensionObjectPtr get_owner(void *data) { return ((Instance *)data)->owner; }
static GDExtensionObjectPtr get_script(void *data) { return ((Instance *)data)->script; }
static void *get_language(void *data) { return ((Instance *)data)->language; }

static void free_instance(void *data) {
    Entry entry = enter_python();
    PyObject *peer = ((Instance *)data)->peer;
    py.Py_DecRef(CALL(peer, "detach", NULL));
    py.Py_DecRef(peer);
    leave_python(entry);
    deallocate(data);
}

static const GDExtensionScriptInstanceInfo3 callbacks = {
    .set_func = set,
    .get_func = get,
    .get_property_list_func = get_property_list,
    .free_property_list_func = free_property_list,
    .get_property_type_func = get_property_type,
    .get_owner_func = get_owner,
    .has_method_func = has_method,
    .call_func = call,
    .notification_func = notification,
    .get_script_func = get_script,
    .get_language_func = get_language,
    .free_func = free_instance,
};

/* An "O&" converter for PyArg_ParseTuple. */
static int as_object(PyObject *handle, GDExtensionObjectPtr *out) {
    return (*out = live_object(handle)) != NULL;
}

static PyObject *attach_instance(PyObject *module, PyObject *args) {
    Instance parsed;
    if (!py.PyArg_ParseTuple(args, "OO&O&O&p", &parsed.peer, as_object, &parsed.owner, as_object,
                             &parsed.script, as_object, &parsed.language,
                             &parsed.wants_notifications))
        return NULL;
    Instance *instance = allocate(sizeof(Instance));
    *instance = parsed;
    py.Py_IncRef(instance->peer);
    GDExtensionScriptInstancePtr created = gd.script_instance_create3(&callbacks, instance);
    /* Attached at once, so that __init__ can already use the script's signals. */
    gd.object_set_script_instance(instance->owner, created);
    return py.PyLong_FromLongLong((intptr_t)created);
}

static PyObject *create_placeholder(PyObject *module, PyObject *args) {
    GDExtensionObjectPtr owner, script, language;
    if (!py.PyArg_ParseTuple(args, "O&O&O&", as_object, &owner, as_object, &script, as_object,
                             &language))
        return NULL;
    return py.PyLong_FromLongLong(
        (intptr_t)gd.placeholder_script_instance_create(language, script, owner));
}

static PyObject *update_placeholder(PyObject *module, PyObject *args) {
    long long placeholder;
    PyObject *rows;
    if (!py.PyArg_ParseTuple(args, "LO", &placeholder, &rows)) return NULL;
    /* No values are given: the placeholder asks the script for defaults, and keeps its own. */
    void *properties, *values;
    to_bare(Py_None, KIND(DICTIONARY), &values);
    bool ok = to_bare(rows, KIND(ARRAY), &properties);
    if (ok)
        WITHOUT_GIL(gd.placeholder_script_instance_update((void *)(intptr_t)placeholder,
                                                          &properties, &values));
    gd.destroy[KIND(ARRAY)](&properties);
    gd.destroy[KIND(DICTIONARY)](&values);
    return ok ? new_reference(Py_None) : NULL;
}

PyMethodDef script_instance_functions[] = {
    {"attach_instance", attach_instance, METH_VARARGS},
    {"create_placeholder", create_placeholder, METH_VARARGS},
    {"update_placeholder", update_placeholder, METH_VARARGS},
    {0},
};
