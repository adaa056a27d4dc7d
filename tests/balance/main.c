/* balance [MATCHES] [MODE[/GAME]...] [MEASURE...] prints the table of targets, and exits with 1 if any is missed. With
 * no game or no measure named, it takes them all. Two sides swap seats from one seed to the next, and a draw is half a
 * win. */
#include "app/play/line_up.h"
#include "balance/balance.h"
#include "engine/base/median.h"
#include "engine/hud/parts.h"
#include "sports/sports.h"

#include <stdio.h>
#include <string.h>

#define DECLARE(name) extern const SportBalance name##_BALANCE;
#define LIST(name) &name##_BALANCE,
FOR_EACH_SPORT(DECLARE)
static const SportBalance *const BALANCES[] = {FOR_EACH_SPORT(LIST)};

enum { DEFAULT_MATCHES = 200, MAX_MATCHES = 2000, MAX_FIGURES = 8, DEFAULT_CHARACTER = -1 };

static const int LONGEST_MATCH = TICKS(30 * 60); /* after which it counts as a draw */

static int matches = DEFAULT_MATCHES, misses;

/* A player, or both of a team. */
typedef struct {
    Level level;
    uint8_t denied;
    const Trick *trick;
    int character;
} Side;

typedef struct {
    int winner;                 /* a side, or NO_SEAT */
    double minutes, signatures; /* the latter for each player */
    Samples samples[MAX_FIGURES];
} Result;

static Side side_at(Level level)
{
    return (Side){.level = level, .character = DEFAULT_CHARACTER};
}

static const SportBalance *balance_of(const Rules *rules)
{
    return BALANCES[sport_index(game_sport(rules->id))];
}

static int side_of(const Rules *rules, int seat)
{
    return rules->has_teams ? team_of(seat) : seat;
}

static void start(Game *game, Bot bots[], const Rules *rules, const Side sides[], int side_count, int seed)
{
    LineUp line_up = {.game = rules->id,
                      .seat_count = rules->has_teams ? MAX_SEATS : side_count,
                      .ball_count = 1,
                      .players = {0, 1, 2, 3},
                      .unattended = true};
    Settings settings = settings_defaults();
    for (int seat = 0; seat < line_up.seat_count; seat++) {
        const Side *side = &sides[side_of(rules, seat)];
        line_up.seats[seat] = side->trick ? LEVEL_SCRIPT : side->level;
        if (side->character != DEFAULT_CHARACTER)
            settings.values[setting_of_character(game_sport(rules->id), seat)] = side->character;
    }
    const Setup setup = line_up_setup(&line_up, &settings, (uint64_t)seed);
    game_start(game, &setup);
    for (int seat = 0; seat < line_up.seat_count; seat++) {
        bot_start(&bots[seat], &setup, seat, sides[side_of(rules, seat)].level, ANY_STYLE);
        bots[seat].denied = sides[side_of(rules, seat)].denied;
    }
}

/* The result lasts until the next call. */
static const Result *play(const Rules *rules, const Side sides[], int side_count, int seed)
{
    static Game game;
    static Events events;
    static Result result;
    Bot bots[MAX_SEATS];
    start(&game, bots, rules, sides, side_count, seed);
    memset(&result, 0, sizeof result);
    const Figure *figures = balance_of(rules)->figures;
    const int seats = game.match.setup.seat_count;
    while (game.match.phase != PHASE_OVER && game.match.tick < LONGEST_MATCH) {
        Input inputs[MAX_SEATS] = {{0}};
        for (int seat = 0; seat < seats; seat++) {
            const Trick *trick = sides[side_of(rules, seat)].trick;
            inputs[seat] = (trick ? trick->think : bot_think)(&bots[seat], &game);
        }
        game_step(&game, inputs, &events);
        for (int i = 0; i < events.count; i++)
            if (events.items[i].kind == EVENT_SIGNATURE) result.signatures += 1.0 / seats;
        for (int i = 0; figures[i].name; i++)
            if (figures[i].games & GAME_BIT(rules->id)) figures[i].observe(&result.samples[i], &game, &events);
    }
    const bool won = game.match.phase == PHASE_OVER && game.match.winner != NO_SEAT;
    result.winner = won ? side_of(rules, game.match.winner) : NO_SEAT;
    result.minutes = game.match.tick * TICK_SECONDS / 60;
    return &result;
}

static void report(const Rules *rules, Phrase measure, double value, double low, double high)
{
    const bool met = value >= low && value <= high;
    misses += !met;
    printf("%-17s %-44s %6.1f   %5.1f to %5.1f   %s\n",
           phrase_format("%s/%s", game_sport(rules->id)->name, rules->name).text, measure.text, value, low, high,
           met ? "met" : "MISSED");
    fflush(stdout);
}

