#include "engine/base/embedded.h"

#include <assert.h>
#include <string.h>

const EmbeddedFile *embedded_find(const char *name)
{
    const EmbeddedFile *file = EMBEDDED_FILES;
    while (file->name && strcmp(file->name, name) != 0)
        file++;
    return file->name ? file : NULL;
}

const EmbeddedFile *embedded_file(const char *name)
{
    const EmbeddedFile *file = embedded_find(name);
    assert(file);
    return file;
}
