/* The one door from the engine into Python: takes the GIL, keeps time, reports exceptions. */
#include "bridge.h"
#include "platform.h"

PyObject *hooks;

/* Guarded by the GIL. Only the outermost callback is timed, so nothing counts twice. */
static struct {
    bool on;
    int depth;
    double since, total;
} stopwatch;

Entry enter_python(void) {
    Entry entry = {.gil = py.PyGILState_Ensure()};
    py.PyErr_Fetch(&entry.type, &entry.value, &entry.traceback);
    if (stopwatch.depth++ == 0 && stopwatch.on) stopwatch.since = monotonic_seconds();
    return entry;
}

static void report_exception(void) {
    PyObject *type, *error, *traceback;
    py.PyErr_Fetch(&type, &error, &traceback);
    py.PyErr_NormalizeException(&type, &error, &traceback);
    if (traceback) py.PyException_SetTraceback(error, traceback);
    PyObject *result = CALL(hooks, "report", "(O)", error);
    if (!result) py.PyErr_WriteUnraisable(error);
    py.Py_DecRef(result);
    py.Py_DecRef(type);
    py.Py_DecRef(error);
    py.Py_DecRef(traceback);
}

void leave_python(Entry entry) {
    if (py.PyErr_Occurred()) report_exception();
    if (--stopwatch.depth == 0 && stopwatch.on)
        stopwatch.total += monotonic_seconds() - stopwatch.since;
    py.PyErr_Restore(entry.type, entry.value, entry.traceback);
    py.PyGILState_Release(entry.gil);
}

static double elapsed(void) {
    bool running = stopwatch.on && stopwatch.depth;
    return stopwatch.total + (running ? monotonic_seconds() - stopwatch.since : 0);
}

static PyObject *set_timing(PyObject *module, PyObject *on) {
    stopwatch.total = on == Py_True ? 0 : elapsed();
    stopwatch.on = on == Py_True;
    stopwatch.since = monotonic_seconds();
    return new_reference(Py_None);
}

static PyObject *timed_seconds(PyObject *module, PyObject *unused) {
    return py.PyFloat_FromDouble(elapsed());
}

static PyObject *log_problem(PyObject *module, PyObject *args) {
    const char *text, *function, *file;
    int line, is_error;
    if (!py.PyArg_ParseTuple(args, "sssip", &text, &function, &file, &line, &is_error)) return NULL;
    WITHOUT_GIL(
        (is_error ? gd.print_script_error : gd.print_warning)(text, function, file, line, 0));
    return new_reference(Py_None);
}

PyMethodDef callback_functions[] = {
    {"set_timing", set_timing, METH_O},
    {"timed_seconds", timed_seconds, METH_NOARGS},
    {"log_problem", log_problem, METH_VARARGS},
    {0},
};
