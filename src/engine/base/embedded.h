/* The shaders, textures, sounds and font that the build compiles into the program. */
#pragma once

typedef struct {
    const char *name;           /* without its folder, such as "maple.png" */
    const unsigned char *bytes; /* followed by a zero, so a text file is also a string */
    int size;
} EmbeddedFile;

/* Written by cmake/Embed.cmake. A row with no name ends it. */
extern const EmbeddedFile EMBEDDED_FILES[];

/* The file must have been embedded. It lasts as long as the program. */
const EmbeddedFile *embedded_file(const char *name);

/* The same, or NULL if there is no such file. */
const EmbeddedFile *embedded_find(const char *name);
