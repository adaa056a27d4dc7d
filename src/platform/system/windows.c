/* The manifest makes UTF-8 the program's code page, so the C library's own calls take any path. */
#include "platform/system.h"

#ifdef _WIN32

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

static bool has_no_console;

/* It is a console program, so that scripts wait for it and can read it. A console that Windows opened just for it, as
 * on a double click, is closed again. */
void system_start(void)
{
    DWORD sharers[2];
    has_no_console = GetConsoleProcessList(sharers, 2) == 1 &&
                     GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_CHAR && __argc == 1 && FreeConsole();
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdout), _O_BINARY);
}

void system_report(const Error *error)
{
    error_print(error);
    if (has_no_console) MessageBoxA(NULL, error->text, "Hardwood", MB_ICONERROR);
}

void system_repeat(void (*frame)(void))
{
    for (;;)
        frame();
}

void system_sleep(double seconds)
{
    Sleep((DWORD)(seconds * 1000));
}

Path system_user_folder(void)
{
    const char *data = getenv("APPDATA");
    return data && *data ? path_format("%s/Hardwood", data) : (Path){""};
}

/* Only an administrator can usually make one here. */
Path system_follow_link(const char *path)
{
    return path_format("%s", path);
}

bool system_make_folder(const char *path)
{
    return _mkdir(path) == 0;
}

bool system_commit(FILE *file)
{
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

bool system_rename(const char *from, const char *to)
{
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
}

/* One mutex serves every folder. It is let go if its holder dies. */
FolderLock folder_lock(const char *path)
{
    (void)path;
    const HANDLE mutex = CreateMutexA(NULL, FALSE, "Hardwood data folder");
    WaitForSingleObject(mutex, INFINITE);
    return (FolderLock){(intptr_t)mutex};
}

void folder_unlock(FolderLock lock)
{
    ReleaseMutex((HANDLE)lock.handle);
    CloseHandle((HANDLE)lock.handle);
}

#endif
