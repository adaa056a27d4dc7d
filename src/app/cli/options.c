#include "app/cli/options.h"

#include "app/cli/arguments.h"
#include "app/cli/line_up_options.h"
#include "app/cli/outputs.h"
#include "app/online/online_cup.h"
#include "app/play/ghost.h"
#include "app/storage/settings_file.h"
#include "engine/base/text.h"
#include "engine/entity/court.h"
#include "engine/platform/clock.h"
#include "engine/platform/system.h"

#include <string.h>

static const double LONGEST_RUN = 1e6; /* seconds */
static const Size SMALLEST = {320, 180}, LARGEST = {7680, 4320};

/* The flags that only some of the commands with a window take. */
static const FlagSet CHOOSING = 1 << FLAG_GAME | 1 << FLAG_SEATS, HOSTING = 1 << FLAG_PORT | 1 << FLAG_BIND;
static const FlagSet ONLINE = 1 << FLAG_PASSWORD | 1 << FLAG_STATS, RECORDING = 1 << FLAG_RECORD;
static const FlagSet INVITING = 1 << FLAG_INTERNET | 1 << FLAG_INVITE;
static const FlagSet TOURING = 1 << FLAG_LIST | 1 << FLAG_DATE | 1 << FLAG_GHOST;

static FlagSet common_flags_and(FlagSet more)
{
    return (EVERY_FLAG &
            ~(CHOOSING | HOSTING | INVITING | ONLINE | RECORDING | 1 << FLAG_VERIFY | 1 << FLAG_ROUNDS | TOURING)) |
           more;
}

static bool read_seconds(const char *text, const char *what, double *seconds, Error *error)
{
    if (parse_real(text, seconds) && *seconds > 0 && *seconds <= LONGEST_RUN) return true;
    return error_set(error, "%s must be a number of seconds above 0 and up to %.0f, not '%s'", what, LONGEST_RUN, text);
}

static bool read_size(const char *text, Size *size, Error *error)
{
    Phrase width;
    const char *height = parse_split(text, 'x', &width);
    if (height && parse_count(width.text, "", SMALLEST.width, LARGEST.width, &size->width, error) &&
        parse_count(height, "", SMALLEST.height, LARGEST.height, &size->height, error))
        return true;
    return error_set(error, "--size must be WIDTHxHEIGHT, from %dx%d to %dx%d, not '%s'", SMALLEST.width,
                     SMALLEST.height, LARGEST.width, LARGEST.height, text);
}

static bool override(Options *options, SettingId id, const char *text, Error *error)
{
    options->overridden[id] = true;
    return settings_parse(&options->overrides, id, text, false, error);
}

static bool read_assignment(Options *options, const char *text, Error *error)
{
    Phrase key;
    const char *value = parse_split(text, '=', &key);
    if (!value) return error_set(error, "--set must be KEY=VALUE, such as audio.volume=50, not '%s'", text);
    SettingId id;
    return setting_find(key.text, &id, error) && override(options, id, value, error);
}

static bool read_option(void *context, Flag flag, const char *text, Error *error)
{
    Options *options = context;
    double seconds;
    switch (flag) {
    case FLAG_DATE: return date_parse(text, &options->date, error);
    case FLAG_SEED:
        options->has_seed = true;
        return parse_digits(text, &options->seed) ||
               error_set(error, "--seed must be a whole number from 0 to 2^64 - 1, not '%s'", text);
    case FLAG_SECONDS:
        if (!read_seconds(text, "--seconds", &seconds, error)) return false;
        options->last_tick = max_int(TICKS(seconds), 1);
        return true;
    case FLAG_SAMPLE: return read_seconds(text, "--sample", &options->sample_seconds, error);
    case FLAG_SIZE: return read_size(text, &options->size, error);
    case FLAG_QUALITY: return override(options, SETTING_QUALITY, text, error);
    case FLAG_ROUNDS:
        return override(options, SETTING_CUP_ROUNDS, text, error) ||
               error_set(error, "--rounds must be %s, not '%s'", setting_accepts(SETTING_CUP_ROUNDS).text, text);
    case FLAG_FULLSCREEN: return override(options, SETTING_FULLSCREEN, "true", error);
    case FLAG_SET: return read_assignment(options, text, error);
    case FLAG_PORT: return parse_count(text, "--port", 1, UINT16_MAX, &options->listening.port, error);
    case FLAG_BIND: return address_parse(text, &options->listening, error);
    case FLAG_PASSWORD:
        options->password = (Password){""};
        return text_append(options->password.text, sizeof options->password.text, text) ||
               error_set(error, "--password must be printable text of up to %zu bytes", sizeof(Password) - 1);
    case FLAG_DATA_DIR:
        options->data_folder = path_format("%s", text);
        return *options->data_folder.text ||
               error_set(error, "--data-dir must name a folder, in under %zu bytes", sizeof(Path));
    default: return true;
    }
}

