/* Handle, the base of every engine class in Python. It holds a Variant, so the engine does the
 * reference counting, and an instance id, so a freed object is noticed before it is touched. */
#include "bridge.h"

PyObject *handle_type;
static PyObject *freed_object_error;

/* Instance id -> address of its Handle. It owns nothing; it makes `is` work on wrappers. */
static PyObject *wrappers;

/* Every Handle that holds something, so that all can let go before the engine counts leaks. */
static Handle holding = {.previous = &holding, .next = &holding};

static bool is_counted(GDObjectInstanceID id) { return id >> 63; }

/* Whether destroying the value can destroy an object, and so run any code at all. */
static bool may_own_objects(const Variant *value) {
    int kind = gd.variant_get_type(value);
    if (kind == KIND(OBJECT)) return is_counted(gd.variant_get_object_instance_id(value));
    return kind == KIND(CALLABLE) || kind == KIND(ARRAY) || kind == KIND(DICTIONARY);
}

void drop_variant(Variant *value) {
    if (may_own_objects(value)) WITHOUT_GIL(gd.variant_destroy(value));
    else gd.variant_destroy(value);
}

static Handle *known_wrapper(GDObjectInstanceID id) {
    PyObject *key = py.PyLong_FromLongLong((long long)id);
    PyObject *address = py.PyDict_GetItem(wrappers, key);
    py.Py_DecRef(key);
    return address ? py.PyLong_AsVoidPtr(address) : NULL;
}

static void set_wrapper(GDObjectInstanceID id, Handle *handle) {
    PyObject *key = py.PyLong_FromLongLong((long long)id);
    PyObject *address = py.PyLong_FromVoidPtr(handle);
    if (handle) py.PyDict_SetItem(wrappers, key, address);
    else py.PyDict_DelItem(wrappers, key);
    py.Py_DecRef(key);
    py.Py_DecRef(address);
}

PyObject *new_handle(PyObject *type, const Variant *value) {
    Handle *handle = (Handle *)py.PyType_GenericAlloc(type, 0);
    if (!handle) return NULL;
    gd.variant_new_copy(&handle->value, value);
    handle->previous = &holding;
    handle->next = holding.next;
    holding.next = holding.next->previous = handle;
    if (gd.variant_get_type(value) == KIND(OBJECT)) {
        handle->id = gd.variant_get_object_instance_id(value);
        set_wrapper(handle->id, handle);
    }
    return &handle->head;
}

static void let_go(Handle *handle) {
    if (!handle->next) return;
    handle->previous->next = handle->next;
    handle->next->previous = handle->previous;
    handle->next = NULL;
    if (handle->id && known_wrapper(handle->id) == handle) set_wrapper(handle->id, NULL);
    Variant value = handle->value;
    handle->value = (Variant){0};
    drop_variant(&value);
}

static void handle_dealloc(PyObject *self) {
    PyObject *type = self->type;
    let_go((Handle *)self);
    ((void (*)(void *))py.PyType_GetSlot(type, Py_tp_free))(self);
    py.Py_DecRef(type);
}

PyObject *wrap_object(const Variant *value) {
    GDObjectInstanceID id = gd.variant_get_object_instance_id(value);
    GDExtensionObjectPtr object = gd.object_get_instance_from_id(id);
    if (!object) return new_reference(Py_None);
    Handle *known = known_wrapper(id);
    /* With no references it is being deallocated, and must not come back to life. */
    if (known && known->head.references) return new_reference(&known->head);
    StringName name;
    gd.object_get_class_name(object, gd.library, &name);
    PyObject *type = CALL(hooks, "object_class", "(N)", from_bare(KIND(STRING_NAME), &name));
    drop_name(name);
    /* A Variant made from a plain pointer may hold no reference; one made here always does. */
    Variant owning;
    gd.pack[KIND(OBJECT)](&owning, &object);
    PyObject *wrapper = type ? new_handle(type, &owning) : NULL;
    gd.variant_destroy(&owning);
    py.Py_DecRef(type);
    return wrapper;
}

static GDExtensionObjectPtr object_or_null(PyObject *self) {
    Handle *handle = (Handle *)self;
    return handle->next ? gd.object_get_instance_from_id(handle->id) : NULL;
}

