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
    assert(index >= 0 && index < game_count());
    const Sport *const *sport = SPORTS;
    for (; index >= (*sport)->game_count; sport++)
        index -= (*sport)->game_count;
    return &(*sport)->games[index];
}

typedef struct {
    const Sport *sport;
    const Rules *rules;
    int index;
} GameEntry;

static GameEntry find_game(GameId game)
{
    GameEntry found = {.index = 0};
    for (const Sport *const *sport = SPORTS;; sport++) {
        assert(*sport);
        found.sport = *sport;
        for (found.rules = found.sport->games; found.rules < found.sport->games + found.sport->game_count;
             found.rules++, found.index++)
            if (found.rules->id == game) return found;
    }
}

int game_index(GameId game)
{
    return find_game(game).index;
}

const Rules *game_rules(GameId game)
{
    return find_game(game).rules;
}

const Sport *game_sport(GameId game)
{
    return find_game(game).sport;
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

const EventType *sport_event_type(const Sport *sport, EventKind kind)
{
    const EventType *const tables[] = {sport->events, COMMON_EVENTS};
    for (int table = 0; table < 2; table++)
        for (const EventType *type = tables[table]; type->kind || type->name; type++)
            if (type->kind == kind) return type;
    return NULL;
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
