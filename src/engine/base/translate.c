#include "engine/base/translate.h"

#include "engine/base/text.h"

#include <string.h>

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
    const char *mark = strchr(english, '\4');
    if (!mark) return tr_in(NULL, english);
    return tr_in(phrase_format("%.*s", (int)(mark - english), english).text, mark + 1);
}

const char *tr_plural(const char *one, const char *many, int count)
{
    return translate((TextKey){.english = one, .plural = many, .count = count});
}

const char *tr_in(const char *context, const char *english)
{
    return translate((TextKey){.context = context, .english = english});
}
