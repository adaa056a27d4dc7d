/* Reads and changes parsed JSON without losing what the game does not understand. */
#pragma once

#include "engine/base/parse.h"

#include <cJSON.h>

/* Notes how each value of `root` is spelled in the text that it was parsed from, where cJSON would lose something: it
 * rounds numbers, and cuts a string at \u0000. */
void json_keep_spellings(cJSON *root, const char *text);

/* Prints it with those spellings, for cJSON_free. Its numbers cannot be read afterwards. */
char *json_print(cJSON *root);

/* The line of a place in a text, from 1. */
int json_line_at(const char *text, const char *place);

/* The key of a member, as in "audio.volume", given that of its object, which is "" for the root. */
Phrase json_key(const char *object_key, const cJSON *member);

/* Takes a number by its spelling, so "44" and 44.0 serve for 44. Fails unless it is whole and from 0 to INT_MAX. */
bool json_read_count(const cJSON *item, int *count);

/* Frees a member's name, by renaming it to the first of NAME.bad, NAME.bad2, ... that is free. */
void json_set_aside(cJSON *object, cJSON *member);

/* The last member of that name that is an object, made if need be. Anything else in its way is set aside. */
cJSON *json_branch(cJSON *object, const char *name);

/* Puts a count in place of the member `old`, which may be NULL. One that is not a count is set aside. */
void json_replace_count(cJSON *object, cJSON *old, const char *name, int count);

/* The member of that name, or "" unless it is a string. */
const char *json_text(const cJSON *object, const char *name);

/* The keys that a reader passed over. Starts as all zeros. */
typedef struct {
    Phrase first_few;
    int count;
} Unread;

/* The version, and members that were set aside, do not count. */
void unread_add(Unread *unread, const char *key);

/* Names them all in one complaint. */
void unread_tell(const Unread *unread, const char *path, Warnings *warnings);
