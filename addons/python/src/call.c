/* Calls from Python into the engine: Method, which is the hot path, and calls by name. */
#include "bridge.h"

typedef struct {
    Variant values[MOST_ARGUMENTS];
    GDExtensionConstVariantPtr pointers[MOST_ARGUMENTS];
    int count;
} Arguments;

static void drop_arguments(Arguments *arguments) {
    for (int i = 0; i < arguments->count; i++) gd.variant_destroy(&arguments->values[i]);
}

/* Converts args[first:]. On failure, `count` is left at the argument that would not convert. */
static bool gather(Arguments *out, PyObject *args, int first, const uint16_t *hints) {
    Py_ssize_t count = py.PyTuple_Size(args) - first;
    out->count = 0;
    if (count > MOST_ARGUMENTS) {
        py.PyErr_Format(*py.PyExc_TypeError, "at most %d arguments fit in a call", MOST_ARGUMENTS);
        return false;
    }
    for (int i = 0; i < count; out->count = ++i) {
        out->pointers[i] = &out->values[i];
        if (!to_variant(py.PyTuple_GetItem(args, first + i), hints ? hints[i] : ANY,
                        &out->values[i])) {
            drop_arguments(out);
            return false;
        }
    }
    return true;
}

/* Method: an engine method as a Python function. It is linked at its first call. */

typedef struct {
    PyObject head;
    PyObject *signature; /* A godot._objects._Signature. */
    PyObject *owner;     /* The class that `self` must be of, or None if the method is static. */
    PyObject *finish;    /* Turns the result into an enum, or is None. */
    PyObject *classes;   /* For each parameter, the class that it needs, or None. */
    GDExtensionMethodBindPtr bind;
    int fewest, most;
    uint16_t *hints;
} Method;

static PyObject *bound_method_type;

static bool link_method(Method *method) {
    /* Classes live as long as the process, so what this tuple holds is kept for good. */
    PyObject *details = CALL(method->signature, "link", NULL), *hints;
    const char *class_text, *method_text;
    long long hash;
    if (!details || !py.PyArg_ParseTuple(details, "ssLOOOiiO", &class_text, &method_text, &hash,
                                         &method->owner, &method->finish, &method->classes,
                                         &method->fewest, &method->most, &hints))
        return false;
    Py_ssize_t size;
    if (py.PyBytes_AsStringAndSize(hints, (char **)&method->hints, &size) < 0) return false;
    StringName class_name = string_name(class_text), name = string_name(method_text);
    GDExtensionMethodBindPtr bind;
    WITHOUT_GIL(bind = gd.classdb_get_method_bind(&class_name, &name, hash));
    drop_name(class_name);
    drop_name(name);
    if (!(method->bind = bind))
        py.PyErr_Format(*py.PyExc_RuntimeError, "this engine has no %s.%s", class_text,
                        method_text);
    return bind != NULL;
}

static PyObject *blame_argument(Method *method, int index) {
    if (!py.PyErr_ExceptionMatches(*py.PyExc_TypeError)) return NULL;
    PyObject *type, *error, *traceback;
    py.PyErr_Fetch(&type, &error, &traceback);
    py.Py_DecRef(type);
    py.Py_DecRef(traceback);
    return CALL(method->signature, "refuse_argument", "(iN)", index, error);
}

/* The engine would quietly take an object of the wrong class as null. */
static bool classes_fit(Method *method, PyObject *args, int first, int count) {
    for (int i = 0; i < count; i++) {
        if (method->hints[i] != KIND(OBJECT)) continue;
        PyObject *given = py.PyTuple_GetItem(args, first + i);
        PyObject *needed = py.PyTuple_GetItem(method->classes, i);
        if (given != Py_None && !py.PyType_IsSubtype(given->type, needed))
            return CALL(method->signature, "refuse_class", "(iO)", i, given) != NULL;
    }
    return true;
}

static PyObject *method_call(Method *method, PyObject *args, PyObject *keywords) {
    if (!method->bind && !link_method(method)) return NULL;
    int first = method->owner != Py_None;
    Py_ssize_t count = py.PyTuple_Size(args) - first;
    if ((keywords && py.PyDict_Size(keywords)) || count < method->fewest || count > method->most)
        return CALL(method->signature, "call_by_keyword", "(OOO)", method, args,
                    keywords ? keywords : Py_None);
    PyObject *self = first ? py.PyTuple_GetItem(args, 0) : NULL;
    if (self && !py.PyType_IsSubtype(self->type, method->owner))
        return py.PyErr_Format(*py.PyExc_TypeError, "%R is not a %R", self, method->owner);
    if (!classes_fit(method, args, first, (int)count)) return NULL;

    Arguments arguments;
    if (!gather(&arguments, args, first, method->hints))
        return blame_argument(method, arguments.count);
    GDExtensionObjectPtr object = NULL;
    if (self && !(object = live_object(self))) {
        drop_arguments(&arguments);
        return NULL;
    }
    Variant result;
    GDExtensionCallError error;
    WITHOUT_GIL(gd.object_method_bind_call(method->bind, object, arguments.pointers,
                                           arguments.count, &result, &error);
                drop_arguments(&arguments));
    if (error.error != GDEXTENSION_CALL_OK) {
        gd.variant_destroy(&result);
        return CALL(method->signature, "refuse_call", NULL);
    }
    PyObject *value = take_variant(&result);
    if (!value || method->finish == Py_None) return value;
    PyObject *finished = py.PyObject_CallFunctionObjArgs(method->finish, value, NULL);
    py.Py_DecRef(value);
    return finished;
}

