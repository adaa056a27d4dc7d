#include "engine/platform/language.h"

#include "engine/base/embedded.h"
#include "engine/platform/browser.h"
#include "engine/ui/font.h"

#include <SDL.h>
#include <assert.h>
#include <string.h>

const Choice LANGUAGE_NAMES[LANGUAGE_COUNT + 1] = {{"auto", N_("Auto")}, {"en", "English"}, {"es", "Español"},
                                                   {"fr", "Français"},   {"de", "Deutsch"}, {"it", "Italiano"},
                                                   {"pt", "Português"},  {"pl", "Polski"},  {"ru", "Русский"},
                                                   {"ja", "日本語"},     {"ko", "한국어"},  {"zh", "中文"}};

static int asked = -1, in_use = LANGUAGE_ENGLISH;
static const EmbeddedFile *catalogue;

static bool is_among(const char *codes)
{
    return strstr(codes, LANGUAGE_NAMES[in_use].name);
}

/* Which of a text's forms a count takes, as the Plural-Forms line of each .po file has it. */
static int plural_form(int count)
{
    const int ones = abs(count) % 10;
    const bool is_teen = abs(count) % 100 / 10 == 1;
    const int few_or_many = ones >= 2 && ones <= 4 && !is_teen ? 1 : 2;
    if (is_among("ja ko zh")) return 0;
    if (is_among("fr pt")) return abs(count) > 1;
    if (is_among("pl")) return abs(count) == 1 ? 0 : few_or_many;
    if (is_among("ru")) return ones == 1 && !is_teen ? 0 : few_or_many;
    return abs(count) != 1;
}

/* A .mo file's header gives the count of texts, and where two tables are: the English, sorted, and the translations.
 * Each row of a table is a length and an offset. */
typedef enum { AT_COUNT = 8, AT_ENGLISH = 12, AT_TRANSLATIONS = 16 } HeaderField;

static uint32_t word_at(uint32_t offset)
{
    uint32_t word;
    memcpy(&word, catalogue->bytes + offset, sizeof word);
    return SDL_SwapLE32(word);
}

static const char *text_in(HeaderField table, uint32_t row)
{
    return (const char *)catalogue->bytes + word_at(word_at(table) + 8 * row + 4);
}

/* A context comes before the English, with a byte 4 between. A text's forms follow one another. */
static const char *look_up(TextKey key)
{
    const Phrase with_context = key.context ? phrase_format("%s\4%s", key.context, key.english) : (Phrase){""};
    for (uint32_t low = 0, high = word_at(AT_COUNT); low < high;) {
        const uint32_t middle = (low + high) / 2;
        const int order = strcmp(key.context ? with_context.text : key.english, text_in(AT_ENGLISH, middle));
        if (order < 0) high = middle;
        if (order > 0) low = middle + 1;
        if (order != 0) continue;
        const char *text = text_in(AT_TRANSLATIONS, middle),
                   *end = text + word_at(word_at(AT_TRANSLATIONS) + 8 * middle);
        for (int form = key.plural ? plural_form(key.count) : 0; form > 0 && text + strlen(text) < end; form--)
            text += strlen(text) + 1;
        return text;
    }
    return NULL;
}

static int system_language(void)
{
    SDL_Locale *locales = SDL_GetPreferredLocales();
    int found = LANGUAGE_AUTO;
    for (const SDL_Locale *locale = locales; locale && locale->language && found == LANGUAGE_AUTO; locale++)
        for (int language = LANGUAGE_ENGLISH; language < LANGUAGE_COUNT; language++)
            if (strcmp(locale->language, LANGUAGE_NAMES[language].name) == 0) found = language;
    SDL_free(locales);
    return found == LANGUAGE_AUTO ? LANGUAGE_ENGLISH : found;
}

void language_set(int language)
{
    assert(language >= 0 && language < LANGUAGE_COUNT);
    if (language == asked) return;
    const int before = in_use;
    asked = language;
    in_use = language == LANGUAGE_AUTO ? system_language() : language;
    const char *code = LANGUAGE_NAMES[in_use].name;
    browser_set_language(code);
    if (in_use == before) return;
    catalogue = in_use == LANGUAGE_ENGLISH ? NULL : embedded_file(phrase_format("%s.mo", code).text);
    translate_set_language(catalogue ? look_up : NULL);
    font_prefer(phrase_format("%s.otf", code).text);
}

int language_in_use(void)
{
    return in_use;
}
