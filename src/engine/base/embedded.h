/* The shaders, textures, sounds and fonts that the build compiles into the program. A browser gets the `late_files` of
 * src/CMakeLists.txt only once the menu is up, between two frames, and with no network perhaps never. */
#pragma once

typedef struct {
    const char *name;           /* without its folder, such as "maple.png" */
    const unsigned char *bytes; /* followed by a zero, so a text file is also a string; NULL until it has arrived */
    int size;
} EmbeddedFile;

/* Written by cmake/Embed.cmake. A row with no name ends it. */
extern EmbeddedFile EMBEDDED_FILES[];

/* The build must have the file. It lasts as long as the program. Returns NULL for a late one that has yet to arrive. */
const EmbeddedFile *embedded_file(const char *name);

/* The same, but also NULL if there is no such file. */
const EmbeddedFile *embedded_find(const char *name);

/* For the page, which copies a late file's bytes to the place that this returns. */
unsigned char *embedded_receive(const char *name, int size);
