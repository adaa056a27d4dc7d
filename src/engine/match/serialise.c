#include "engine/match/serialise.h"

#include <float.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_GAME_NAME = 32, INPUT_PARTS = 11 };

static void name_game(char name[LONGEST_GAME_NAME], GameId game)
{
    snprintf(name, LONGEST_GAME_NAME, "%s %s", game_mode_name(game_rules(game)->mode), game_rules(game)->name);
}

void wire_game(Wire *wire, GameId *game)
{
    char name[LONGEST_GAME_NAME] = "", known[LONGEST_GAME_NAME];
    if (wire->target) name_game(name, *game);
    wire_text(wire, name, sizeof name);
    for (*game = 0; *game < GAME_COUNT; ++*game) {
        name_game(known, *game);
        if (strcmp(name, known) == 0) return;
    }
    *game = 0;
    wire->failed = true;
}

static void wire_seat(Wire *wire, SeatSetup *seat)
{
    WIRE_BOOL(wire, seat->human);
    WIRE_ENUM(wire, seat->assist, ASSIST_COUNT);
    WIRE_ENUM(wire, seat->look.kit, KIT_COUNT);
    WIRE_ENUM(wire, seat->look.badge, MAX_SEATS);
    WIRE_ENUM(wire, seat->look.character, CHARACTER_COUNT);
    WIRE_BOOL(wire, seat->flawless);
}

/* The ranges are those of the settings, which a test holds them to. */
static void wire_open_rules(Wire *wire, OpenRules *rules)
{
    SquashCourt *court = &rules->court;
    WIRE_REAL(wire, court->half_x, 1.5, 8);
    WIRE_REAL(wire, court->half_z, 2.5, 10);
    WIRE_REAL(wire, court->height, 2, 10);
    WIRE_INT(wire, court->walls, 1, ALL_WALLS);
    WIRE_REAL(wire, court->launcher.x, SQUASH_BALL_RADIUS - court->half_x, court->half_x - SQUASH_BALL_RADIUS);
    WIRE_REAL(wire, court->launcher.y, 0.25, court->height - SQUASH_BALL_RADIUS);
    WIRE_REAL(wire, court->launcher.z, SQUASH_BALL_RADIUS - court->half_z, court->half_z - SQUASH_BALL_RADIUS);
    WIRE_REAL(wire, rules->gravity, 0.5, 30);
    WIRE_REAL(wire, rules->ball_energy, DBL_TRUE_MIN, 1);
    WIRE_REAL(wire, rules->wall_energy, DBL_TRUE_MIN, 1);
    WIRE_REAL(wire, rules->ground_energy, DBL_TRUE_MIN, 1);
    WIRE_REAL(wire, rules->gain, 1, 10);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        WIRE_REAL(wire, rules->widths[seat], 0.3, 1.2);
    WIRE_INT(wire, rules->response, RESPONSE_MIXED, RESPONSE_PHYSICAL);
    WIRE_BOOL(wire, rules->spin);
    WIRE_INT(wire, rules->seconds, 0, 3600);
}

void wire_setup(Wire *wire, Setup *setup)
{
    wire_game(wire, &setup->game);
    const Rules *rules = game_rules(setup->game);
    setup->seed = wire_unsigned(wire, setup->seed);
    WIRE_INT(wire, setup->seat_count, rules->min_seats, rules->max_seats);
    WIRE_INT(wire, setup->ball_count, 1, rules->max_balls);
    for (int seat = 0; seat < setup->seat_count; seat++)
        wire_seat(wire, &setup->seats[seat]);
    WIRE_BOOL(wire, setup->unattended);
    WIRE_INT(wire, setup->goal, 0, 21);
    WIRE_INT(wire, setup->squash_games, 1, 5);
    wire_require(wire, setup->squash_games % 2 == 1);
    WIRE_ENUM(wire, setup->squash_ball, SQUASH_BALL_COUNT);
    WIRE_BOOL(wire, setup->squash_traditional);
    WIRE_BOOL(wire, setup->squash_lets);
    wire_open_rules(wire, &setup->open);
    WIRE_BOOL(wire, setup->power_ups);
    WIRE_BOOL(wire, setup->wall_practice);
    WIRE_INT(wire, setup->caveman.terrain, 0, TERRAIN_COUNT);
    WIRE_INT(wire, setup->caveman.quarter_seconds, 15, 300);
    WIRE_BOOL(wire, setup->caveman.catch_up);
    WIRE_INT(wire, setup->caveman.rung, 0, RUNGS);
}

typedef struct {
    int64_t parts[INPUT_PARTS];
} Parts;

/* Those that change most come first, so that the bits which mark them usually fit in one byte. */
static Parts parts_of(Input input)
{
    return (Parts){{input.buttons, input.move[0], input.move[2], input.move[1], input.turn[0], input.turn[1],
                    input.command, input.target[0], input.target[1], input.has_target, input.value}};
}

static unsigned changes_between(Parts a, Parts b)
{
    unsigned changes = 0;
    for (int part = 0; part < INPUT_PARTS; part++)
        changes |= (unsigned)(a.parts[part] != b.parts[part]) << part;
    return changes;
}

bool input_equal(Input a, Input b)
{
    return changes_between(parts_of(a), parts_of(b)) == 0;
}

void wire_input(Wire *wire, Input *input, Input before)
{
    const Parts old = parts_of(before);
    Parts fresh = wire->target ? parts_of(*input) : old;
    int64_t *parts = fresh.parts;
    const uint64_t changes = wire_unsigned(wire, changes_between(fresh, old));
    for (int part = 0; part < INPUT_PARTS; part++)
        if (changes >> part & 1)
            parts[part] = old.parts[part] + wire_int(wire, parts[part] - old.parts[part], -UINT16_MAX, UINT16_MAX);
    *input = (Input){
        .buttons = (uint8_t)parts[0],
        .move = {(int8_t)parts[1], (int8_t)parts[3], (int8_t)parts[2]},
        .turn = {(int8_t)parts[4], (int8_t)parts[5]},
        .command = (uint8_t)parts[6],
        .target = {(int16_t)parts[7], (int16_t)parts[8]},
        .has_target = parts[9],
        .value = (int16_t)parts[10],
    };
    wire_require(wire, changes >> INPUT_PARTS == 0 && changes_between(parts_of(*input), fresh) == 0);
}