static bool check_ending(Options *options, const Arguments *given, Error *error)
{
    options->line_up.unattended = options->headless;
    if (!options->headless || given->values[FLAG_SECONDS] || given->values[FLAG_PRINT_SETTINGS]) return true;
    const Settings settings = options_settings(options, NULL); /* the run itself will warn */
    return line_up_can_end(&options->line_up, &settings) ||
           error_set(error, "this game cannot end with these players and settings; add --seconds S");
}

static bool check_script(const Options *options, Error *error)
{
    return line_up_count(&options->line_up, LEVEL_SCRIPT) == 0 || (options->events && options->sample_seconds > 0) ||
           error_set(error, "a script seat is asked for its input in the events; add --events - and --sample S");
}

/* A saved twist just waits for a game that has it. */
static bool check_twist(const Options *options, Error *error)
{
    const Twist wanted = (Twist)settings_whole(&options->overrides, SETTING_TWIST);
    if (!options->overridden[SETTING_TWIST] || game_has_twist(options->line_up.game, wanted)) return true;
    const char *names[TWIST_COUNT + 1] = {NULL};
    for (int twist = 0, count = 0; twist < TWIST_COUNT; twist++)
        if (game_has_twist(options->line_up.game, (Twist)twist)) names[count++] = TWIST_NAMES[twist].name;
    return error_set(error, "game.twist must be %s in this game, not '%s'", phrase_of_names(names).text,
                     TWIST_NAMES[wanted].name);
}

static bool read_cup(Options *options, const Arguments *given, Error *error)
{
    options->command = COMMAND_CUP;
    return arguments_check(given, 1, "cup", common_flags_and(1 << FLAG_SEATS | 1 << FLAG_ROUNDS), error) &&
           line_up_read_players(&options->line_up, given->values[FLAG_SEATS], "human,easy", 2, MAX_SEATS, false,
                                error) &&
           check_script(options, error);
}

static bool read_event_options(Options *options, const Arguments *given, FlagSet more, Error *error)
{
    options->command = COMMAND_TOUR;
    options->ghost = given->values[FLAG_GHOST];
    if (!arguments_check(given, options->is_daily ? 1 : 2, options->is_daily ? "daily" : "tour ID",
                         common_flags_and(1 << FLAG_SEATS | 1 << FLAG_GHOST | RECORDING | more), error) ||
        !line_up_read_players(&options->line_up, given->values[FLAG_SEATS], "human", 1, MAX_PARTNERS, false, error) ||
        !check_script(options, error))
        return false;
    if (!options->ghost) return true;
    if (!tour_event_is_solo(options->event))
        return error_set(error, "--ghost is for a challenge that has no opponent, which %s is not", options->event->id);
    Replay *ghost = ghost_load(options->ghost, options->event, error);
    replay_close(ghost);
    return ghost;
}

static bool read_tour(Options *options, const Arguments *given, Error *error)
{
    options->command = given->values[FLAG_LIST] ? COMMAND_LIST_TOUR : COMMAND_TOUR;
    if (given->values[FLAG_LIST])
        return arguments_check(given, 1, "tour --list", common_flags_and(1 << FLAG_LIST), error);
    if (!given->words[1])
        return arguments_check(given, 1, "tour", common_flags_and(0), error) &&
               (!options->headless || (options->screenshot && given->values[FLAG_SECONDS]) ||
                error_set(error, "--headless needs an event's ID; hardwood tour --list gives them"));
    options->event = tour_find(given->words[1]);
    if (options->event) return read_event_options(options, given, 0, error);
    return error_set(error, "the event must be one of the ids that hardwood tour --list gives, such as %s, not '%s'",
                     tour_get()->events->id, given->words[1]);
}

static bool read_daily(Options *options, const Arguments *given, Error *error)
{
    static TourEvent event;
    if (!given->values[FLAG_DATE]) options->date = date_today();
    event = daily_event(options->date);
    options->event = &event;
    options->is_daily = true;
    if (!options->has_seed) options->seed = daily_seed(options->date);
    return read_event_options(options, given, 1 << FLAG_DATE, error);
}

