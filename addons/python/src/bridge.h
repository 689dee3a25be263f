/* What the bridge's files share. Functions follow CPython's habits: they need the GIL, return
 * new references, and report failure as NULL or false with an exception set. */
#pragma once

#include <stdbool.h>

#include "engine_api.h"
#include "python_abi.h"

/* callback.c: entering Python from the engine, on any thread. */
typedef struct {
    int gil;
    PyObject *type, *value, *traceback; /* An exception that was already on its way. */
} Entry;

extern PyObject *hooks; /* The module godot._hooks. */
extern PyMethodDef callback_functions[];
Entry enter_python(void);
void leave_python(Entry entry); /* Reports an exception, if one is set. */

#define CALL(object, method, ...) py.PyObject_CallMethod(object, method, __VA_ARGS__)

/* The engine may wait for a thread that calls Python, so it is never entered with the GIL. */
#define WITHOUT_GIL(statement) \
    do { \
        void *thread = py.PyEval_SaveThread(); \
        statement; \
        py.PyEval_RestoreThread(thread); \
    } while (0)

/* handle.c: a Python object that holds a Variant. */
typedef struct Handle {
    PyObject head;
    Variant value;
    GDObjectInstanceID id; /* Zero unless the value is an object. */
    struct Handle *previous, *next;
} Handle;

extern PyObject *handle_type;
extern PyMethodDef handle_functions[];
bool handle_setup(PyObject *module);
PyObject *new_handle(PyObject *type, const Variant *value);
PyObject *wrap_object(const Variant *value);
GDExtensionObjectPtr live_object(PyObject *handle);
void drop_variant(Variant *value);

/* convert.c. A hint is the kind that the engine expects, plus 256 times its elements' kind. */
enum { ANY = 0, MOST_ARGUMENTS = 32 };

extern PyMethodDef convert_functions[];
bool to_variant(PyObject *object, int hint, Variant *out); /* Leaves nil on failure. */
bool to_bare(PyObject *object, int kind, void *out);       /* `out` is uninitialised. */
PyObject *from_variant(const Variant *value);
PyObject *take_variant(Variant *value); /* Also destroys the Variant. */
PyObject *from_bare(int kind, const void *value);
PyObject *from_variants(const GDExtensionConstVariantPtr *values, GDExtensionInt count);

/* call.c */
extern PyMethodDef call_functions[];
bool call_setup(PyObject *module);

/* callable.c */
extern PyMethodDef callable_functions[];
PyObject *callable_content(const void *callable); /* Borrowed; NULL if not Python's. */

/* extension_class.c, script_instance.c */
extern PyMethodDef extension_class_functions[], script_instance_functions[];
