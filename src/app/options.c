#include "app/options.h"

#include "app/arguments.h"
#include "app/settings_file.h"

#include <string.h>
#include <time.h>

static const double LONGEST_RUN = 1e6; /* seconds */
static const Size SMALLEST = {320, 180}, LARGEST = {7680, 4320};

static bool read_seconds(const char *text, const char *what, double *seconds, Error *error)
{
    if (parse_real(text, seconds) && *seconds > 0 && *seconds <= LONGEST_RUN) return true;
    return error_set(error, "%s must be a number of seconds above 0 and up to %.0f, not '%s'", what, LONGEST_RUN, text);
}

/* Copies the text up to the first `separator`, and returns what follows that, or NULL if there is none. */
static const char *split(const char *text, char separator, Phrase *head)
{
    const char *end = strchr(text, separator);
    *head = phrase_format("%.*s", end ? (int)(end - text) : INT_MAX, text);
    return end ? end + 1 : NULL;
}

static bool read_size(const char *text, Size *size, Error *error)
{
    Phrase width;
    const char *height = split(text, 'x', &width);
    if (height && parse_count(width.text, "", SMALLEST.width, LARGEST.width, &size->width, error) &&
        parse_count(height, "", SMALLEST.height, LARGEST.height, &size->height, error))
        return true;
    return error_set(error, "--size must be WIDTHxHEIGHT, from %dx%d to %dx%d, not '%s'", SMALLEST.width,
                     SMALLEST.height, LARGEST.width, LARGEST.height, text);
}

static bool override(Options *options, SettingId id, const char *text, Error *error)
{
    options->overridden[id] = true;
    return settings_parse(&options->overrides, id, text, error);
}

static bool read_assignment(Options *options, const char *text, Error *error)
{
    Phrase key;
    const char *value = split(text, '=', &key);
    if (!value) return error_set(error, "--set must be KEY=VALUE, such as audio.volume=50, not '%s'", text);
    SettingId id;
    return setting_find(key.text, &id, error) && override(options, id, value, error);
}

static bool read_option(void *context, Flag flag, const char *text, Error *error)
{
    Options *options = context;
    double seconds;
    switch (flag) {
    case FLAG_SEED:
        return parse_digits(text, &options->seed) ||
               error_set(error, "--seed must be a whole number from 0 to 2^64 - 1, not '%s'", text);
    case FLAG_SECONDS:
        if (!read_seconds(text, "--seconds", &seconds, error)) return false;
        options->last_tick = (int)greater(TICKS(seconds), 1);
        return true;
    case FLAG_SAMPLE: return read_seconds(text, "--sample", &options->sample_seconds, error);
    case FLAG_SIZE: return read_size(text, &options->size, error);
    case FLAG_QUALITY: return override(options, SETTING_QUALITY, text, error);
    case FLAG_FULLSCREEN: return override(options, SETTING_FULLSCREEN, "true", error);
    case FLAG_SET: return read_assignment(options, text, error);
    case FLAG_DATA_DIR:
        options->data_folder = path_format("%s", text);
        return *options->data_folder.text ||
               error_set(error, "--data-dir must name a folder, in under %zu bytes", sizeof(Path));
    default: return true;
    }
}

static bool read_game(Mode mode, const char *name, GameKind *game, Error *error)
{
    const char *names[GAME_COUNT + 1] = {NULL};
    int count = 0, place = 0;
    for (GameKind kind = game_default_for(mode); kind < GAME_COUNT && game_rules(kind)->mode == mode; kind++)
        names[count++] = game_rules(kind)->name;
    const Phrase what = phrase_format("the game of %s", game_mode_name(mode));
    if (name && !parse_name(name, what.text, names, &place, error)) return false;
    *game = game_default_for(mode) + (GameKind)place;
    return true;
}

static bool read_seats(LineUp *line_up, const char *list, Error *error)
{
    const Rules *rules = game_rules(line_up->game);
    int count = 0;
    for (const char *rest = list; rest; count++) {
        Phrase name;
        int level;
        rest = split(rest, ',', &name);
        if (!parse_name(name.text, "each of --seats", LEVEL_NAMES, &level, error)) return false;
        if (count < MAX_SEATS) line_up->seats[count] = (Level)level;
    }
    if (rules->mode == MODE_CAVEMAN) {
        for (int seat = count; seat < MAX_SEATS; seat++)
            line_up->seats[seat] = LEVEL_EASY;

        return count <= line_up_places(line_up->game) ||
               error_set(error, "--seats must name 1 to %d seats for this game, not %d", line_up_places(line_up->game),
                         count);
    }
    line_up->seat_count = count;
    if (count >= rules->min_seats && count <= rules->max_seats) return true;
    if (rules->min_seats == rules->max_seats)
        return error_set(error, "--seats must name %d seats for this game, not %d", rules->max_seats, count);
    return error_set(error, "--seats must name %d to %d seats for this game, not %d", rules->min_seats,
                     rules->max_seats, count);
}