/* `named` tells whether the first word is the mode. */
static bool read_play(Options *options, const Sport *sport, bool named, const Arguments *given, Error *error)
{
    options->command = COMMAND_PLAY;
    return arguments_check(given, 2 + named, named ? "MODE [PLAYERS [BALLS]]" : "PLAYERS [BALLS]",
                           common_flags_and(CHOOSING | RECORDING), error) &&
           line_up_read(&options->line_up, sport, given->words + named, given, false, error) &&
           check_script(options, error) && check_twist(options, error) && check_ending(options, given, error);
}

static const char *word_or_blank(const Arguments *given, int place)
{
    return given->words[place] ? given->words[place] : "";
}

static bool check_remote(const LineUp *line_up, Error *error)
{
    return line_up_is_online(line_up) || error_set(error, "to host, at least one of --seats must be remote");
}

static bool read_host_cup(Options *options, const Arguments *given, Error *error)
{
    LineUp *line_up = &options->line_up;
    if (!arguments_check(given, 2, "host cup",
                         common_flags_and(1 << FLAG_SEATS | 1 << FLAG_ROUNDS | HOSTING | INVITING | ONLINE), error) ||
        !line_up_read_players(line_up, given->values[FLAG_SEATS], "human,remote", 2, MAX_SEATS, true, error))
        return false;
    line_up->game = online_cup_game();
    line_up->offers_cup = true;
    line_up->unattended = options->headless;
    return check_remote(line_up, error);
}

static bool read_host(Options *options, const Arguments *given, Error *error)
{
    const char *names[MAX_SPORTS + 2] = {"cup"};
    for (int sport = 0; SPORTS[sport]; sport++)
        names[sport + 1] = SPORTS[sport]->name;
    int mode;
    LineUp *line_up = &options->line_up;
    options->command = COMMAND_HOST;
    if (!parse_name(word_or_blank(given, 1), "the mode to host", names, &mode, error)) return false;
    if (mode == 0) return read_host_cup(options, given, error);
    if (!arguments_check(given, 4, "host MODE [PLAYERS [BALLS]]",
                         common_flags_and(CHOOSING | HOSTING | INVITING | ONLINE | RECORDING), error) ||
        !line_up_read(line_up, SPORTS[mode - 1], given->words + 2, given, true, error))
        return false;
    if (game_rules(line_up->game)->max_seats == 1)
        return error_set(error, "%s has one seat; host a game that has two or more", game_rules(line_up->game)->name);
    return check_remote(line_up, error) && check_ending(options, given, error);
}

static bool read_join(Options *options, const Arguments *given, Error *error)
{
    const char *seat = given->values[FLAG_SEATS];
    int level = LEVEL_HUMAN;
    options->command = COMMAND_JOIN;
    Arguments flags = *given; /* a code may come as many words, which no message may repeat */
    flags.words[2] = NULL;
    if (!arguments_check(&flags, 2, "join CODE|ADDRESS[:PORT]",
                         common_flags_and(1 << FLAG_SEATS | 1 << FLAG_PORT | ONLINE | RECORDING), error) ||
        !destination_parse(given->tail.text, options->listening.port, &options->calling, error) ||
        (seat && !parse_name(seat, "the one seat that joins", LEVEL_NAMES, &level, error)))
        return false;
    options->line_up =
        (LineUp){.game = game_at(0)->id, .seat_count = 1, .seats = {(Level)level}, .unattended = options->headless};
    return true;
}

static bool read_replay(Options *options, const Arguments *given, Error *error)
{
    options->command = COMMAND_REPLAY;
    options->replay = given->words[1];
    options->headless |= options->verify;
    if (options->verify && options->screenshot)
        return error_set(error, "--verify draws nothing; leave out --screenshot");
    return arguments_check(given, 2, "replay FILE", common_flags_and(1 << FLAG_VERIFY), error) &&
           (options->replay || error_set(error, "replay needs a FILE to play"));
}

static bool read_bench(Options *options, const Arguments *given, Error *error)
{
    options->command = COMMAND_BENCH;
    return arguments_check(given, 1, "bench",
                           1 << FLAG_HEADLESS | 1 << FLAG_SIZE | 1 << FLAG_QUALITY | 1 << FLAG_SET | 1 << FLAG_DATA_DIR,
                           error);
}

