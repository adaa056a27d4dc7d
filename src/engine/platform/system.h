/* The few things that differ from one system to another. Each file in system/ gives them for one. */
#pragma once

#include "engine/platform/files.h"

#ifdef __EMSCRIPTEN__
#define IN_BROWSER true
#else
#define IN_BROWSER false
#endif

#ifdef _WIN32
#define ON_WINDOWS true
#else
#define ON_WINDOWS false
#endif

/* Call before anything is printed. */
void system_start(void);

/* Prints why the run failed, and shows it too where nobody would see that. */
void system_report(const Error *error);

/* Calls `frame` over and over, until that calls exit(). The system holds the frames up while a tab is hidden, or while
 * a window is dragged on Windows; `stalled` is then called at once, perhaps from within a poll for events, and many
 * times a second for as long as it returns true. A browser also calls it when it loses the graphics. */
_Noreturn void system_repeat(void (*frame)(void), bool (*stalled)(void));

/* Puts text on the clipboard. A browser allows that only just after a key or a click. */
bool system_copy_text(const char *text);

/* A browser paces the frames itself, and does not sleep. */
void system_sleep(double seconds);

/* Where the game keeps its files for this user, or an empty path if there is no home. It may not exist yet. SDL has a
 * call for this, but that makes the folder, which a headless run must not do. */
Path system_user_folder(void);

/* The same for what the user downloads. */
Path system_downloads_folder(void);

/* Where a symbolic link leads, though nothing may be there yet, or else the path as it is. */
Path system_follow_link(const char *path);

/* What a file is known by under any of its names. A terminal or a device such as /dev/null has all zeros. */
typedef struct {
    uint64_t volume, index;
} FileId;

/* Fails if there is no such file or folder. */
bool system_file_id(const char *path, FileId *id);
FileId system_stream_id(FILE *stream);

/* Each sets errno on failure. On Windows, opening and renaming wait a moment for a file that another program holds. */
FILE *system_open(const char *path, const char *mode);
FILE *system_create_new(const char *path);     /* fails with EEXIST if the name is taken */
FILE *system_create_private(const char *path); /* the same, and other users cannot read it */
bool system_make_folder(const char *path);
bool system_commit(FILE *file);                       /* waits until it is on the disk */
bool system_rename(const char *from, const char *to); /* replaces `to` */

/* Gives `to` the mode and owner of `from`, as far as the user and the disk allow. */
void system_copy_permissions(const char *from, const char *to);

typedef struct {
    intptr_t handle;
} FolderLock;

/* Waits until no other copy of the game holds the folder. */
FolderLock folder_lock(const char *path);
void folder_unlock(FolderLock lock);