/* The percentage of `count` matches that `first` wins. */
static double duel(const Rules *rules, Side first, Side second, int count, int first_seed)
{
    double wins = 0;
    for (int seed = first_seed; seed < first_seed + count; seed++) {
        const int place = seed % 2;
        const int winner = play(rules, (const Side[]){place ? second : first, place ? first : second}, 2, seed)->winner;
        wins += winner == NO_SEAT ? 0.5 : winner == place;
    }
    return 100 * wins / count;
}

static void compare_levels(const Rules *rules, Level first, Level second, double low, double high)
{
    report(rules, phrase_format("%s beats %s, %%", LEVEL_NAMES[first], LEVEL_NAMES[second]),
           duel(rules, side_at(first), side_at(second), matches, 1), low, high);
}

static void measure_levels(const Rules *rules)
{
    for (Level level = LEVEL_EASY; level <= LEVEL_HARD; level++)
        compare_levels(rules, level, level - 1, 70, 100);
}

static void measure_newcomer(const Rules *rules)
{
    compare_levels(rules, LEVEL_NEWCOMER, LEVEL_NOVICE, 75, 100);
    compare_levels(rules, LEVEL_NEWCOMER, LEVEL_EASY, 35, 75);
}

static void measure_athletes(const Rules *rules)
{
    enum { RIVALS = CHARACTER_COUNT - 1 };
    const Setting *cast = game_sport(rules->id)->character_setting;
    const int count = max_int(matches / RIVALS, 2);
    double shares[CHARACTER_COUNT] = {0};
    for (int first = 0, seed = 1; first < CHARACTER_COUNT; first++) {
        for (int second = first + 1; second < CHARACTER_COUNT; second++, seed += count) {
            const double share = duel(rules, (Side){.level = LEVEL_NORMAL, .character = first},
                                      (Side){.level = LEVEL_NORMAL, .character = second}, count, seed);
            shares[first] += share;
            shares[second] += 100 - share;
        }
        report(rules, phrase_format("%s beats the other five, %%", (cast ? cast->choices : ATHLETE_NAMES)[first].name),
               shares[first] / RIVALS, 42, 58);
    }
}

static void measure_seats(const Rules *rules)
{
    const Side sides[] = {side_at(LEVEL_NORMAL), side_at(LEVEL_NORMAL), side_at(LEVEL_NORMAL), side_at(LEVEL_NORMAL)};
    for (int count = 2; count <= (rules->has_teams ? TEAMS : rules->max_seats); count++) {
        double wins[MAX_SEATS] = {0}, furthest = 0;
        for (int seed = 1; seed <= matches; seed++) {
            const int winner = play(rules, sides, count, seed)->winner;
            for (int side = 0; side < count; side++)
                wins[side] += winner == NO_SEAT ? 1.0 / count : winner == side;
        }
        for (int side = 0; side < count; side++)
            furthest = max(furthest, 100 * fabs(wins[side] / matches - 1.0 / count));
        report(rules, phrase_format("furthest of %d seats from a fair share", count), furthest, 0, 7);
    }
}

/* Of each button that the game uses. */
static void measure_buttons(const Rules *rules)
{
    const ActionLabels *labels = &game_hud(rules->id)->actions;
    const bool used[] = {labels->a, labels->b, labels->c, labels->d || rules->has_athletes};
    for (int button = 0; button < COUNT_OF(used); button++) {
        Side denied = side_at(LEVEL_HARD);
        denied.denied = (uint8_t)(BUTTON_A << button);
        if (used[button])
            report(rules, phrase_format("hard beats hard with no %c, %%", 'A' + button),
                   duel(rules, side_at(LEVEL_HARD), denied, matches, 1), 58, 100);
    }
}

static Input stand_still(Bot *bot, const Game *game)
{
    (void)bot, (void)game;
    return (Input){0};
}

/* Any buttons and any direction, changed about eight times a second. */
static Input mash(Bot *bot, const Game *game)
{
    Input *input = BOT_MEMORY(Input, bot);
    if (game->match.tick % TICKS(0.125) == 0)
        *input = input_moving(random_direction(&bot->random), (uint8_t)random_below(&bot->random, 16));
    return *input;
}

/* Moves as well as `hard` does, and mashes the buttons. */
static Input chase_and_mash(Bot *bot, const Game *game)
{
    Input input = bot_think(bot, game);
    Random beat = random_seeded(game->match.setup.seed, (uint64_t)(game->match.tick / TICKS(0.125)));
    input.buttons = (uint8_t)random_below(&beat, 16);
    return input;
}

