#include "engine/base/embedded.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* The last row, if there is no such file. */
static EmbeddedFile *row_of(const char *name)
{
    EmbeddedFile *file = EMBEDDED_FILES;
    while (file->name && strcmp(file->name, name) != 0)
        file++;
    return file;
}

const EmbeddedFile *embedded_find(const char *name)
{
    const EmbeddedFile *file = row_of(name);
    return file->bytes ? file : NULL;
}

const EmbeddedFile *embedded_file(const char *name)
{
    assert(row_of(name)->name);
    return embedded_find(name);
}

/* Emscripten exports what is marked as used. */
__attribute__((used)) unsigned char *embedded_receive(const char *name, int size)
{
    EmbeddedFile *file = row_of(name);
    unsigned char *bytes = calloc((size_t)size + 1, 1);
    if (!bytes || !file->name) abort();
    *file = (EmbeddedFile){file->name, bytes, size};
    return bytes;
}