GDExtensionObjectPtr live_object(PyObject *handle) {
    GDExtensionObjectPtr object = object_or_null(handle);
    if (!object) {
        PyObject *name = py.PyType_GetName(handle->type);
        py.PyErr_Format(freed_object_error, "this %S has been freed", name);
        py.Py_DecRef(name);
    }
    return object;
}

static PyObject *wrap_pointer(GDExtensionObjectPtr object) {
    return from_bare(KIND(OBJECT), &object);
}

static PyObject *is_alive(PyObject *module, PyObject *object) {
    return py.PyBool_FromLong(py.PyType_IsSubtype(object->type, handle_type) &&
                              object_or_null(object));
}

static PyObject *id_of(PyObject *module, PyObject *args) {
    Handle *handle;
    if (!py.PyArg_ParseTuple(args, "O!", handle_type, &handle)) return NULL;
    return py.PyLong_FromLongLong((long long)handle->id);
}

static PyObject *id_is_alive(PyObject *module, PyObject *id) {
    long long number = py.PyLong_AsLongLong(id);
    if (py.PyErr_Occurred()) return NULL;
    return py.PyBool_FromLong(gd.object_get_instance_from_id(number) != NULL);
}

static PyObject *from_id(PyObject *module, PyObject *id) {
    long long number = py.PyLong_AsLongLong(id);
    return py.PyErr_Occurred() ? NULL : wrap_pointer(gd.object_get_instance_from_id(number));
}

static PyObject *singleton(PyObject *module, PyObject *args) {
    const char *text;
    if (!py.PyArg_ParseTuple(args, "s", &text)) return NULL;
    StringName name = string_name(text);
    GDExtensionObjectPtr object;
    WITHOUT_GIL(object = gd.global_get_singleton(&name));
    drop_name(name);
    return wrap_pointer(object);
}

static PyObject *adopt(PyObject *module, PyObject *args) {
    PyObject *type;
    Handle *handle;
    if (!py.PyArg_ParseTuple(args, "OO!", &type, handle_type, &handle)) return NULL;
    return live_object(&handle->head) ? new_handle(type, &handle->value) : NULL;
}

static PyObject *release(PyObject *module, PyObject *args) {
    Handle *handle;
    if (!py.PyArg_ParseTuple(args, "O!", handle_type, &handle)) return NULL;
    let_go(handle);
    return new_reference(Py_None);
}

static PyObject *release_owners(PyObject *module, PyObject *unused) {
    /* Letting go of one can deallocate any other, so collect them before starting. */
    PyObject *owners = py.PyList_New(0);
    for (Handle *handle = holding.next; handle != &holding; handle = handle->next)
        if (handle->head.references && (!handle->id || is_counted(handle->id)))
            py.PyList_Append(owners, &handle->head);
    PyObject *all = py.PySequence_Tuple(owners);
    for (Py_ssize_t i = 0; i < py.PyTuple_Size(all); i++)
        let_go((Handle *)py.PyTuple_GetItem(all, i));
    py.Py_DecRef(all);
    py.Py_DecRef(owners);
    return new_reference(Py_None);
}

PyMethodDef handle_functions[] = {
    {"is_alive", is_alive, METH_O},
    {"id_of", id_of, METH_VARARGS},
    {"id_is_alive", id_is_alive, METH_O},
    {"from_id", from_id, METH_O},
    {"singleton", singleton, METH_VARARGS},
    {"adopt", adopt, METH_VARARGS},
    {"release", release, METH_VARARGS},
    {"release_owners", release_owners, METH_NOARGS},
    {0},
};

bool handle_setup(PyObject *module) {
    static PyType_Slot slots[] = {{Py_tp_dealloc, handle_dealloc}, {0}};
    static PyType_Spec spec = {"godot._native.Handle", sizeof(Handle), 0, Py_TPFLAGS_BASETYPE,
                               slots};
    wrappers = py.PyDict_New();
    handle_type = py.PyType_FromSpec(&spec);
    freed_object_error =
        py.PyErr_NewException("godot.FreedObjectError", *py.PyExc_RuntimeError, NULL);
    return handle_type && py.PyObject_SetAttrString(module, "Handle", handle_type) == 0 &&
           py.PyObject_SetAttrString(module, "FreedObjectError", freed_object_error) == 0;
}
