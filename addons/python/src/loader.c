/* The extension's entry point: starts the CPython that python.cfg names, or says why not. */
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bridge.h"
#include "platform.h"

PythonApi py;
EngineApi gd;

enum { LONGEST_PATH = 4096, LONGEST_CONFIG = 32768 };

static char folder[LONGEST_PATH], config[LONGEST_CONFIG];

static bool fail(const char *format, ...) {
    char reason[2 * LONGEST_PATH], message[2 * LONGEST_PATH + 256];
    va_list values;
    va_start(values, format);
    vsnprintf(reason, sizeof reason, format, values);
    va_end(values);
    snprintf(message, sizeof message,
             "Python could not start: %s. Start the project once from its command line, "
             "which sets Python up again.", reason);
    gd.print_error(message, "python_extension_init", "addons/python/python.gdextension", 0, 1);
    return false;
}

/* The length of path[:length] without its last name, but with the slash before that. */
static int parent_length(const char *path, int length) {
    if (length) length--;
    while (length && path[length - 1] != '/' && path[length - 1] != '\\') length--;
    return length;
}

#ifdef PYTHON_IS_UNPACKED
/* An Android package holds libraries but no files. The game unpacks those, names their config,
 * and loads this extension again. libpython stays in the package, where only its name finds it. */
static const char *beside_config(void) { return getenv("GODOT_PYTHON_CONFIG"); }
static const char *library_name(const char *path) { return strrchr(path, '/') + 1; }
#else
static const char *beside_config(void) { return own_path(); }
static const char *library_name(const char *path) { return path; }
#endif

static bool read_config(void) {
    char path[LONGEST_PATH + 16];
    const char *file = beside_config();
    snprintf(folder, sizeof folder, "%.*s", parent_length(file, (int)strlen(file)), file);
    snprintf(path, sizeof path, "%spython.cfg", folder);
    config[0] = '\n'; /* So that every key follows a line break. */
    return read_file(path, config + 1, sizeof config - 1) || fail("%s is missing", path);
}

/* Finds the next `key=path` line and returns where to go on from. A relative path starts at
 * the config's folder, which lets a project or a build be moved. */
static const char *next_setting(const char *from, const char *key, char *path) {
    char prefix[32];
    int prefix_length = snprintf(prefix, sizeof prefix, "\n%s=", key);
    const char *value = strstr(from, prefix);
    if (!value) return NULL;
    value += prefix_length;
    bool absolute = value[0] == '/' || value[0] == '\\' || (value[0] && value[1] == ':');
    int base = absolute ? 0 : (int)strlen(folder);
    for (; strncmp(value, "../", 3) == 0; value += 3) base = parent_length(folder, base);
    snprintf(path, LONGEST_PATH, "%.*s%.*s", base, folder, (int)strcspn(value, "\r\n"), value);
    return value;
}

static bool setting(const char *key, char *path) {
    return next_setting(config, key, path) || fail("%spython.cfg has no %s", folder, key);
}

static bool wide_setting(const char *key, wchar_t *wide) {
    char path[LONGEST_PATH];
    if (!setting(key, path)) return false;
    String string;
    gd.string_new_with_utf8_chars(&string, path);
    gd.string_to_wide_chars(&string, wide, LONGEST_PATH - 1);
    drop_string(string);
    return true;
}

