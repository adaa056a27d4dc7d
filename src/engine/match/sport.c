#include "engine/match/sport.h"

int sport_count(void)
{
    int count = 0;
    while (SPORTS[count])
        count++;
    return count;
}

int sport_index(const Sport *sport)
{
    int index = 0;
    for (; SPORTS[index] != sport; index++)
        assert(SPORTS[index]);
    return index;
}

int game_count(void)
{
    int count = 0;
    for (const Sport *const *sport = SPORTS; *sport; sport++)
        count += (*sport)->game_count;
    return count;
}

const Rules *game_at(int index)
{
    for (const Sport *const *sport = SPORTS;; sport++) {
        assert(*sport && index >= 0);
        if (index < (*sport)->game_count) return &(*sport)->games[index];
        index -= (*sport)->game_count;
    }
}

int game_index(GameId game)
{
    int index = 0;
    while (game_at(index)->id != game)
        index++;
    return index;
}

const Sport *game_sport(GameId game)
{
    for (const Sport *const *sport = SPORTS;; sport++) {
        assert(*sport);
        for (int i = 0; i < (*sport)->game_count; i++)
            if ((*sport)->games[i].id == game) return *sport;
    }
}

const Rules *game_rules(GameId game)
{
    const Rules *rules = game_sport(game)->games;
    while (rules->id != game)
        rules++;
    return rules;
}

int game_challenge_count(GameId game)
{
    int count = 0;
    for (const char *const *name = game_rules(game)->challenges; name && *name; name++)
        count++;
    return count;
}

int game_player_seats(GameId game)
{
    const Rules *rules = game_rules(game);
    return rules->ladder ? rules->max_seats / TEAMS : rules->max_seats;
}

Setup setup_default(GameId game, int seat_count, uint64_t seed)
{
    assert(seat_count >= 0 && seat_count <= MAX_SEATS);
    const Sport *sport = game_sport(game);
    assert(sport->setting_count <= MAX_OPTIONS && sport->player_setting_count <= MAX_SEAT_OPTIONS);

    Setup setup = {.game = game, .seed = seed, .seat_count = seat_count, .ball_count = 1};
    for (int option = 0; option < sport->setting_count; option++)
        setup.options[option] = sport->settings[option].initial;
    for (int seat = 0; seat < seat_count; seat++) {
        setup.seats[seat] =
            (SeatSetup){.assist = ASSIST_NORMAL, .look = {.kit = seat, .badge = seat, .character = seat}};
        for (int option = 0; option < sport->player_setting_count; option++)
            setup.seats[seat].options[option] = sport->player_settings[option].initial;
    }
    return setup;
}

Ending setup_ending(const Setup *setup)
{
    const Rules *rules = game_rules(setup->game);
    return rules->ending_for ? rules->ending_for(setup) : rules->ending;
}

int setup_rung(const Setup *setup)
{
    const Ladder *ladder = game_rules(setup->game)->ladder;
    return ladder ? (int)setup->options[ladder->rung - game_sport(setup->game)->settings] : 0;
}

static const EventType *find_event_type(const EventType *type, EventKind kind)
{
    for (; type->kind || type->name; type++)
        if (type->kind == kind) return type;
    return NULL;
}

const EventType *sport_event_type(const Sport *sport, EventKind kind)
{
    const EventType *own = find_event_type(sport->events, kind);
    return own ? own : find_event_type(COMMON_EVENTS, kind);
}

const char *sport_surface_name(const Sport *sport, Surface surface)
{
    static const char *const COMMON[MAX_SURFACES] = {
        [SURFACE_FLOOR] = "floor",   [SURFACE_FRONT] = "front",   [SURFACE_BACK] = "back",
        [SURFACE_LEFT] = "left",     [SURFACE_RIGHT] = "right",   [SURFACE_CEILING] = "ceiling",
        [SURFACE_POLE] = "pole",     [SURFACE_RACKET] = "racket", [SURFACE_PADDLE] = "paddle",
        [SURFACE_PLAYER] = "player", [SURFACE_BALL] = "ball",
    };
    assert(surface >= 0 && surface < MAX_SURFACES);
    return COMMON[surface] ? COMMON[surface] : sport->surface_names[surface];
}
