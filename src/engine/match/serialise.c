#include "engine/match/serialise.h"

#include <stdio.h>
#include <string.h>

enum { INPUT_FIELDS = 11 };

static void name_game(char name[LONGEST_ID], GameId game)
{
    snprintf(name, LONGEST_ID, "%s %s", game_sport(game)->name, game_rules(game)->name);
}

void wire_game(Wire *wire, GameId *game)
{
    char name[LONGEST_ID] = "", known[LONGEST_ID];
    if (wire->target) name_game(name, *game);
    wire_text(wire, name, sizeof name);
    for (int index = 0; index < game_count(); index++) {
        *game = game_at(index)->id;
        name_game(known, *game);
        if (strcmp(name, known) == 0) return;
    }
    wire->failed = true;
}

static void wire_option(Wire *wire, double *value, const Setting *setting)
{
    const Range range = setting->range;
    if (setting->kind == SETTING_IS_REAL) {
        WIRE_REAL(wire, *value, range.above_low ? nextafter(range.low, INFINITY) : range.low, range.high);
        return;
    }
    const int high = setting->choices                   ? setting_choice_count(setting) - 1
                     : setting->kind == SETTING_IS_FLAG ? 1
                                                        : (int)range.high;
    *value = (double)wire_int(wire, (int64_t)*value, (int64_t)range.low, high);
}

/* Each value follows its name, so a sport can add and reorder settings. One that is absent has its default. */
static void wire_options(Wire *wire, double values[], const Setting settings[], int count)
{
    for (int option = 0; option < count && wire->source; option++)
        values[option] = settings[option].initial;

    const int stored = (int)wire_int(wire, count, 0, count);
    for (int i = 0; i < stored; i++) {
        char name[LONGEST_ID] = "";
        if (wire->target) snprintf(name, sizeof name, "%s", settings[i].name);
        wire_text(wire, name, sizeof name);
        int option = 0;
        while (option < count && strcmp(name, settings[option].name) != 0)
            option++;
        wire_require(wire, option < count);
        if (option < count) wire_option(wire, &values[option], &settings[option]);
    }
}

static void wire_seat(Wire *wire, SeatSetup *seat, const Sport *sport)
{
    WIRE_BOOL(wire, seat->human);
    WIRE_ENUM(wire, seat->assist, ASSIST_COUNT);
    WIRE_ENUM(wire, seat->look.kit, KIT_COUNT);
    WIRE_ENUM(wire, seat->look.badge, MAX_SEATS);
    WIRE_ENUM(wire, seat->look.character, CHARACTER_COUNT);
    WIRE_ENUM(wire, seat->look.outfit, OUTFIT_COUNT);
    WIRE_ENUM(wire, seat->look.celebration, CELEBRATION_COUNT);
    WIRE_BOOL(wire, seat->flawless);
    wire_options(wire, seat->options, sport->player_settings, sport->player_setting_count);
}

static void wire_objective(Wire *wire, Objective *objective, int seat_count)
{
    WIRE_ENUM(wire, objective->measure, MEASURE_KINDS);
    if (objective->measure == MEASURE_NONE) return;
    for (int star = 0; star < MAX_STARS; star++)
        WIRE_INT(wire, objective->thresholds[star], 1, INT16_MAX);
    WIRE_INT(wire, objective->tag, 0, INT32_MAX);
    WIRE_INT(wire, objective->players, 1, min_int(seat_count, MAX_SEATS / TEAMS));
    WIRE_INT(wire, objective->earlier_wins, 0, INT8_MAX);
    WIRE_BOOL(wire, objective->ends_at_best);
    WIRE_INT(wire, objective->counted, NO_EVENT, MAX_EVENT_KINDS - 1);
    WIRE_INT(wire, objective->source, 0, FROM_SCORE);
    WIRE_INT(wire, objective->value, ANY_VALUE, INT16_MAX);
}

void wire_setup(Wire *wire, Setup *setup)
{
    wire_game(wire, &setup->game);
    const Rules *rules = game_rules(setup->game);
    const Sport *sport = game_sport(setup->game);
    setup->seed = wire_unsigned(wire, setup->seed);
    WIRE_INT(wire, setup->seat_count, rules->min_seats, rules->max_seats);
    WIRE_INT(wire, setup->ball_count, 1, rules->max_balls);
    for (int seat = 0; seat < setup->seat_count; seat++)
        wire_seat(wire, &setup->seats[seat], sport);
    WIRE_ENUM(wire, setup->twist, TWIST_COUNT);
    wire_require(wire, game_has_twist(setup->game, setup->twist));
    WIRE_INT(wire, setup->time_limit, 0, MAX_TIME_LIMIT);
    wire_objective(wire, &setup->objective, setup->seat_count);
    WIRE_INT(wire, setup->challenge, 0, game_challenge_count(setup->game));
    for (int seat = 0; seat < setup->seat_count; seat++)
        WIRE_INT(wire, setup->start_scores[seat], 0, MAX_GOAL);
    WIRE_ENUM(wire, setup->ball_skin, BALL_SKIN_COUNT);
    WIRE_BOOL(wire, setup->pure);
    WIRE_BOOL(wire, setup->unattended);
    WIRE_INT(wire, setup->goal, 0, MAX_GOAL);
    wire_options(wire, setup->options, sport->settings, sport->setting_count);
}

typedef struct {
    int64_t fields[INPUT_FIELDS];
} InputFields;

/* Those that change most come first, so that the mask of changes mostly fits in one byte. */
static InputFields fields_of(Input input)
{
    return (InputFields){{input.buttons, input.move[0], input.move[2], input.move[1], input.turn[0], input.turn[1],
                          input.command, input.target[0], input.target[1], input.has_target, input.value}};
}

static unsigned changed_mask(InputFields a, InputFields b)
{
    unsigned changes = 0;
    for (int field = 0; field < INPUT_FIELDS; field++)
        changes |= (unsigned)(a.fields[field] != b.fields[field]) << field;
    return changes;
}

bool input_equal(Input a, Input b)
{
    return changed_mask(fields_of(a), fields_of(b)) == 0;
}

void wire_input(Wire *wire, Input *input, Input before)
{
    const InputFields old = fields_of(before);
    InputFields current = wire->target ? fields_of(*input) : old;
    int64_t *fields = current.fields;
    const uint64_t changes = wire_unsigned(wire, changed_mask(current, old));
    for (int field = 0; field < INPUT_FIELDS; field++)
        if (changes >> field & 1)
            fields[field] =
                old.fields[field] + wire_int(wire, fields[field] - old.fields[field], -UINT16_MAX, UINT16_MAX);
    *input = (Input){
        .buttons = (uint8_t)fields[0],
        .move = {(int8_t)fields[1], (int8_t)fields[3], (int8_t)fields[2]},
        .turn = {(int8_t)fields[4], (int8_t)fields[5]},
        .command = (uint8_t)fields[6],
        .target = {(int16_t)fields[7], (int16_t)fields[8]},
        .has_target = fields[9],
        .value = (int16_t)fields[10],
    };
    wire_require(wire, changes >> INPUT_FIELDS == 0 && changed_mask(fields_of(*input), current) == 0);
}
