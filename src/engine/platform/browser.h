/* What the game asks of its page, in cmake/browser/. Outside a browser each does nothing, and returns false. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

bool browser_is_hidden(void);

/* Whether the WebGL context is lost. It comes back between two frames, with nothing in it. */
bool browser_lacks_graphics(void);

/* Has the browser save these bytes as a download. */
bool browser_save_file(const char *name, const void *bytes, size_t size);

/* Opens the browser's file dialog, which it allows only just after a key, a click or a tap. The file that is chosen
 * arrives as a dropped one. */
bool browser_choose_file(void);

/* So that what the page itself says is in the game's language. */
void browser_set_language(const char *code);

/* For the page to call. */
void browser_drop_file(const char *path);
