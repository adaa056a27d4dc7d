#include "app/shell.h"

#include "engine/platform/files.h"

#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

static const char *read_into(char **text, const char *path)
{
    Error error;
    free(*text);
    *text = file_read_text(path, 1 << 24, &error);
    assert_non_null(*text);
    return *text;
}

Run shell(const char *format, ...)
{
    static char *out, *err;
    char command[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);

    const Path script =
        path_format("hardwood() { '%s' \"$@\"; }; { %s\n} >out 2>err </dev/null", HARDWOOD_BINARY, command);
    const int status = system(script.text);
    return (Run){WEXITSTATUS(status), read_into(&out, "out"), read_into(&err, "err")};
}

void assert_refused(Run run, int status, const char *words)
{
    if (run.status != status || !strstr(run.err, words) || strchr(run.err, '\n') != run.err + strlen(run.err) - 1)
        fail_msg("wanted status %d and one line with \"%s\"; got %d and: %s", status, words, run.status, run.err);
}

const cJSON *events_named(const char *lines, const char *name)
{
    static cJSON *events;
    cJSON_Delete(events);
    events = cJSON_CreateArray();
    for (const char *end; (end = strchr(lines, '\n')); lines = end + 1) {
        cJSON *event = cJSON_ParseWithLength(lines, (size_t)(end - lines));
        assert_true(cJSON_IsNumber(cJSON_GetObjectItem(event, "t")));
        if (strcmp(cJSON_GetStringValue(cJSON_GetObjectItem(event, "event")), name) == 0)
            cJSON_AddItemToArray(events, event);
        else
            cJSON_Delete(event);
    }
    return events;
}

double number_in(const cJSON *event, const char *field)
{
    return cJSON_GetNumberValue(cJSON_GetObjectItem(event, field));
}

Vec3 vector_in(const cJSON *event, const char *field)
{
    const cJSON *vector = cJSON_GetObjectItem(event, field);
    assert_int_equal(cJSON_GetArraySize(vector), 3);
    return v3(vector->child->valuedouble, vector->child->next->valuedouble, vector->child->next->next->valuedouble);
}
