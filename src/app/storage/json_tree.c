#include "app/storage/json_tree.h"
#include "engine/base/translate.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { KEYS_NAMED = 3 };

typedef struct {
    const char *start;
    size_t length;
    bool has_null;
} Token;

/* The next string or number of valid JSON. */
static Token next_token(const char **text)
{
    Token token = {.start = *text + strcspn(*text, "\"-0123456789")};
    const char *end = token.start;
    if (*end == '"') {
        for (end++; *end != '"'; end += *end == '\\' ? 2 : 1)
            token.has_null |= strncmp(end, "\\u0000", 6) == 0;
        end++;
    } else {
        end += strspn(end, "+-.0123456789eE");
    }
    token.length = (size_t)(end - token.start);
    *text = end;
    return token;
}

/* The tree is in the order of the text. A number has no other use for `valuestring`, which is freed with it. */
/* NOLINTNEXTLINE(misc-no-recursion): cJSON limits the depth */
static void keep_spellings(cJSON *item, const char **text)
{
    if (item->string) next_token(text);
    if (cJSON_IsNumber(item) || cJSON_IsString(item)) {
        const Token token = next_token(text);
        if (cJSON_IsString(item) && !token.has_null) return;
        if (token.has_null) item->type = cJSON_Raw;
        free(item->valuestring);
        item->valuestring = calloc(token.length + 1, 1);
        if (!item->valuestring) abort();
        memcpy(item->valuestring, token.start, token.length);
    }
    for (cJSON *child = item->child; child; child = child->next)
        keep_spellings(child, text);
}

void json_keep_spellings(cJSON *root, const char *text)
{
    keep_spellings(root, &text);
}

/* NOLINTNEXTLINE(misc-no-recursion): cJSON limits the depth */
static void use_spellings(cJSON *item)
{
    if (cJSON_IsNumber(item) && item->valuestring) item->type = cJSON_Raw;
    for (cJSON *child = item->child; child; child = child->next)
        use_spellings(child);
}

char *json_print(cJSON *root)
{
    use_spellings(root);
    return cJSON_Print(root);
}

Phrase json_key(const char *object_key, const cJSON *member)
{
    return phrase_format("%s%s%s", object_key, *object_key ? "." : "", member->string);
}

int json_line_at(const char *text, const char *place)
{
    int line = 1;
    for (; text < place; text++)
        line += *text == '\n';
    return line;
}

bool json_read_count(const cJSON *item, int *count)
{
    double number = cJSON_GetNumberValue(item); /* NaN for any other type */
    if (cJSON_IsString(item) && !parse_real(item->valuestring, &number)) return false;
    if (!(number >= 0 && number <= INT_MAX && number == floor(number))) return false;
    *count = (int)number;
    return true;
}

void json_set_aside(cJSON *object, cJSON *member)
{
    Phrase name = phrase_format("%s.bad", member->string);
    for (int number = 2; cJSON_HasObjectItem(object, name.text); number++)
        name = phrase_format("%s.bad%d", member->string, number);
    cJSON_AddItemToObject(object, name.text, cJSON_DetachItemViaPointer(object, member));
}

cJSON *json_branch(cJSON *object, const char *name)
{
    cJSON *branch = NULL, *member;
    cJSON_ArrayForEach (member, object)
        if (cJSON_IsObject(member) && strcasecmp(member->string, name) == 0) branch = member;
    if (branch) return branch;
    member = cJSON_GetObjectItemCaseSensitive(object, name);
    if (member) json_set_aside(object, member);
    return cJSON_AddObjectToObject(object, name);
}

static bool was_set_aside(const char *key)
{
    const char *ending = strrchr(key, '.');
    return ending && strncmp(ending, ".bad", 4) == 0 && !ending[4 + strspn(ending + 4, "0123456789")];
}

const char *json_text(const cJSON *object, const char *name)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, name));
    return text ? text : "";
}

void json_replace_count(cJSON *object, cJSON *old, const char *name, int count)
{
    if (json_read_count(old, &(int){0}))
        cJSON_Delete(cJSON_DetachItemViaPointer(object, old));
    else if (old)
        json_set_aside(object, old);
    cJSON_AddNumberToObject(object, name, count);
}

void unread_add(Unread *unread, const char *key)
{
    if (strcasecmp(key, "version") == 0 || was_set_aside(key) || ++unread->count > KEYS_NAMED) return;
    unread->first_few = phrase_format("%s%s'%s'", unread->first_few.text, unread->count > 1 ? ", " : "", key);
}

void unread_tell(const Unread *unread, const char *path, Warnings *warnings)
{
    if (unread->count == 0) return;
    const int more = unread->count - KEYS_NAMED;
    if (more > 0)
        warn_player(warnings, "%s: not understood, so kept but not used: %s and %d more", path, unread->first_few.text,
                    more);
    else
        warn_player(warnings, "%s: not understood, so kept but not used: %s", path, unread->first_few.text);
}
