#include "app/play/line_up.h"

LineUp line_up_of_humans(GameId game, int humans)
{
    LineUp line_up = {.game = game,
                      .seat_count = max_int(humans, game_rules(game)->min_seats),
                      .ball_count = 1,
                      .players = {0, 1, 2, 3}};
    for (int seat = 0; seat < MAX_SEATS; seat++)
        line_up.seats[seat] = seat < humans ? LEVEL_HUMAN : LEVEL_EASY;
    return line_up;
}

LineUp line_up_for_display(GameId game)
{
    const Party pair = party_of((const Level[MAX_SEATS]){LEVEL_HARD, LEVEL_HARD, LEVEL_HARD, LEVEL_HARD}, 2);
    return line_up_of_party(&pair, game, 0, 1);
}

/* By team; or for a ladder, humans first. */
static void seat_teams(LineUp *line_up, const Party *party)
{
    for (int team = 0, seat = 0; team < TEAMS; team++)
        for (int player = 0; player < MAX_SEATS; player++) {
            if ((game_rules(line_up->game)->ladder ? !party_is_human(party, player) : party->teams[player]) != team)
                continue;
            line_up->players[seat] = player;
            line_up->seats[seat++] = party_level(party, player);
        }
}

/* Of two who are picked from a larger party, the one whose keys are further left has the first, left-hand seat. */
static void order_sides(LineUp *line_up)
{
    static const int FROM_THE_LEFT[KEY_SETS] = {0, 2, 1, 3};
    const int first = line_up->players[0], second = line_up->players[1];
    if (line_up->seat_count != 2 || FROM_THE_LEFT[first] < FROM_THE_LEFT[second]) return;
    line_up->players[0] = second;
    line_up->players[1] = first;
}

static void pick_players(LineUp *line_up, const Party *party, int first)
{
    int seat = 0;
    for (int turn = 0; turn < 2 * party->count; turn++) {
        const int player = (first + turn) % party->count;
        if (party_is_human(party, player) == (turn < party->count)) line_up->players[seat++] = player;
    }
    order_sides(line_up);
}

LineUp line_up_of_party(const Party *party, GameId game, int first, int balls)
{
    const Rules *rules = game_rules(game);
    LineUp line_up = {.game = game,
                      .seat_count = clamp_int(party->count, rules->min_seats, rules->max_seats),
                      .ball_count = min_int(balls, rules->max_balls),
                      .players = {0, 1, 2, 3}};
    if (party->count > rules->max_seats) pick_players(&line_up, party, first);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        line_up.seats[seat] = party_level(party, line_up.players[seat]);
    if (rules->has_teams) seat_teams(&line_up, party);
    return line_up;
}

LineUp line_up_for_joining(const Party *party)
{
    LineUp line_up = {.game = game_at(0)->id, .seats = {party_level(party, 0)}};
    for (int player = 0; player < MAX_SEATS; player++) {
        if (!party_is_human(party, player)) continue;
        line_up.players[line_up.seat_count] = player;
        line_up.seats[line_up.seat_count++] = LEVEL_HUMAN;
    }
    line_up.seat_count = max_int(line_up.seat_count, 1);
    return line_up;
}

LineUp line_up_for_guests(const LineUp *humans, GameId game, int seat_count)
{
    const Rules *rules = game_rules(game);
    LineUp line_up = {.game = game,
                      .seat_count =
                          clamp_int(max_int(seat_count, humans->seat_count + 1), rules->min_seats, rules->max_seats),
                      .ball_count = 1,
                      .players = {0, 1, 2, 3},
                      .unattended = humans->unattended};
    const int own = min_int(humans->seat_count, min_int(line_up.seat_count, game_player_seats(game)) - 1);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        line_up.seats[seat] = seat < own ? humans->seats[seat] : LEVEL_REMOTE;
        if (seat < own) line_up.players[seat] = humans->players[seat];
    }
    return line_up;
}