/* `counts` holds PLAYERS and BALLS, either of which may be NULL. */
static bool read_line_up(LineUp *line_up, Mode mode, const char *const counts[2], const Arguments *given, Error *error)
{
    GameKind game;
    uint64_t balls;
    const bool short_form = counts == given->words;
    const bool open = short_form || (mode == MODE_SQUASH && counts[1] && parse_digits(counts[1], &balls) && balls > 1);
    const char *name = given->values[FLAG_GAME] ? given->values[FLAG_GAME] : open ? game_rules(GAME_OPEN)->name : NULL;
    if (!read_game(mode, name, &game, error)) return false;

    int humans = game == GAME_OPEN ? 2 : 1;
    if (counts[0] && !parse_count(counts[0], "PLAYERS", 1, line_up_places(game), &humans, error)) return false;
    *line_up = line_up_of_humans(game, humans);
    const int max_balls = mode == MODE_SQUASH && !name ? MAX_BALLS : game_rules(game)->max_balls;
    if (counts[1] && !parse_count(counts[1], "BALLS", 1, max_balls, &line_up->ball_count, error)) return false;
    return !given->values[FLAG_SEATS] || read_seats(line_up, given->values[FLAG_SEATS], error);
}

/* `named` tells whether the first word is the mode. */
static bool read_play(Options *options, Mode mode, bool named, const Arguments *given, Error *error)
{
    options->command = COMMAND_PLAY;
    if (!arguments_check(given, 2 + named, named ? "MODE [PLAYERS [BALLS]]" : "PLAYERS [BALLS]", EVERY_FLAG, error))
        return false;
    if (!read_line_up(&options->line_up, mode, given->words + named, given, error)) return false;
    options->line_up.unattended = options->headless;
    if (!options->headless || given->values[FLAG_SECONDS] || given->values[FLAG_PRINT_SETTINGS]) return true;
    const Settings settings = options_settings(options, NULL); /* the run itself will complain */
    return line_up_can_end(&options->line_up, &settings) ||
           error_set(error, "this game cannot end with these players and settings; add --seconds S");
}

static bool read_trace(Options *options, const Arguments *given, Error *error)
{
    static const char *const BALLS[] = {"basketball", "squash", NULL};
    const FlagSet flags =
        1 << FLAG_SECONDS | 1 << FLAG_SAMPLE | 1 << FLAG_EVENTS | 1 << FLAG_HEADLESS | 1 << FLAG_DATA_DIR;
    int ball;
    if (!arguments_check(given, 2, "trace basketball|squash", flags, error)) return false;
    if (!parse_name(given->words[1] ? given->words[1] : "", "the ball to trace", BALLS, &ball, error)) return false;
    options->command = COMMAND_TRACE;
    options->traces_squash = ball == 1;
    if (!options->events) options->events = "-";
    return given->values[FLAG_SECONDS] || error_set(error, "trace needs --seconds S, the time to follow each ball for");
}

static bool read_command(Options *options, const Arguments *given, Error *error)
{
    if (!given->words[0]) {
        options->command = COMMAND_MENU;
        if (!arguments_check(given, 0, "with no MODE", EVERY_FLAG & ~(FlagSet)(1 << FLAG_GAME | 1 << FLAG_SEATS),
                             error))
            return false;
        const bool has_purpose =
            given->values[FLAG_PRINT_SETTINGS] || (given->values[FLAG_SECONDS] && options->screenshot);
        return !options->headless || has_purpose ||
               error_set(error, "--headless needs a MODE, or --seconds and --screenshot for a picture of the menu");
    }

    double number;
    if (parse_real(given->words[0], &number)) return read_play(options, MODE_SQUASH, false, given, error);

    const char *names[MODE_COUNT + 3] = {[MODE_COUNT] = "trace", "bench", NULL};
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        names[mode] = game_mode_name(mode);
    int place;
    if (!parse_name(given->words[0], "the mode or command", names, &place, error)) return false;
    if (place < MODE_COUNT) return read_play(options, (Mode)place, true, given, error);
    if (place == MODE_COUNT) return read_trace(options, given, error);
    options->command = COMMAND_BENCH;
    return arguments_check(given, 1, "bench",
                           1 << FLAG_HEADLESS | 1 << FLAG_SIZE | 1 << FLAG_QUALITY | 1 << FLAG_SET | 1 << FLAG_DATA_DIR,
                           error);
}

/* Small enough for any JSON reader to hold exactly. */
static uint64_t fresh_seed(void)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    Random random = random_seeded((uint64_t)now.tv_sec, (uint64_t)now.tv_nsec);
    return random_bits(&random) >> 33;
}

bool options_parse(Options *options, int count, char *arguments[], Error *error)
{
    *options = (Options){.seed = fresh_seed(), .last_tick = NO_LAST_TICK, .data_folder = path_of_user_folder()};
    Arguments given;
    if (!arguments_read(&given, count, arguments, read_option, options, error)) return false;
    if (given.values[FLAG_HELP] || given.values[FLAG_VERSION]) {
        options->command = given.values[FLAG_HELP] ? COMMAND_HELP : COMMAND_VERSION;
        return true;
    }

    options->headless = given.values[FLAG_HEADLESS];
    options->uncapped = given.values[FLAG_UNCAPPED];
    options->events = given.values[FLAG_EVENTS];
    options->screenshot = given.values[FLAG_SCREENSHOT];
    if (!read_command(options, &given, error)) return false;
    if (given.values[FLAG_PRINT_SETTINGS]) {
        options->command = COMMAND_PRINT_SETTINGS;
        options->events = NULL;
    }
    return true;
}

Settings options_settings(const Options *options, Complaints *complaints)
{
    Settings settings = settings_file_load(options->data_folder.text, complaints);
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (options->overridden[id]) settings_copy(&settings, &options->overrides, id);
    return settings;
}
