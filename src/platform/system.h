/* The few things that differ from one system to another. Each file in system/ gives them for one. */
#pragma once

#include "platform/files.h"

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

/* Calls the function once a frame, until that calls exit(). */
_Noreturn void system_repeat(void (*frame)(void));

/* A browser paces the frames itself, and does not sleep. */
void system_sleep(double seconds);

/* Where the game keeps its files for this user, or an empty path if there is no home. It may not exist yet. SDL has a
 * call for this, but that makes the folder, which a headless run must not do. */
Path system_user_folder(void);

/* The file that a symbolic link leads to, or else the path as it is. */
Path system_follow_link(const char *path);

/* Each sets errno on failure. The second waits until the file is on the disk, and the third replaces `to`. */
bool system_make_folder(const char *path);
bool system_commit(FILE *file);
bool system_rename(const char *from, const char *to);

typedef struct {
    intptr_t handle;
} FolderLock;

/* Waits until no other copy of the game holds the folder. */
FolderLock folder_lock(const char *path);
void folder_unlock(FolderLock lock);
