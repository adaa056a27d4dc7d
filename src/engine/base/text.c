#include "engine/base/text.h"

#include <stdio.h>
#include <string.h>

enum { MALFORMED = 0xfffd };

uint32_t text_next_character(const char **text)
{
    const uint8_t first = (uint8_t)(*text)[0];
    if (first == 0) return 0;
    ++*text;
    if (first < 0x80) return first;
    if (first < 0xc2 || first > 0xf4) return MALFORMED;

    const int following = first >= 0xf0 ? 3 : first >= 0xe0 ? 2 : 1;
    uint32_t character = first & (0x3fU >> following);
    for (int i = 0; i < following; i++, ++*text) {
        const uint8_t byte = (uint8_t)(*text)[0];
        if ((byte & 0xc0) != 0x80) return MALFORMED;
        character = character << 6 | (byte & 0x3fU);
    }
    return character;
}

static bool is_printable(uint32_t character, ptrdiff_t bytes)
{
    const int shortest = 1 + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    const bool control = character < 0x20 || (character >= 0x7f && character < 0xa0);
    const bool surrogate = character >= 0xd800 && character < 0xe000;
    return bytes == shortest && !control && !surrogate && character != MALFORMED && character <= 0x10ffff;
}

bool text_is_printable(const char *text)
{
    while (*text) {
        const char *start = text;
        const uint32_t character = text_next_character(&text);
        if (!is_printable(character, text - start)) return false;
    }
    return true;
}

int text_length(const char *text)
{
    int length = 0;
    while (text_next_character(&text))
        length++;
    return length;
}

bool text_append(char *text, size_t size, const char *more)
{
    if (strlen(text) + strlen(more) >= size || !text_is_printable(more)) return false;
    memcpy(text + strlen(text), more, strlen(more) + 1);
    return true;
}

void text_delete_last(char *text)
{
    const char *last = text;
    for (const char *next = last; *next; text_next_character(&next))
        last = next;
    text[last - text] = '\0';
}

/* The length of a placeholder such as %2$.1f, or 0 if none starts here. */
static int numbered_placeholder(const char *at)
{
    if (at[0] != '%' || at[1] < '1' || at[1] > '9' || at[2] != '$') return 0;
    return 4 + (int)strspn(at + 3, "+-#.0123456789lz");
}

static const char *find_numbered(const char *format, int number)
{
    return strstr(format, (const char[]){'%', (char)('0' + number), '$', '\0'});
}

#pragma GCC diagnostic ignored "-Wformat-nonliteral"

/* As vsnprintf, whose Windows form knows no numbered placeholders. The arguments are printed in their own order first,
 * each ended by a byte that UTF-8 never has. */
__attribute__((format(PRINTF_STYLE, 3, 0))) static int format_reordered(char *text, size_t size, const char *format,
                                                                        va_list arguments)
{
    static const char END[] = "\xff";
    char in_order[128] = "", printed[2048];
    const char *at;
    for (int number = 1; (at = find_numbered(format, number)); number++)
        snprintf(strchr(in_order, '\0'), sizeof in_order - strlen(in_order), "%%%.*s%s", numbered_placeholder(at) - 3,
                 at + 3, END);
    vsnprintf(printed, sizeof printed, in_order, arguments);

    size_t length = 0;
    for (at = format; *at;) {
        const int placeholder = numbered_placeholder(at);
        const char *piece = placeholder ? printed : at;
        for (char skipped = '1'; placeholder && skipped < at[1]; skipped++)
            piece = strstr(piece, END) ? strstr(piece, END) + 1 : "";
        const size_t used = length < size ? length : size;
        length += (size_t)snprintf(text + used, size - used, "%.*s", placeholder ? (int)strcspn(piece, END) : 1, piece);
        at += placeholder ? placeholder : *at == '%' && at[1] == '%' ? 2 : 1;
    }
    return (int)length;
}

void text_vformat(char *text, size_t size, const char *format, va_list arguments)
{
    const int length = (find_numbered(format, 1) ? format_reordered : vsnprintf)(text, size, format, arguments);
    if (length < (int)size || size < 2) return;
    char *last = text + size - 2;
    while (last > text && ((uint8_t)*last & 0xc0) == 0x80)
        last--;
    if (text_next_character(&(const char *){last}) == MALFORMED) *last = '\0';
}

void text_format(char *text, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, size, format, arguments);
    va_end(arguments);
}

Phrase phrase_format(const char *format, ...)
{
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

Phrase phrase_fill(const char *format, ...)
{
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}
