/* The part of CPython's stable ABI that the bridge uses. It is looked up by name at run time,
 * so one binary serves every CPython from 3.11 and the build needs no Python headers. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef intptr_t Py_ssize_t;

typedef struct PyObject {
    Py_ssize_t references;
    struct PyObject *type;
} PyObject;

typedef struct {
    const char *name;
    PyObject *(*function)(PyObject *self, PyObject *args);
    int flags;
    const char *doc;
} PyMethodDef;

typedef struct {
    int slot;
    void *function;
} PyType_Slot;

typedef struct {
    const char *name;
    int basic_size, item_size;
    unsigned flags;
    PyType_Slot *slots;
} PyType_Spec;

enum { METH_VARARGS = 1, METH_NOARGS = 4, METH_O = 8 };
enum { Py_tp_call = 50, Py_tp_dealloc = 52, Py_tp_descr_get = 54, Py_tp_new = 65, Py_tp_free = 74 };
enum {
    Py_TPFLAGS_IMMUTABLETYPE = 1 << 8,
    Py_TPFLAGS_BASETYPE = 1 << 10,
    Py_TPFLAGS_METHOD_DESCRIPTOR = 1 << 17,
};

/* X(result, name, parameters) */
#define PYTHON_FUNCTIONS(X) \
    X(int, Py_IsInitialized, (void)) \
    X(void, Py_SetProgramName, (const wchar_t *)) \
    X(void, Py_SetPythonHome, (const wchar_t *)) \
    X(void, Py_InitializeEx, (int)) \
    X(void, Py_IncRef, (PyObject *)) \
    X(void, Py_DecRef, (PyObject *)) \
    X(PyObject *, Py_BuildValue, (const char *, ...)) \
    X(int, Py_EnterRecursiveCall, (const char *)) \
    X(void, Py_LeaveRecursiveCall, (void)) \
    X(int, PyArg_ParseTuple, (PyObject *, const char *, ...)) \
    X(PyObject *, PyBool_FromLong, (long)) \
    X(int, PyBytes_AsStringAndSize, (PyObject *, char **, Py_ssize_t *)) \
    X(PyObject *, PyBytes_FromStringAndSize, (const char *, Py_ssize_t)) \
    X(int, PyDict_DelItem, (PyObject *, PyObject *)) \
    X(PyObject *, PyDict_GetItem, (PyObject *, PyObject *)) \
    X(PyObject *, PyDict_New, (void)) \
    X(int, PyDict_Next, (PyObject *, Py_ssize_t *, PyObject **, PyObject **)) \
    X(int, PyDict_SetItem, (PyObject *, PyObject *, PyObject *)) \
    X(Py_ssize_t, PyDict_Size, (PyObject *)) \
    X(void, PyErr_Clear, (void)) \
    X(int, PyErr_ExceptionMatches, (PyObject *)) \
    X(void, PyErr_Fetch, (PyObject **, PyObject **, PyObject **)) \
    X(PyObject *, PyErr_Format, (PyObject *, const char *, ...)) \
    X(PyObject *, PyErr_NewException, (const char *, PyObject *, PyObject *)) \
    X(void, PyErr_NormalizeException, (PyObject **, PyObject **, PyObject **)) \
    X(PyObject *, PyErr_Occurred, (void)) \
    X(void, PyErr_Restore, (PyObject *, PyObject *, PyObject *)) \
    X(void, PyErr_WriteUnraisable, (PyObject *)) \
    X(void, PyEval_RestoreThread, (void *)) \
    X(void *, PyEval_SaveThread, (void)) \
    X(int, PyException_SetTraceback, (PyObject *, PyObject *)) \
    X(double, PyFloat_AsDouble, (PyObject *)) \
    X(PyObject *, PyFloat_FromDouble, (double)) \
    X(int, PyGILState_Ensure, (void)) \
    X(void, PyGILState_Release, (int)) \
    X(PyObject *, PyImport_AddModule, (const char *)) \
    X(PyObject *, PyImport_ImportModule, (const char *)) \
    X(int, PyList_Append, (PyObject *, PyObject *)) \
    X(int, PyList_Insert, (PyObject *, Py_ssize_t, PyObject *)) \
    X(PyObject *, PyList_New, (Py_ssize_t)) \
    X(long long, PyLong_AsLongLong, (PyObject *)) \
    X(void *, PyLong_AsVoidPtr, (PyObject *)) \
    X(PyObject *, PyLong_FromLongLong, (long long)) \
    X(PyObject *, PyLong_FromVoidPtr, (void *)) \
    X(int, PyModule_AddFunctions, (PyObject *, PyMethodDef *)) \
    X(PyObject *, PyObject_CallFunctionObjArgs, (PyObject *, ...)) \
    X(PyObject *, PyObject_CallMethod, (PyObject *, const char *, const char *, ...)) \
    X(PyObject *, PyObject_GetAttrString, (PyObject *, const char *)) \
    X(Py_ssize_t, PyObject_Hash, (PyObject *)) \
    X(int, PyObject_RichCompareBool, (PyObject *, PyObject *, int)) \
    X(int, PyObject_SetAttrString, (PyObject *, const char *, PyObject *)) \
    X(PyObject *, PyObject_Repr, (PyObject *)) \
    X(PyObject *, PySequence_Tuple, (PyObject *)) \
    X(PyObject *, PySys_GetObject, (const char *)) \
    X(PyObject *, PyTuple_GetItem, (PyObject *, Py_ssize_t)) \
    X(PyObject *, PyTuple_New, (Py_ssize_t)) \
    X(int, PyTuple_SetItem, (PyObject *, Py_ssize_t, PyObject *)) \
    X(Py_ssize_t, PyTuple_Size, (PyObject *)) \
    X(PyObject *, PyType_FromSpec, (PyType_Spec *)) \
    X(PyObject *, PyType_GenericAlloc, (PyObject *, Py_ssize_t)) \
    X(PyObject *, PyType_GetName, (PyObject *)) \
    X(void *, PyType_GetSlot, (PyObject *, int)) \
    X(int, PyType_IsSubtype, (PyObject *, PyObject *)) \
    X(const char *, PyUnicode_AsUTF8AndSize, (PyObject *, Py_ssize_t *)) \
    X(PyObject *, PyUnicode_DecodeUTF32, (const char *, Py_ssize_t, const char *, int *))

