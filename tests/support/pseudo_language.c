#include "support/pseudo_language.h"

#include "engine/base/text.h"
#include "engine/base/translate.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
static const char ACCENTED[] = "ÁḂÇĎÉḞĞĤÍĴĶĹṀÑÖṔǪŔŠŤÜṼŴẊÝŽáḃçđéḟğĥíĵķĺṁñöṕǫŕšţüṽŵẋýž";
static const char PADDING[] = " éñçöŕ"; /* repeated */

enum { GROWTH_PERCENT = 40, MAX_BYTES = 4096, BUCKETS = 1024 };

typedef struct Translation {
    struct Translation *next;
    char *text;
    char english[]; /* followed by `text` */
} Translation;

static Translation *cache[BUCKETS];

/* Returns the new end. */
static char *append_character(char *end, const char *alphabet, int index)
{
    for (; index > 0; index--)
        text_next_character(&alphabet);
    const char *next = alphabet;
    text_next_character(&next);
    memcpy(end, alphabet, (size_t)(next - alphabet));
    return end + (next - alphabet);
}

static void accent(const char *english, char text[MAX_BYTES])
{
    assert(4 * strlen(english) < MAX_BYTES);
    int length = 0;
    while (*english) {
        if (*english == '%') {
            const size_t placeholder = 2 + strspn(english + 1, "0123456789$.*+-#lz");
            memcpy(text, english, placeholder);
            text += placeholder;
            english += placeholder;
            continue;
        }
        const char *letter = strchr(LETTERS, *english);
        text = letter ? append_character(text, ACCENTED, (int)(letter - LETTERS)) : append_character(text, english, 0);
        text_next_character(&english);
        length++;
    }
    for (int i = 0; i < (length * GROWTH_PERCENT + 99) / 100; i++)
        text = append_character(text, PADDING, i % text_length(PADDING));
    if (length > 0 && text[-1] == ' ') text = append_character(text - 1, PADDING, 1);
    *text = '\0';
}

static const char *pseudo_translate(TextKey key)
{
    const char *english = key.plural && key.count != 1 ? key.plural : key.english;
    unsigned hash = 0;
    for (const char *byte = english; *byte; byte++)
        hash = 31 * hash + (unsigned char)*byte;
    Translation **bucket = &cache[hash % BUCKETS];
    for (const Translation *known = *bucket; known; known = known->next)
        if (strcmp(known->english, english) == 0) return known->text;

    char text[MAX_BYTES];
    accent(english, text);
    const size_t english_size = strlen(english) + 1, text_size = strlen(text) + 1;
    Translation *added = malloc(sizeof *added + english_size + text_size);
    if (!added) abort();
    memcpy(added->english, english, english_size);
    added->text = memcpy(added->english + english_size, text, text_size);
    added->next = *bucket;
    *bucket = added;
    return added->text;
}

void pseudo_language_set(bool on)
{
    translate_set_language(on ? pseudo_translate : NULL);
}

bool pseudo_language_was_bypassed(const char *drawn)
{
    static const char TITLE[] = "HARDWOOD";
    while (*(drawn += strcspn(drawn, LETTERS))) {
        const size_t length = strspn(drawn, LETTERS);
        if (length > 1 && !(length == strlen(TITLE) && memcmp(drawn, TITLE, length) == 0)) return true;
        drawn += length;
    }
    return false;
}
