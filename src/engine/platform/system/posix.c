/* Linux and macOS, and a browser, where Emscripten supplies the same calls. */
#include "engine/platform/system.h"

#ifndef _WIN32

#include <SDL.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

typedef bool Callback(void);

/* The page supplies these. */
/* clang-format off */
EM_JS(void, call_when_stalled, (Callback *stalled), { Module.callWhenStalled(wasmTable.get(stalled)); })
EM_JS(bool, copy_text, (const char *text), { return Module.copyText(UTF8ToString(text)); })
/* clang-format on */
#endif

void system_start(void)
{
    setenv("SDL_VIDEO_X11_WMCLASS", "hardwood", false); /* by which a desktop finds its entry and icon */
}

void system_report(const Error *error)
{
    error_print(error);
}

void system_repeat(void (*frame)(void), bool (*stalled)(void))
{
    (void)stalled;
#ifdef __EMSCRIPTEN__
    call_when_stalled(stalled);
    emscripten_set_main_loop(frame, 0, true);
#endif
    for (;;)
        frame();
}

bool system_copy_text(const char *text)
{
#ifdef __EMSCRIPTEN__
    return copy_text(text);
#else
    return SDL_SetClipboardText(text) == 0;
#endif
}

void system_sleep(double seconds)
{
    if (!IN_BROWSER) SDL_Delay((Uint32)(seconds * 1000));
}

Path system_user_folder(void)
{
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
#ifdef __APPLE__
    const char *usual = "Library/Application Support";
#else
    const char *usual = ".local/share";
#endif
    if (data && *data) return path_format("%s/hardwood", data);
    return home && *home ? path_format("%s/%s/hardwood", home, usual) : (Path){""};
}

/* A Linux desktop names the folder in the user's language, and lists it in user-dirs.dirs. */
Path system_downloads_folder(void)
{
    const char *config = getenv("XDG_CONFIG_HOME"), *home = getenv("HOME");
    if (!home || !*home) return (Path){""};
    const Path list =
        config && *config ? path_format("%s/user-dirs.dirs", config) : path_format("%s/.config/user-dirs.dirs", home);
    char *text = file_read_text(list.text, 1 << 16, &(Error){0});
    const char *line = text ? strstr(text, "XDG_DOWNLOAD_DIR=\"") : NULL;
    Path folder = {"$HOME/Downloads"};
    if (line) sscanf(line, "XDG_DOWNLOAD_DIR=\"%4095[^\"\n]", folder.text);
    free(text);
    return strncmp(folder.text, "$HOME", 5) == 0 ? path_format("%s%s", home, folder.text + 5) : folder;
}

Path system_follow_link(const char *path)
{
    enum { MAX_LINKS = 40 }; /* ends a loop of them */
    Path followed = path_format("%s", path);
    for (int links = 0; links < MAX_LINKS; links++) {
        Path target = {""};
        if (readlink(followed.text, target.text, sizeof target.text - 1) < 0) break;
        followed = *target.text == '/' ? target : path_format("%s/%s", path_folder(followed.text).text, target.text);
    }
    return followed;
}

static FileId id_of(const struct stat *status)
{
    if (S_ISCHR(status->st_mode) || S_ISSOCK(status->st_mode)) return (FileId){0, 0};
    return (FileId){(uint64_t)status->st_dev, status->st_ino};
}

bool system_file_id(const char *path, FileId *id)
{
    struct stat status;
    if (stat(path, &status) != 0) return false;
    *id = id_of(&status);
    return true;
}

FileId system_stream_id(FILE *stream)
{
    struct stat status;
    return fstat(fileno(stream), &status) == 0 ? id_of(&status) : (FileId){0, 0};
}

FILE *system_open(const char *path, const char *mode)
{
    return fopen(path, mode);
}

FILE *system_create_new(const char *path)
{
    return fopen(path, "wbx");
}

FILE *system_create_private(const char *path)
{
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, 0600);
    return descriptor < 0 ? NULL : fdopen(descriptor, "wb");
}

bool system_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool system_commit(FILE *file)
{
    return fflush(file) == 0 && (IN_BROWSER || fsync(fileno(file)) == 0);
}

bool system_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

void system_copy_permissions(const char *from, const char *to)
{
    struct stat status;
    if (stat(from, &status) != 0) return;
    const bool same_group = chown(to, status.st_uid, status.st_gid) == 0 || chown(to, (uid_t)-1, status.st_gid) == 0;
    chmod(to, status.st_mode & (same_group ? 0777 : 0707)); /* another group gains nothing */
}

FolderLock folder_lock(const char *path)
{
    const int descriptor = open(path, O_RDONLY);
    flock(descriptor, LOCK_EX);
    return (FolderLock){descriptor};
}

void folder_unlock(FolderLock lock)
{
    close((int)lock.handle);
}

#endif