static PyObject *method_get(PyObject *method, PyObject *self, PyObject *type) {
    if (!self || self == Py_None) return new_reference(method);
    return py.PyObject_CallFunctionObjArgs(bound_method_type, method, self, NULL);
}

static PyObject *method_new(PyObject *type, PyObject *args, PyObject *keywords) {
    PyObject *signature;
    if (!py.PyArg_ParseTuple(args, "O", &signature)) return NULL;
    Method *method = (Method *)py.PyType_GenericAlloc(type, 0);
    if (method) method->signature = new_reference(signature);
    return (PyObject *)method;
}

/* Calls on Variants. Each returns NotImplemented when the engine refuses the arguments. */

static PyObject *outcome(Arguments *arguments, Variant *result, bool accepted) {
    drop_arguments(arguments);
    if (accepted) return take_variant(result);
    gd.variant_destroy(result);
    return new_reference(Py_NotImplemented);
}

static PyObject *call(PyObject *module, PyObject *args) {
    const char *text;
    PyObject *values;
    Arguments arguments;
    if (!py.PyArg_ParseTuple(args, "sO!", &text, py.PyTuple_Type, &values) ||
        !gather(&arguments, values, 0, NULL))
        return NULL;
    StringName name = string_name(text);
    Variant result;
    GDExtensionCallError error;
    WITHOUT_GIL(gd.variant_call(&arguments.values[0], &name, arguments.pointers + 1,
                                arguments.count - 1, &result, &error));
    drop_name(name);
    return outcome(&arguments, &result, error.error == GDEXTENSION_CALL_OK);
}

static PyObject *call_static(PyObject *module, PyObject *args) {
    int kind;
    const char *text;
    PyObject *values;
    Arguments arguments;
    if (!py.PyArg_ParseTuple(args, "isO!", &kind, &text, py.PyTuple_Type, &values) ||
        !gather(&arguments, values, 0, NULL))
        return NULL;
    StringName name = string_name(text);
    Variant result;
    GDExtensionCallError error;
    gd.variant_call_static(kind, &name, arguments.pointers, arguments.count, &result, &error);
    drop_name(name);
    return outcome(&arguments, &result, error.error == GDEXTENSION_CALL_OK);
}

static PyObject *construct(PyObject *module, PyObject *args) {
    int kind;
    PyObject *values;
    Arguments arguments;
    if (!py.PyArg_ParseTuple(args, "iO!", &kind, py.PyTuple_Type, &values) ||
        !gather(&arguments, values, 0, NULL))
        return NULL;
    Variant result;
    GDExtensionCallError error;
    gd.variant_construct(kind, &result, arguments.pointers, arguments.count, &error);
    return outcome(&arguments, &result, error.error == GDEXTENSION_CALL_OK);
}

static PyObject *evaluate(PyObject *module, PyObject *args) {
    int operator;
    PyObject *left, *right;
    Arguments arguments;
    if (!py.PyArg_ParseTuple(args, "iOO", &operator, &left, &right) ||
        !gather(&arguments, args, 1, NULL))
        return NULL;
    Variant result;
    GDExtensionBool valid;
    gd.variant_evaluate(operator, &arguments.values[0], &arguments.values[1], &result, &valid);
    return outcome(&arguments, &result, valid);
}

static PyObject *member(PyObject *module, PyObject *args) {
    PyObject *value, *name;
    Arguments arguments;
    if (!py.PyArg_ParseTuple(args, "OO", &value, &name) || !gather(&arguments, args, 0, NULL))
        return NULL;
    Variant result;
    GDExtensionBool valid;
    gd.variant_get(&arguments.values[0], &arguments.values[1], &result, &valid);
    return outcome(&arguments, &result, valid);
}

static PyObject *constant(PyObject *module, PyObject *args) {
    int kind;
    const char *text;
    if (!py.PyArg_ParseTuple(args, "is", &kind, &text)) return NULL;
    StringName name = string_name(text);
    Variant result;
    gd.variant_get_constant_value(kind, &name, &result);
    drop_name(name);
    return take_variant(&result);
}

PyMethodDef call_functions[] = {
    {"call", call, METH_VARARGS},
    {"call_static", call_static, METH_VARARGS},
    {"construct", construct, METH_VARARGS},
    {"evaluate", evaluate, METH_VARARGS},
    {"member", member, METH_VARARGS},
    {"constant", constant, METH_VARARGS},
    {0},
};

bool call_setup(PyObject *module) {
    static PyType_Slot slots[] = {
        {Py_tp_new, method_new}, {Py_tp_call, method_call}, {Py_tp_descr_get, method_get}, {0}};
    static PyType_Spec spec = {"godot._native.Method", sizeof(Method), 0,
                               Py_TPFLAGS_METHOD_DESCRIPTOR | Py_TPFLAGS_IMMUTABLETYPE, slots};
    PyObject *types = py.PyImport_ImportModule("types");
    bound_method_type = types ? py.PyObject_GetAttrString(types, "MethodType") : NULL;
    PyObject *type = bound_method_type ? py.PyType_FromSpec(&spec) : NULL;
    return type && py.PyObject_SetAttrString(module, "Method", type) == 0;
}
