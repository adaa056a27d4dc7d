/* The manifest makes UTF-8 the program's code page, so the C library's own calls take any path. */
#include "engine/platform/system.h"

#ifdef _WIN32

#include <SDL.h>
#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <windows.h>

enum { RETRIES = 20, RETRY_MILLISECONDS = 50 };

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

static bool (*while_stalled)(void);

/* Windows runs a loop of its own while a window is moved or sized, or its menu is open. That loop serves timers. */
static void CALLBACK on_timer(HWND window, UINT message, UINT_PTR timer, DWORD time)
{
    (void)window, (void)message, (void)timer, (void)time;
    GUITHREADINFO thread = {.cbSize = sizeof thread};
    if (GetGUIThreadInfo(GetCurrentThreadId(), &thread) && thread.flags & (GUI_INMOVESIZE | GUI_INMENUMODE))
        while_stalled();
}

void system_repeat(void (*frame)(void), bool (*stalled)(void))
{
    while_stalled = stalled;
    SetTimer(NULL, 0, USER_TIMER_MINIMUM, on_timer);
    for (;;)
        frame();
}

bool system_copy_text(const char *text)
{
    return SDL_SetClipboardText(text) == 0;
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

Path system_downloads_folder(void)
{
    const char *home = getenv("USERPROFILE");
    return home && *home ? path_format("%s/Downloads", home) : (Path){""};
}

/* Only an administrator can usually make one here. */
Path system_follow_link(const char *path)
{
    return path_format("%s", path);
}

static FileId id_of(HANDLE handle)
{
    BY_HANDLE_FILE_INFORMATION facts;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &facts)) return (FileId){0, 0};
    return (FileId){facts.dwVolumeSerialNumber, (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow};
}

bool system_file_id(const char *path, FileId *id)
{
    const HANDLE handle = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                                      OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (handle == INVALID_HANDLE_VALUE) return false;
    *id = id_of(handle);
    CloseHandle(handle);
    return true;
}

FileId system_stream_id(FILE *stream)
{
    return id_of((HANDLE)_get_osfhandle(_fileno(stream)));
}

/* Virus scanners, search indexers and backup programs hold a file for a moment after it changes. */
static bool wait_to_retry(bool held, int *retries)
{
    if (!held || ++*retries > RETRIES) return false;
    Sleep(RETRY_MILLISECONDS);
    return true;
}

static bool is_in_use(DWORD code)
{
    return code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION;
}

FILE *system_open(const char *path, const char *mode)
{
    for (int retries = 0;;) {
        FILE *file = fopen(path, mode);
        if (file || !wait_to_retry(errno == EACCES && is_in_use(_doserrno), &retries)) return file;
    }
}

FILE *system_create_new(const char *path)
{
    const int descriptor = _open(path, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? NULL : _fdopen(descriptor, "wb");
}

/* A file here takes its permissions from its folder. */
FILE *system_create_private(const char *path)
{
    return system_create_new(path);
}

bool system_make_folder(const char *path)
{
    return _mkdir(path) == 0;
}

bool system_commit(FILE *file)
{
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

static int errno_for(DWORD code)
{
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return ENOENT;
    case ERROR_DISK_FULL: return ENOSPC;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_ACCESS_DENIED: return EACCES;
    default: return is_in_use(code) ? EBUSY : EIO;
    }
}

/* Replacing a file that is open elsewhere is reported as "access denied". */
bool system_rename(const char *from, const char *to)
{
    for (int retries = 0; !MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);) {
        errno = errno_for(GetLastError());
        if (!wait_to_retry(errno == EACCES || errno == EBUSY, &retries)) return false;
    }
    return true;
}

void system_copy_permissions(const char *from, const char *to)
{
    (void)from;
    (void)to;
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
