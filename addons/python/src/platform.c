/* Windows and POSIX versions of platform.h. */
#define _GNU_SOURCE
#include "platform.h"

#include <stdio.h>

#ifdef _WIN32
#include <windows.h>

enum { LONGEST_PATH = 4096 };

/* Windows looks beside a library for those that it needs only if its path has backslashes. */
static const wchar_t *widen(const char *path) {
    static wchar_t wide[LONGEST_PATH];
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, LONGEST_PATH);
    for (wchar_t *letter = wide; *letter; letter++)
        if (*letter == L'/') *letter = L'\\';
    return wide;
}

void *library_open(const char *path) {
    return LoadLibraryExW(widen(path), NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
}

void *library_symbol(void *library, const char *name) {
    return (void *)GetProcAddress(library, name);
}

const char *library_error(void) {
    static char text[32];
    snprintf(text, sizeof text, "Windows error %lu", GetLastError());
    return text;
}

const char *own_path(void) {
    static char path[LONGEST_PATH];
    wchar_t wide[LONGEST_PATH];
    HMODULE module;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, (LPCWSTR)path, &module);
    GetModuleFileNameW(module, wide, LONGEST_PATH);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, LONGEST_PATH, NULL, NULL);
    return path;
}

static FILE *open_file(const char *path) { return _wfopen(widen(path), L"rb"); }

double monotonic_seconds(void) {
    LARGE_INTEGER ticks, frequency;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&frequency);
    return (double)ticks.QuadPart / (double)frequency.QuadPart;
}

#else
#include <dlfcn.h>
#include <time.h>

void *library_open(const char *path) { return dlopen(path, RTLD_NOW | RTLD_GLOBAL); }
void *library_symbol(void *library, const char *name) { return dlsym(library, name); }
const char *library_error(void) { return dlerror(); }

const char *own_path(void) {
    Dl_info info;
    return dladdr((void *)own_path, &info) ? info.dli_fname : "";
}

static FILE *open_file(const char *path) { return fopen(path, "rb"); }

double monotonic_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
#endif

bool read_file(const char *path, char *text, size_t size) {
    FILE *file = open_file(path);
    if (!file) return false;
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
    return true;
}