static bool open_python(void) {
    char path[LONGEST_PATH];
    if (!setting("library", path)) return false;
    void *library = library_open(library_name(path));
    if (!library) return fail("%s does not load (%s)", path, library_error());
#define FIND(name) \
    if (!(py.name = library_symbol(library, #name))) \
        return fail("%s lacks %s, so it is not a supported CPython", path, #name);
#define X(result, name, parameters) FIND(name)
    PYTHON_FUNCTIONS(X)
#undef X
#define X(type, name) FIND(name)
    PYTHON_VARIABLES(X)
#undef X
    return true;
}

static bool start_interpreter(void) {
    static wchar_t home[LONGEST_PATH], program[LONGEST_PATH];
    char landmark[LONGEST_PATH], nothing[1];
    if (!wide_setting("home", home) || !wide_setting("program", program)) return false;
    /* CPython ends the whole process if it cannot find its library, so look first. */
    if (!setting("landmark", landmark)) return false;
    if (!read_file(landmark, nothing, 1))
        return fail("its standard library is gone (%s is missing)", landmark);
    *py.Py_UTF8Mode = *py.Py_IsolatedFlag = *py.Py_IgnoreEnvironmentFlag = *py.Py_NoSiteFlag = 1;
    py.Py_SetProgramName(program);
    py.Py_SetPythonHome(home);
    py.Py_InitializeEx(0);
#ifdef SIGPIPE
    /* As `python` does. Otherwise a write to a peer that has hung up kills the game. */
    signal(SIGPIPE, SIG_IGN);
#endif
    return true;
}

static bool extend_path(void) {
    char path[LONGEST_PATH];
    PyObject *search_path = py.PySys_GetObject("path");
    for (const char *at = config; (at = next_setting(at, "path", path));) {
        PyObject *entry = py.Py_BuildValue("s", path);
        if (!entry || py.PyList_Append(search_path, entry) < 0) return false;
        py.Py_DecRef(entry);
    }
    return true;
}

static bool import_binding(void) {
    char scripts[LONGEST_PATH];
    if (!setting("scripts", scripts)) return false;
    PyMethodDef *tables[] = {
        call_functions,   callable_functions,        callback_functions,        convert_functions,
        handle_functions, extension_class_functions, script_instance_functions,
    };
    PyObject *module = py.PyImport_AddModule("godot._native");
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++)
        py.PyModule_AddFunctions(module, tables[i]);
    PyObject *own_folder = py.Py_BuildValue("s", folder);
    PyObject *first = own_folder ? py.Py_BuildValue("s", scripts) : NULL;
    if (first && py.PyList_Insert(py.PySys_GetObject("path"), 0, first) == 0 && extend_path() &&
        py.PyObject_SetAttrString(module, "FOLDER", own_folder) == 0 && handle_setup(module) &&
        call_setup(module) && (hooks = py.PyImport_ImportModule("godot._hooks")))
        return true;
    PyObject *type, *error, *traceback;
    py.PyErr_Fetch(&type, &error, &traceback);
    py.PyErr_NormalizeException(&type, &error, &traceback);
    PyObject *text = py.PyObject_Repr(error);
    return fail("importing the package godot from %s raised %s", scripts,
                text ? py.PyUnicode_AsUTF8AndSize(text, NULL) : "an error");
}

static void call_hook(const char *name) {
    Entry entry = enter_python();
    py.Py_DecRef(CALL(hooks, name, NULL));
    leave_python(entry);
}

static bool in_editor(void) {
    StringName name = string_name("Engine"), method = string_name("is_editor_hint");
    GDExtensionObjectPtr object = gd.global_get_singleton(&name);
    GDExtensionCallError error;
    GDExtensionBool answer;
    Variant engine, result;
    gd.pack[KIND(OBJECT)](&engine, &object);
    gd.variant_call(&engine, &method, NULL, 0, &result, &error);
    gd.unpack[KIND(BOOL)](&answer, &result);
    drop_name(name);
    drop_name(method);
    return answer;
}

static bool start_python(void) {
    if (!read_config() || !open_python()) return false;
    if (py.Py_IsInitialized()) {
        gd.print_warning("Python is already running, so this second copy of its extension is "
                         "ignored. Put a .gdignore file in the copy's folder.",
                         "python_extension_init", folder, 0, 1);
        return true;
    }
    if (!start_interpreter()) return false;
    bool imported = import_binding();
    py.PyEval_SaveThread();
    if (imported) call_hook("start");
    return imported;
}

static void initialize(void *unused, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE || !beside_config()) return;
    /* Without its scripts a game would show a dead window for ever. The editor is still useful. */
    if (!start_python() && !in_editor()) _Exit(1);
}

/* The interpreter is never finalised: numpy does not survive that, and the process is ending. */
static void deinitialize(void *unused, GDExtensionInitializationLevel level) {
    if (level == GDEXTENSION_INITIALIZATION_SCENE && hooks) call_hook("stop");
}

EXPORT GDExtensionBool python_extension_init(GDExtensionInterfaceGetProcAddress find,
                                             GDExtensionClassLibraryPtr library,
                                             GDExtensionInitialization *initialization) {
#define X(name, type) \
    if (!(gd.name = (GDExtensionInterface##type)find(#name))) return 0;
    ENGINE_FUNCTIONS(X)
#undef X
    gd.library = library;
    for (int kind = KIND(BOOL); kind < KINDS; kind++) {
        gd.pack[kind] = gd.get_variant_from_type_constructor(kind);
        gd.unpack[kind] = gd.get_variant_to_type_constructor(kind);
        gd.destroy[kind] = gd.variant_get_ptr_destructor(kind);
    }
    *initialization = (GDExtensionInitialization){
        GDEXTENSION_INITIALIZATION_SCENE, NULL, initialize, deinitialize};
    return 1;
}
