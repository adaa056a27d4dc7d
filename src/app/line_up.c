#include "app/line_up.h"

#include "app/open_settings.h"

LineUp line_up_of_humans(GameKind game, int humans)
{
    LineUp line_up = {game, (int)greater(humans, game_rules(game)->min_seats), .ball_count = 1,
                      .players = {0, 1, 2, 3}};
    for (int seat = 0; seat < MAX_SEATS; seat++)
        line_up.seats[seat] = seat < humans ? LEVEL_HUMAN : LEVEL_EASY;
    return line_up;
}

LineUp line_up_for_display(GameKind game)
{
    const Party pair = party_of((const Level[MAX_SEATS]){LEVEL_HARD, LEVEL_HARD, LEVEL_HARD, LEVEL_HARD}, 2);
    return line_up_of_party(&pair, game, 0, 1);
}

static Level level_of(const Party *party, int player)
{
    const Level level = party->members[player].level;
    return player >= party->count && level == LEVEL_HUMAN ? LEVEL_EASY : level;
}

LineUp line_up_of_party(const Party *party, GameKind game, int first, int balls)
{
    const Rules *rules = game_rules(game);
    LineUp line_up = {game, (int)clamp(party->count, rules->min_seats, rules->max_seats),
                      .ball_count = (int)lesser(balls, rules->max_balls)};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        line_up.players[seat] = party->count > rules->max_seats ? (first + seat) % party->count : seat;
        line_up.seats[seat] = level_of(party, line_up.players[seat]);
    }
    return line_up;
}

LineUp line_up_of_fixture(const Party *party, Fixture fixture)
{
    LineUp line_up = {fixture.game, fixture.count, 1, .goal = fixture.goal};
    for (int seat = 0; seat < fixture.count; seat++) {
        line_up.players[seat] = fixture.players[seat];
        line_up.seats[seat] = (Level)lesser(level_of(party, fixture.players[seat]), LEVEL_HARD); /* so that it ends */
    }
    return line_up;
}

Mode line_up_mode(const LineUp *line_up)
{
    return game_rules(line_up->game)->mode;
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
    const Ending ending = game_ending(&setup);
    const int flawless = line_up_count(line_up, LEVEL_INVINCIBLE);
    return ending == ENDS_ANYWAY || (ending == ENDS_WITH_ONE_LEFT && flawless < 2) ||
           (ending == ENDS_WITH_NONE_LEFT && flawless == 0);
}

Setup line_up_setup(const LineUp *line_up, const Settings *settings, uint64_t seed)
{
    Setup setup = {
        .game = line_up->game,
        .seed = seed,
        .unattended = line_up->unattended,
        .seat_count = line_up->seat_count,
        .ball_count = line_up->ball_count,
        .goal = line_up->goal,
        .squash_games = line_up->goal > 0 ? 1 : settings_whole(settings, SETTING_SQUASH_GAMES),
        .squash_ball = (SquashBall)settings_whole(settings, SETTING_SQUASH_BALL),
        .squash_traditional = line_up->goal == 0 && settings_whole(settings, SETTING_SCORING),
        .squash_lets = settings_whole(settings, SETTING_LETS),
        .open = open_settings_rules(settings, line_up->players),
        .power_ups = settings_whole(settings, SETTING_POWER_UPS),
        .wall_practice = settings_whole(settings, SETTING_WALL_PRACTICE),
    };
    for (int seat = 0; seat < line_up->seat_count; seat++) {
        const bool human = line_up->seats[seat] == LEVEL_HUMAN;
        setup.seats[seat] = (SeatSetup){
            human,
            human ? (Assist)settings_whole(settings, setting_of_player(line_up->players[seat], PLAYER_ASSIST))
                  : ASSIST_NORMAL,
            settings_look(settings, line_up->players[seat]), line_up->seats[seat] == LEVEL_INVINCIBLE};
    }
    return setup;
}