const char *level_name(Level level)
{
    return level == LEVEL_REMOTE ? "remote" : level == LEVEL_SCRIPT ? "script" : LEVEL_NAMES[level];
}

LineUp line_up_of_fixture(const Party *party, Fixture fixture)
{
    LineUp line_up = {.game = fixture.game, .seat_count = fixture.count, .ball_count = 1, .goal = fixture.goal};
    for (int seat = 0; seat < fixture.count; seat++)
        line_up.players[seat] = fixture.players[seat];
    order_sides(&line_up);
    for (int seat = 0; seat < fixture.count; seat++)
        line_up.seats[seat] = (Level)min(party_level(party, line_up.players[seat]), LEVEL_HARD); /* so that it ends */
    return line_up;
}

static Look own_look(const LineUp *line_up, const Settings *settings, int seat)
{
    const int player = line_up->players[seat];
    Look look = settings_look(settings, player);
    look.character = settings_whole(settings, setting_of_character(game_sport(line_up->game), player));
    if (game_rules(line_up->game)->has_teams) look.kit = team_of(seat);
    return look;
}

/* Every seat's level and look, with a ladder's opponents in theirs. */
static void fill_seats(LineUp *line_up, const Settings *settings, Look looks[MAX_SEATS])
{
    const Ladder *ladder = game_rules(line_up->game)->ladder;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        looks[seat] = own_look(line_up, settings, seat);
    if (ladder)
        ladder->seat_opponents(settings_whole(settings, setting_of_sport(ladder->rung, NO_SEAT)), line_up->seats,
                               looks);
}

LineUp line_up_with_opponents(LineUp line_up, const Settings *settings)
{
    Look looks[MAX_SEATS];
    fill_seats(&line_up, settings, looks);
    return line_up;
}

Look line_up_look(const LineUp *line_up, const Settings *settings, int seat)
{
    LineUp filled = *line_up;
    Look looks[MAX_SEATS];
    fill_seats(&filled, settings, looks);
    return looks[seat];
}

int line_up_count(const LineUp *line_up, Level level)
{
    int count = 0;
    for (int seat = 0; seat < line_up->seat_count; seat++)
        count += line_up->seats[seat] == level;
    return count;
}

bool line_up_can_end(const LineUp *line_up, const Settings *settings)
{
    const Setup setup = line_up_setup(line_up, settings, 0);
    const Ending ending = setup_ending(&setup);
    const int flawless = line_up_count(line_up, LEVEL_INVINCIBLE);
    return ending == ENDS_ANYWAY || (ending == ENDS_WITH_ONE_LEFT && flawless < 2) ||
           (ending == ENDS_WITH_NONE_LEFT && flawless == 0);
}

Setup line_up_setup(const LineUp *line_up, const Settings *settings, uint64_t seed)
{
    const Sport *sport = game_sport(line_up->game);
    Setup setup = {
        .game = line_up->game,
        .seed = seed,
        .pure = settings_whole(settings, SETTING_STYLE),
        .unattended = line_up->unattended || line_up_count(line_up, LEVEL_SCRIPT) > 0,
        .seat_count = line_up->seat_count,
        .ball_count = line_up->ball_count,
        .goal = line_up->goal,
    };
    settings_sport_options(settings, sport, setup.options);
    for (int seat = 0; seat < line_up->seat_count; seat++) {
        const int player = line_up->players[seat];
        const bool human = line_up->seats[seat] == LEVEL_HUMAN;
        setup.seats[seat] = (SeatSetup){
            .human = human || line_up->seats[seat] == LEVEL_SCRIPT,
            .assist =
                human ? (Assist)settings_whole(settings, setting_of_player(player, PLAYER_ASSIST)) : ASSIST_NORMAL,
            .look = line_up_look(line_up, settings, seat),
            .flawless = line_up->seats[seat] == LEVEL_INVINCIBLE,
        };
        settings_player_options(settings, sport, player, setup.seats[seat].options);
    }
    if (game_rules(setup.game)->adjust_setup) game_rules(setup.game)->adjust_setup(&setup);
    return setup;
}
