#include "engine/platform/files.h"

#include "engine/platform/system.h"

#include <dirent.h>
#include <errno.h>
#include <stb_image_write.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot_read(Error *error, const char *path)
{
    return error_set(error, "cannot read %s: %s", path, strerror(errno));
}

static bool cannot_write(Error *error, const char *path)
{
    return error_set(error, "cannot write %s: %s", path, strerror(errno));
}

Path path_format(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(path.text, sizeof path.text, format, arguments) >= (int)sizeof path.text) path.text[0] = '\0';
    va_end(arguments);
    return path;
}

static bool is_separator(char character)
{
    return character == '/' || (character == '\\' && ON_WINDOWS);
}

const char *path_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1]))
        name--;
    return name;
}

Path path_folder(const char *path)
{
    const int length = (int)(path_name(path) - path);
    return length == 0 ? (Path){"."} : path_format("%.*s", length == 1 ? 1 : length - 1, path);
}

const char *path_extension(const char *path)
{
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : path + strlen(path);
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_may_change(const char *path, Error *error)
{
    struct stat status;
    if (stat(path, &status) != 0) return errno == ENOENT || cannot_write(error, path);
    if (!S_ISREG(status.st_mode)) return error_set(error, "%s is not a plain file, and is left as it is", path);
    if (!(status.st_mode & S_IWUSR)) return error_set(error, "%s is read-only, and is left as it is", path);
    FILE *file = system_open(path, "r+b");
    return (file && fclose(file) == 0) || cannot_write(error, path);
}

void *file_read(const char *path, size_t limit, size_t *size, Error *error)
{
    FILE *file = system_open(path, "rb");
    if (!file) {
        cannot_read(error, path);
        return NULL;
    }
    char *bytes = NULL;
    *size = 0;
    for (size_t room = 0; *size == room && *size <= limit;) {
        room = 2 * room + BUFSIZ > limit ? limit + 1 : 2 * room + BUFSIZ;
        char *larger = realloc(bytes, room + 1);
        if (!larger) abort();
        bytes = larger;
        *size += fread(bytes + *size, 1, room - *size, file);
        bytes[*size] = '\0';
    }
    bool whole = !ferror(file) || cannot_read(error, path);
    if (*size > limit) whole = error_set(error, "%s is over the limit of %zu KiB", path, limit / 1024);
    fclose(file);
    if (whole) return bytes;
    free(bytes);
    return NULL;
}

char *file_read_text(const char *path, size_t limit, Error *error)
{
    size_t size;
    char *text = file_read(path, limit, &size, error);
    if (!text) return NULL;
    if (strlen(text) == size) return strncmp(text, "\xef\xbb\xbf", 3) == 0 ? memmove(text, text + 3, size - 2) : text;
    error_set(error, "%s is not UTF-8 text", path);
    free(text);
    return NULL;
}

FILE *file_create(const char *path, Error *error)
{
    FILE *file = system_open(path, "wb");
    if (!file) cannot_write(error, path);
    return file;
}

bool file_finish(FILE *file, bool written, const char *path, Error *error)
{
    written = written && !ferror(file);
    return (fclose(file) == 0 && written) || cannot_write(error, path);
}

bool file_fill(FILE *file, const void *bytes, size_t size, const char *path, Error *error)
{
    const bool filled = file_finish(file, fwrite(bytes, 1, size, file) == size, path, error);
    if (!filled) remove(path);
    return filled;
}

Path file_draft_of(const char *path)
{
    return path_format("%s.%ld.new", path, (long)getpid());
}

bool file_replace(const char *path, const char *text, Error *error)
{
    const Path target = system_follow_link(path), draft = file_draft_of(target.text);
    FILE *file = fopen(draft.text, "wb");
    if (!file) return cannot_write(error, path);
    system_copy_permissions(target.text, draft.text);
    const bool written = fprintf(file, "%s\n", text) > 0 && system_commit(file);
    if (fclose(file) == 0 && written && system_rename(draft.text, target.text)) return true;
    cannot_write(error, path);
    remove(draft.text);
    return false;
}

static void clear_if_draft(void *target, const char *name, time_t written)
{
    (void)written;
    const Path start = path_format("%s.", path_name(target));
    if (strncmp(name, start.text, strlen(start.text)) != 0) return;
    const char *process = name + strlen(start.text);
    const size_t digits = strspn(process, "0123456789");
    if (digits > 0 && strcmp(process + digits, ".new") == 0)
        remove(path_format("%s/%s", path_folder(target).text, name).text);
}

void file_clear_drafts(const char *path)
{
    Path target = system_follow_link(path);
    folder_list(path_folder(target.text).text, clear_if_draft, target.text);
}

bool file_set_aside(const char *path, Path *moved_to, Error *error)
{
    const Path target = system_follow_link(path);
    *moved_to = path_format("%s.bad", target.text);
    for (int number = 2; file_exists(moved_to->text); number++)
        *moved_to = path_format("%s.bad%d", target.text, number);
    return system_rename(target.text, moved_to->text) ||
           error_set(error, "cannot rename %s: %s", path, strerror(errno));
}

static void write_bytes(void *file, void *bytes, int count)
{
    fwrite(bytes, 1, (size_t)count, file);
}

bool file_write_png(const char *path, int width, int height, const uint8_t *pixels, Error *error)
{
    const bool is_new = !file_exists(path);
    FILE *file = file_create(path, error);
    if (!file) return false;
    if (file_finish(file, stbi_write_png_to_func(write_bytes, file, width, height, 3, pixels, 0), path, error))
        return true;
    if (is_new) remove(system_follow_link(path).text);
    return false;
}

/* Only the result counts, so a drive or a share at the start of a Windows path does no harm. Once a step has failed,
 * those after it fail for want of a folder, which is not the cause. */
bool folder_make(const char *path, Error *error)
{
    int cause = ENOENT;
    for (size_t length = 1; length <= strlen(path); length++) {
        if (path[length] && !is_separator(path[length])) continue;
        const Path step = path_format("%.*s", (int)length, path);
        if (!file_exists(step.text) && !system_make_folder(step.text) && errno != ENOENT) cause = errno;
    }
    if (file_exists(path)) return true;
    errno = cause;
    return error_set(error, "cannot make %s: %s", path, strerror(errno));
}

void folder_list(const char *path, void (*visit)(void *context, const char *name, time_t written), void *context)
{
    DIR *folder = opendir(path);
    if (!folder) return;
    struct stat status;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (stat(path_format("%s/%s", path, entry->d_name).text, &status) == 0 && S_ISREG(status.st_mode))
            visit(context, entry->d_name, status.st_mtime);
    closedir(folder);
}
