#include "app/name.h"

#include "ui/font.h"

#include <stddef.h>
#include <string.h>

static bool is_printable(uint32_t character, ptrdiff_t bytes)
{
    const int shortest = 1 + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    const bool control = character < 0x20 || (character >= 0x7f && character < 0xa0);
    const bool surrogate = character >= 0xd800 && character < 0xe000;
    return bytes == shortest && !control && !surrogate && character != 0xfffd && character <= 0x10ffff;
}

/* More than LONGEST_NAME if it cannot be part of a name. */
static int length_of(const char *text)
{
    int length = 0;
    for (; *text && length <= LONGEST_NAME; length++) {
        const char *start = text;
        const uint32_t character = font_next_character(&text);
        if (!is_printable(character, text - start)) return LONGEST_NAME + 1;
    }
    return length;
}

bool name_append(Name *name, const char *text)
{
    if (length_of(name->text) + length_of(text) > LONGEST_NAME) return false;
    memcpy(name->text + strlen(name->text), text, strlen(text) + 1);
    return true;
}

void name_delete_last(Name *name)
{
    const char *last = name->text;
    for (const char *next = last; *next; font_next_character(&next))
        last = next;
    name->text[last - name->text] = '\0';
}
