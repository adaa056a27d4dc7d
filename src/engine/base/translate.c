#include "engine/base/translate.h"

#include <stddef.h>

static Language *current;

void translate_set_language(Language *language)
{
    current = language;
}

static const char *translate(TextKey key)
{
    const char *translation = current && *key.english ? current(key) : NULL;
    if (translation) return translation;
    return key.plural && key.count != 1 ? key.plural : key.english;
}

const char *tr(const char *english)
{
    return tr_in(NULL, english);
}

const char *tr_plural(const char *one, const char *many, int count)
{
    return translate((TextKey){.english = one, .plural = many, .count = count});
}

const char *tr_in(const char *context, const char *english)
{
    return translate((TextKey){.context = context, .english = english});
}
