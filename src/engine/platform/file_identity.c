#include "engine/platform/file_identity.h"

#include <string.h>
#include <strings.h>

enum { MAX_MISSING_FOLDERS = 16 };

#if defined(_WIN32) || defined(__APPLE__)
#define COMPARE_NAMES strcasecmp
#else
#define COMPARE_NAMES strcmp
#endif

FileIdentity file_identity(const char *path)
{
    FileIdentity identity = {.rest = {""}};
    Path place = path_format("%s", path);
    for (int missing = 0; !system_file_id(place.text, &identity.id) && missing < MAX_MISSING_FOLDERS; missing++) {
        place = system_follow_link(place.text);
        const char *name = path_name(place.text);
        if (*name && strcmp(name, ".") != 0) identity.rest = path_format("/%s%s", name, identity.rest.text);
        place = path_folder(place.text);
    }
    return identity;
}

FileIdentity file_identity_of_stream(FILE *stream)
{
    return (FileIdentity){system_stream_id(stream), {""}};
}

bool file_is_same(FileIdentity first, FileIdentity second)
{
    return first.id.index != 0 && first.id.index == second.id.index && first.id.volume == second.id.volume &&
           COMPARE_NAMES(first.rest.text, second.rest.text) == 0;
}