/* X(type, name): each entry becomes a pointer to the variable. The three flags are exported by
 * every CPython so far, but they are the one thing here that the stable ABI does not promise. */
#define PYTHON_VARIABLES(X) \
    X(int, Py_UTF8Mode) \
    X(int, Py_IsolatedFlag) \
    X(int, Py_IgnoreEnvironmentFlag) \
    X(int, Py_NoSiteFlag) \
    X(PyObject, _Py_NoneStruct) \
    X(PyObject, _Py_NotImplementedStruct) \
    X(PyObject, _Py_TrueStruct) \
    X(PyObject, PyBool_Type) \
    X(PyObject, PyBytes_Type) \
    X(PyObject, PyDict_Type) \
    X(PyObject, PyFloat_Type) \
    X(PyObject, PyList_Type) \
    X(PyObject, PyLong_Type) \
    X(PyObject, PyTuple_Type) \
    X(PyObject, PyUnicode_Type) \
    X(PyObject *, PyExc_RuntimeError) \
    X(PyObject *, PyExc_TypeError)

typedef struct {
#define X(result, name, parameters) result(*name) parameters;
    PYTHON_FUNCTIONS(X)
#undef X
#define X(type, name) type *name;
    PYTHON_VARIABLES(X)
#undef X
} PythonApi;

extern PythonApi py;

#define Py_None py._Py_NoneStruct
#define Py_NotImplemented py._Py_NotImplementedStruct
#define Py_True py._Py_TrueStruct
#define Py_EQ 2

static inline PyObject *new_reference(PyObject *object) {
    py.Py_IncRef(object);
    return object;
}
