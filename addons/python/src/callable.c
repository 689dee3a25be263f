/* A Python object inside an engine Callable. It carries functions to the engine, and also any
 * object that has no Variant form: the engine counts its references and hands it back as it was. */
#include "bridge.h"

typedef struct {
    PyObject *content;
    GDObjectInstanceID owner; /* The Callable dies with this object, unless it is zero. */
    uint32_t hash;
    bool by_equality;
} Box;

static void box_call(void *data, const GDExtensionConstVariantPtr *args, GDExtensionInt count,
                     GDExtensionVariantPtr out, GDExtensionCallError *error) {
    Entry entry = enter_python();
    PyObject *result =
        CALL(hooks, "invoke", "(ON)", ((Box *)data)->content, from_variants(args, count));
    if (result) to_variant(result, ANY, out);
    py.Py_DecRef(result);
    error->error = GDEXTENSION_CALL_OK; /* A traceback says more than the engine could. */
    leave_python(entry);
}

static GDExtensionBool box_is_valid(void *data) {
    Box *box = data;
    return !box->owner || gd.object_get_instance_from_id(box->owner);
}

static void box_free(void *data) {
    Entry entry = enter_python();
    py.Py_DecRef(((Box *)data)->content);
    leave_python(entry);
    deallocate(data);
}

static uint32_t box_hash(void *data) { return ((Box *)data)->hash; }

static GDExtensionBool box_equal(void *first, void *second) {
    Box *a = first, *b = second;
    if (a->content == b->content) return true;
    if (!a->by_equality || !b->by_equality || a->hash != b->hash) return false;
    Entry entry = enter_python();
    bool equal = py.PyObject_RichCompareBool(a->content, b->content, Py_EQ) == 1;
    leave_python(entry);
    return equal;
}

static void box_to_string(void *data, GDExtensionBool *valid, GDExtensionStringPtr out) {
    Entry entry = enter_python();
    PyObject *text = py.PyObject_Repr(((Box *)data)->content);
    *valid = to_bare(text, KIND(STRING), out);
    py.Py_DecRef(text);
    leave_python(entry);
}

PyObject *callable_content(const void *callable) {
    Box *box = gd.callable_custom_get_userdata(callable, gd.library);
    return box ? box->content : NULL;
}

static PyObject *box(PyObject *module, PyObject *args) {
    PyObject *content;
    long long owner = 0;
    int by_equality = false;
    if (!py.PyArg_ParseTuple(args, "O|Lp", &content, &owner, &by_equality)) return NULL;
    Py_ssize_t hash = by_equality ? py.PyObject_Hash(content) : (Py_ssize_t)content >> 4;
    if (hash == -1) py.PyErr_Clear(); /* Unhashable callables share one hash. */
    Box *data = allocate(sizeof(Box));
    *data = (Box){new_reference(content), owner, (uint32_t)hash, by_equality};
    GDExtensionCallableCustomInfo2 info = {
        .callable_userdata = data,
        .token = gd.library,
        .object_id = owner,
        .call_func = box_call,
        .is_valid_func = box_is_valid,
        .free_func = box_free,
        .hash_func = box_hash,
        .equal_func = box_equal,
        .to_string_func = box_to_string,
    };
    uint64_t callable[2];
    Variant value;
    gd.callable_custom_create2(callable, &info);
    gd.pack[KIND(CALLABLE)](&value, callable);
    gd.destroy[KIND(CALLABLE)](callable);
    PyObject *handle = new_handle(handle_type, &value);
    gd.variant_destroy(&value);
    return handle;
}

/* A Signal as a Variant; the engine's own constructor would come back as a Python Signal. */
static PyObject *box_signal(PyObject *module, PyObject *args) {
    PyObject *source, *name;
    Variant parts[2] = {0}, value;
    if (!py.PyArg_ParseTuple(args, "OU", &source, &name)) return NULL;
    bool ok = to_variant(source, KIND(OBJECT), &parts[0]) && to_variant(name, ANY, &parts[1]);
    GDExtensionCallError error;
    gd.variant_construct(KIND(SIGNAL), &value, (GDExtensionConstVariantPtr[]){parts, parts + 1}, 2,
                         &error);
    PyObject *handle = ok ? new_handle(handle_type, &value) : NULL;
    gd.variant_destroy(&value);
    gd.variant_destroy(&parts[0]);
    gd.variant_destroy(&parts[1]);
    return handle;
}

PyMethodDef callable_functions[] = {
    {"box", box, METH_VARARGS},
    {"box_signal", box_signal, METH_VARARGS},
    {0},
};
