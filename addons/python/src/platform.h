/* Everything that differs between operating systems. Paths are UTF-8. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

/* Opens a library so that those loaded later, Python's C modules, can see its symbols. */
void *library_open(const char *path);
void *library_symbol(void *library, const char *name);
const char *library_error(void);

/* The file that this code was loaded from. */
const char *own_path(void);

/* Reads up to size - 1 bytes and ends them with a zero. */
bool read_file(const char *path, char *text, size_t size);

double monotonic_seconds(void);
