/* Linux and macOS, and a browser, where Emscripten supplies the same calls. */
#include "platform/system.h"

#ifndef _WIN32

#include <SDL.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

void system_start(void)
{
    setenv("SDL_VIDEO_X11_WMCLASS", "hardwood", false); /* by which a desktop finds its entry and icon */
}

void system_report(const Error *error)
{
    error_print(error);
}

void system_repeat(void (*frame)(void))
{
#ifdef __EMSCRIPTEN__
    emscripten_set_main_loop(frame, 0, true);
#endif
    for (;;)
        frame();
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

Path system_follow_link(const char *path)
{
    char *target = realpath(path, NULL);
    const Path followed = path_format("%s", target ? target : path);
    free(target);
    return followed;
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
