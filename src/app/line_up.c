#include "app/line_up.h"

#include "app/open_settings.h"

LineUp line_up_of_humans(GameKind game, int humans)
{
    LineUp line_up = {game, (int)greater(humans, game_rules(game)->min_seats), .ball_count = 1};
    for (int seat = 0; seat < MAX_SEATS; seat++)
        line_up.seats[seat] = seat < humans ? LEVEL_HUMAN : LEVEL_EASY;
    return line_up;
}

LineUp line_up_for_display(GameKind game)
{
    const LineUp pair = {.seat_count = 2, .ball_count = 1, .seats = {LEVEL_HARD, LEVEL_HARD}};
    return line_up_for_game(pair, game);
}

LineUp line_up_for_game(LineUp line_up, GameKind game)
{
    const Rules *rules = game_rules(game);
    line_up.game = game;
    line_up.seat_count = (int)clamp(line_up.seat_count, rules->min_seats, rules->max_seats);
    line_up.ball_count = (int)lesser(line_up.ball_count, rules->max_balls);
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

int line_up_kit(const LineUp *line_up, const Settings *settings, int seat)
{
    return line_up->game == GAME_OPEN ? open_settings_kit(settings, seat) : seat;
}

Setup line_up_setup(const LineUp *line_up, const Settings *settings, uint64_t seed)
{
    Setup setup = {
        .game = line_up->game,
        .seed = seed,
        .unattended = line_up->unattended,
        .seat_count = line_up->seat_count,
        .ball_count = line_up->ball_count,
        .squash_games = settings_whole(settings, SETTING_SQUASH_GAMES),
        .squash_ball = (SquashBall)settings_whole(settings, SETTING_SQUASH_BALL),
        .squash_traditional = settings_whole(settings, SETTING_SCORING),
        .squash_lets = settings_whole(settings, SETTING_LETS),
        .open = open_settings_rules(settings),
        .power_ups = settings_whole(settings, SETTING_POWER_UPS),
        .wall_practice = settings_whole(settings, SETTING_WALL_PRACTICE),
    };
    for (int seat = 0; seat < line_up->seat_count; seat++) {
        const bool human = line_up->seats[seat] == LEVEL_HUMAN;
        setup.seats[seat] = (SeatSetup){
            human, human ? (Assist)settings_whole(settings, SETTING_ASSIST + (SettingId)seat) : ASSIST_NORMAL,
            line_up_kit(line_up, settings, seat), line_up->seats[seat] == LEVEL_INVINCIBLE};
    }
    return setup;
}
