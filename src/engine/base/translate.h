/* Every text that a player sees passes through one of these calls, as a whole sentence or label. The English is the
 * key, as in gettext, and xgettext gathers it. Ids, events, settings keys and the command line's help stay English.
 *
 * A table holds the English, marked with N_(), and whoever draws it calls tr(). */
#pragma once

#define N_(english) english

/* The same with a context, as tr_in() takes one. The two are joined as gettext joins them. */
#define N_IN(context, english) (context "\4" english)

/* For a table: a format with one number in it, for a count of 1 and for any other. */
typedef struct {
    const char *one, *many;
} Plural;

#define N_PLURAL(english_one, english_many)          \
    {                                                \
        .one = (english_one), .many = (english_many) \
    }

/* The compiler checks a format's arguments against the English. */
#define RETURNS_FORMAT(index) __attribute__((format_arg(index)))

/* Each result lasts as long as the program. Empty text stays empty. A translation may number its placeholders, which
 * only the functions in text.h understand on every system. */
RETURNS_FORMAT(1) const char *tr(const char *english);
RETURNS_FORMAT(1) RETURNS_FORMAT(2) const char *tr_plural(const char *one, const char *many, int count);

/* For English that needs two translations, such as "Back" in a menu and on a pad. */
RETURNS_FORMAT(2) const char *tr_in(const char *context, const char *english);

typedef struct {
    const char *context; /* or NULL */
    const char *english;
    const char *plural; /* NULL unless the text depends on `count` */
    int count;
} TextKey;

/* Returns the text in its language, with the same placeholders, or NULL to leave it in English. */
typedef const char *Language(TextKey key);

/* NULL is English, which is the language at first. */
void translate_set_language(Language *language);
