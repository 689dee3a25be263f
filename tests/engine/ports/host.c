/* Stands in for Godot's program. It loads the extension that its argument names and starts it,
 * with an engine that has strings and errors, and does nothing else. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

typedef struct {
    int level;
    void *data;
    void (*initialize)(void *, int), (*deinitialize)(void *, int);
} Initialization;

enum { SCENE_LEVEL = 2 };

/* An empty table of resources, for Godot's exporter to replace. */
__attribute__((section(".rsrc"), used)) const char resources[16] = {0};

static void *nothing(void) { return nothing; }
static void new_string(char **string, const char *text) { *string = strdup(text); }

static long long widen(char **string, wchar_t *wide, long long size) {
    return MultiByteToWideChar(CP_UTF8, 0, *string, -1, wide, (int)size) - 1;
}

static void print_error(const char *message) {
    fprintf(stderr, "ERROR: %s\n", message);
    exit(1);
}

static void *find(const char *name) {
    if (!strcmp(name, "string_new_with_utf8_chars")) return new_string;
    if (!strcmp(name, "string_to_wide_chars")) return widen;
    if (!strcmp(name, "print_error")) return print_error;
    return nothing;
}

int main(int count, char **arguments) {
    HMODULE library = count > 1 ? LoadLibraryA(arguments[1]) : NULL;
    if (!library) print_error("the extension does not load");
    char (*entry)(void *, void *, Initialization *) =
        (void *)GetProcAddress(library, "python_extension_init");
    Initialization initialization;
    if (!entry || !entry(find, library, &initialization)) print_error("the extension refused");
    initialization.initialize(initialization.data, SCENE_LEVEL);
    initialization.deinitialize(initialization.data, SCENE_LEVEL);
    return 0;
}