static bool read_trace(Options *options, const Arguments *given, Error *error)
{
    const Sport *sports[MAX_SPORTS];
    const char *balls[MAX_SPORTS + 1] = {NULL};
    Phrase usage = {"trace"};
    for (int sport = 0, count = 0; SPORTS[sport]; sport++) {
        if (!SPORTS[sport]->shot_lab) continue;
        sports[count] = SPORTS[sport];
        balls[count] = SPORTS[sport]->shot_lab->ball;
        usage = phrase_format("%s%c%s", usage.text, count == 0 ? ' ' : '|', balls[count]);
        count++;
    }
    const FlagSet flags =
        1 << FLAG_SECONDS | 1 << FLAG_SAMPLE | 1 << FLAG_EVENTS | 1 << FLAG_HEADLESS | 1 << FLAG_DATA_DIR;
    int ball;
    if (!arguments_check(given, 2, usage.text, flags, error)) return false;
    if (!parse_name(word_or_blank(given, 1), "the ball to trace", balls, &ball, error)) return false;
    options->command = COMMAND_TRACE;
    options->traced = sports[ball];
    if (!options->events) options->events = "-";
    return given->values[FLAG_SECONDS] || error_set(error, "trace needs --seconds S, the time to follow each ball for");
}

static bool read_command(Options *options, const Arguments *given, Error *error)
{
    if (!given->words[0]) {
        options->command = COMMAND_MENU;
        if (!arguments_check(given, 0, "with no MODE", common_flags_and(HOSTING | ONLINE), error)) return false;
        const bool has_purpose = given->values[FLAG_PRINT_SETTINGS] || given->values[FLAG_PRINT_RECORDS] ||
                                 (given->values[FLAG_SECONDS] && options->screenshot);
        return !options->headless || has_purpose ||
               error_set(error, "--headless needs a MODE, or --seconds and --screenshot for a picture of the menu");
    }

    double number;
    if (parse_real(given->words[0], &number) && line_up_short_form())
        return read_play(options, game_sport(line_up_short_form()->id), false, given, error);

    static const struct {
        const char *name;
        bool (*read)(Options *options, const Arguments *given, Error *error);
    } COMMANDS[] = {{"cup", read_cup},   {"tour", read_tour}, {"daily", read_daily}, {"replay", read_replay},
                    {"host", read_host}, {"join", read_join}, {"trace", read_trace}, {"bench", read_bench}};
    const int sports = sport_count();
    const char *names[MAX_SPORTS + COUNT_OF(COMMANDS) + 1] = {NULL};
    for (int i = 0; i < sports + COUNT_OF(COMMANDS); i++)
        names[i] = i < sports ? SPORTS[i]->name : COMMANDS[i - sports].name;
    int index;
    if (!parse_name(given->words[0], "the mode or command", names, &index, error)) return false;
    return index < sports ? read_play(options, SPORTS[index], true, given, error)
                          : COMMANDS[index - sports].read(options, given, error);
}

bool options_parse(Options *options, int count, char *arguments[], Error *error)
{
    *options = (Options){.seed = clock_random_bits() >> 33, /* small enough for any JSON reader to hold exactly */
                         .last_tick = NO_LAST_TICK,
                         .listening.port = DEFAULT_PORT,
                         .data_folder = system_user_folder()};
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
    options->record = given.values[FLAG_RECORD];
    options->stats = given.values[FLAG_STATS];
    options->invite = given.values[FLAG_INVITE];
    options->asks_router = given.values[FLAG_INTERNET];
    options->verify = given.values[FLAG_VERIFY];
    options->starts_at_once = options->headless || given.values[FLAG_SEATS];
    if (!read_command(options, &given, error)) return false;
    if (given.values[FLAG_PRINT_SETTINGS] || given.values[FLAG_PRINT_RECORDS]) {
        options->command = given.values[FLAG_PRINT_SETTINGS] ? COMMAND_PRINT_SETTINGS : COMMAND_PRINT_RECORDS;
        options->events = NULL;
        return true;
    }
    return outputs_check(options, error);
}

Settings options_settings(const Options *options, Warnings *warnings)
{
    Settings settings = settings_file_load(options->data_folder.text, warnings);
    for (SettingId id = 0; id < setting_count(); id++)
        if (options->overridden[id]) settings_copy(&settings, &options->overrides, id);
    return settings;
}