static void try_tricks(const Rules *rules, const Trick *trick)
{
    for (; trick->name; trick++) {
        const Side side = {.level = LEVEL_HARD, .trick = trick, .character = DEFAULT_CHARACTER};
        if (trick->games & GAME_BIT(rules->id))
            report(rules, phrase_format("'%s' beats normal, %%", trick->name),
                   duel(rules, side, side_at(LEVEL_NORMAL), matches, 1), 0, 29.9);
    }
}

static void measure_tricks(const Rules *rules)
{
    static const Trick COMMON[] = {{.name = "stand still", .games = ~0U, .think = stand_still},
                                   {.name = "mash", .games = ~0U, .think = mash},
                                   {.name = "chase and mash", .games = ~0U, .think = chase_and_mash},
                                   {0}};
    try_tricks(rules, COMMON);
    try_tricks(rules, balance_of(rules)->tricks);
}

static void measure_equals_at(const Rules *rules, Level level)
{
    static double minutes[MAX_MATCHES], signatures[MAX_MATCHES], samples[MAX_FIGURES][MAX_MATCHES * 64];
    int counts[MAX_FIGURES] = {0};
    for (int i = 0; i < matches; i++) {
        const Result *result = play(rules, (const Side[]){side_at(level), side_at(level)}, 2, i + 1);
        minutes[i] = result->minutes;
        signatures[i] = result->signatures;
        for (int figure = 0; figure < MAX_FIGURES; figure++)
            for (int n = 0; n < result->samples[figure].count && counts[figure] < COUNT_OF(samples[0]); n++)
                samples[figure][counts[figure]++] = result->samples[figure].values[n];
    }
    const char *name = LEVEL_NAMES[level];
    report(rules, phrase_format("median minutes, %s", name), median_of(minutes, matches), 0, 7);
    if (rules->has_athletes)
        report(rules, phrase_format("median signatures a player, %s", name), median_of(signatures, matches), 1, 6);
    const Figure *figures = balance_of(rules)->figures;
    for (int i = 0; figures[i].name; i++)
        if (figures[i].games & GAME_BIT(rules->id) && (figures[i].level == level || figures[i].level == LEVEL_HUMAN))
            report(rules, phrase_format("median %s, %s", figures[i].name, name),
                   counts[i] > 0 ? median_of(samples[i], counts[i]) : 0, figures[i].low, figures[i].high);
}

static void measure_equals(const Rules *rules)
{
    for (Level level = LEVEL_NOVICE; level <= LEVEL_HARD; level++)
        measure_equals_at(rules, level);
}

static const struct {
    const char *name;
    void (*run)(const Rules *rules);
} MEASURES[] = {{"levels", measure_levels}, {"newcomer", measure_newcomer}, {"athletes", measure_athletes},
                {"seats", measure_seats},   {"buttons", measure_buttons},   {"tricks", measure_tricks},
                {"equals", measure_equals}};

/* Returns whether the word was a number of matches, a game or a measure. */
static bool read_word(const char *word, GameSet *games, unsigned *measures)
{
    bool known = parse_count(word, "", 2, MAX_MATCHES, &matches, &(Error){0});
    for (int index = 0; index < game_count(); index++) {
        const Rules *rules = game_at(index);
        const char *mode = game_sport(rules->id)->name;
        if (strcmp(word, mode) != 0 && strcmp(word, phrase_format("%s/%s", mode, rules->name).text) != 0) continue;
        *games |= GAME_BIT(rules->id);
        known = true;
    }
    for (int i = 0; i < COUNT_OF(MEASURES); i++) {
        if (strcmp(word, MEASURES[i].name) != 0) continue;
        *measures |= 1U << i;
        known = true;
    }
    return known;
}

int main(int count, char *words[])
{
    GameSet games = 0;
    unsigned measures = 0;
    for (int i = 1; i < count; i++) {
        if (read_word(words[i], &games, &measures)) continue;
        fprintf(stderr, "balance: '%s' is not a number of matches from 2 to %d, a MODE, a MODE/GAME or a measure\n",
                words[i], MAX_MATCHES);
        return 2;
    }
    for (int index = 0; index < game_count(); index++) {
        const Rules *rules = game_at(index);
        if (rules->is_sandbox || rules->ladder || rules->max_seats < 2 || (games && !(games & GAME_BIT(rules->id))))
            continue;
        for (int i = 0; i < COUNT_OF(MEASURES); i++)
            if (!measures || measures >> i & 1) MEASURES[i].run(rules);
    }
    return misses > 0;
}
