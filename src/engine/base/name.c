#include "engine/base/name.h"

#include "engine/base/text.h"

bool name_append(Name *name, const char *text)
{
    return text_length(name->text) + text_length(text) <= LONGEST_NAME &&
           text_append(name->text, sizeof name->text, text);
}
