#include "app/cli/arguments.h"

#include "engine/base/parse.h"

#include <getopt.h>
#include <stddef.h>

enum { FIRST_LONG = 256 }; /* getopt_long returns a long flag as this plus its number */

#define ROW(flag, name, argument) [flag] = {name, argument, NULL, FIRST_LONG + (flag)}

static const struct option FLAGS[FLAG_COUNT + 1] = {
    ROW(FLAG_GAME, "game", required_argument),
    ROW(FLAG_SEATS, "seats", required_argument),
    ROW(FLAG_ROUNDS, "rounds", required_argument),
    ROW(FLAG_LIST, "list", no_argument),
    ROW(FLAG_DATE, "date", required_argument),
    ROW(FLAG_GHOST, "ghost", required_argument),
    ROW(FLAG_PRINT_RECORDS, "print-records", no_argument),
    ROW(FLAG_SEED, "seed", required_argument),
    ROW(FLAG_SECONDS, "seconds", required_argument),
    ROW(FLAG_HEADLESS, "headless", no_argument),
    ROW(FLAG_EVENTS, "events", required_argument),
    ROW(FLAG_SAMPLE, "sample", required_argument),
    ROW(FLAG_SCREENSHOT, "screenshot", required_argument),
    ROW(FLAG_SIZE, "size", required_argument),
    ROW(FLAG_FULLSCREEN, "fullscreen", no_argument),
    ROW(FLAG_QUALITY, "quality", required_argument),
    ROW(FLAG_UNCAPPED, "uncapped", no_argument),
    ROW(FLAG_SET, "set", required_argument),
    ROW(FLAG_PRINT_SETTINGS, "print-settings", no_argument),
    ROW(FLAG_DATA_DIR, "data-dir", required_argument),
    ROW(FLAG_HELP, "help", no_argument),
    ROW(FLAG_VERSION, "version", no_argument),
    ROW(FLAG_RECORD, "record", required_argument),
    ROW(FLAG_VERIFY, "verify", no_argument),
    ROW(FLAG_PORT, "port", required_argument),
    ROW(FLAG_BIND, "bind", required_argument),
    ROW(FLAG_PASSWORD, "password", required_argument),
    ROW(FLAG_STATS, "stats", required_argument),
    ROW(FLAG_INTERNET, "internet", no_argument),
    ROW(FLAG_INVITE, "invite", required_argument),
};

/* Words come back in their place. The digits are here so that -1 is read as a word, and refused as a number. */
static const char SHORT_FLAGS[] = "-:h0::1::2::3::4::5::6::7::8::9::";

static Phrase phrase_of_flags(FlagSet set)
{
    Phrase spellings[FLAG_COUNT];
    const char *names[FLAG_COUNT + 1] = {NULL};
    int count = 0;
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        spellings[flag] = phrase_format("--%s", FLAGS[flag].name);
        if (set >> flag & 1) names[count++] = spellings[flag].text;
    }
    return phrase_of_names(names);
}

static void add_word(Arguments *given, const char *word)
{
    if (given->words[0]) given->tail = phrase_format("%s%s%s", given->tail.text, given->words[1] ? " " : "", word);
    for (int i = 0; i < MAX_WORDS; i++) {
        if (given->words[i]) continue;
        given->words[i] = word;
        return;
    }
}

static bool refuse(int code, const char *argument, Error *error)
{
    if (optopt >= FIRST_LONG)
        return error_set(error, "--%s %s", FLAGS[optopt - FIRST_LONG].name,
                         code == ':' ? "needs a value" : "takes no value");
    const Phrase spelling =
        optopt ? phrase_format("-%c", optopt > ' ' ? optopt : '?') : phrase_format("%.60s", argument);
    return error_set(error, "unknown option '%s'; use %s", spelling.text, phrase_of_flags(EVERY_FLAG).text);
}

bool arguments_read(Arguments *given, int count, char *arguments[], FlagReader *read, void *context, Error *error)
{
    *given = (Arguments){0};
    optind = 0; /* starts afresh */
    for (int code; (code = getopt_long(count, arguments, SHORT_FLAGS, FLAGS, NULL)) != -1;) {
        if (code == 'h' || (code == '?' && optopt == '?')) code = FIRST_LONG + FLAG_HELP;
        if (code == '?' || code == ':') return refuse(code, arguments[optind - 1], error);
        if (code < FIRST_LONG) {
            add_word(given, arguments[optind - 1]);
            continue;
        }
        const Flag flag = (Flag)(code - FIRST_LONG);
        given->values[flag] = optarg ? optarg : "";
        if (!read(context, flag, given->values[flag], error)) return false;
    }
    for (int i = optind; i < count; i++)
        add_word(given, arguments[i]);
    return true;
}

bool arguments_check(const Arguments *given, int max_words, const char *usage, FlagSet allowed, Error *error)
{
    if (given->words[max_words])
        return error_set(error, "too many arguments at '%.60s'; use hardwood %s", given->words[max_words], usage);
    for (Flag flag = 0; flag < FLAG_COUNT; flag++)
        if (given->values[flag] && !(allowed >> flag & 1))
            return error_set(error, "hardwood %s does not take --%s; use %s", usage, FLAGS[flag].name,
                             phrase_of_flags(allowed).text);
    return true;
}
