#include "app/cli/line_up_options.h"

#include "sports/interim.h"

static bool read_game(Mode mode, const char *name, GameId *game, Error *error)
{
    const char *names[GAME_COUNT + 1] = {NULL};
    int count = 0, place = 0;
    for (GameId kind = game_default_for(mode); kind < GAME_COUNT && game_mode(kind) == mode; kind++)
        names[count++] = game_rules(kind)->name;
    const Phrase what = phrase_format("the game of %s", game_mode_name(mode));
    if (name && !parse_name(name, what.text, names, &place, error)) return false;
    *game = game_default_for(mode) + (GameId)place;
    return true;
}

static bool read_seats(LineUp *line_up, const char *list, bool hosting, Error *error)
{
    const Rules *rules = game_rules(line_up->game);
    const char *names[LEVEL_REMOTE + 2] = {NULL};
    for (int level = 0; level < LEVEL_COUNT + hosting; level++)
        names[level] = level_name((Level)level);
    int count = 0;
    for (const char *rest = list; rest; count++) {
        Phrase name;
        int level;
        rest = parse_split(rest, ',', &name);
        if (!parse_name(name.text, "each of --seats", names, &level, error)) return false;
        if (count < MAX_SEATS) line_up->seats[count] = (Level)level;
    }
    if (game_mode(rules->id) == MODE_CAVEMAN) {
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

bool line_up_read(LineUp *line_up, Mode mode, const char *const counts[2], const Arguments *given, bool hosting,
                  Error *error)
{
    GameId game;
    uint64_t balls;
    const bool short_form = counts == given->words;
    const bool open = short_form || (mode == MODE_SQUASH && counts[1] && parse_digits(counts[1], &balls) && balls > 1);
    const char *name = given->values[FLAG_GAME] ? given->values[FLAG_GAME] : open ? game_rules(GAME_OPEN)->name : NULL;
    if (!read_game(mode, name, &game, error)) return false;

    int humans = game == GAME_OPEN && !hosting ? 2 : 1;
    const int most_humans = max_int(line_up_places(game) - hosting, 1);
    if (counts[0] && !parse_count(counts[0], "PLAYERS", 1, most_humans, &humans, error)) return false;
    *line_up = line_up_of_humans(game, humans);
    const int max_balls = mode == MODE_SQUASH && !name ? MAX_BALLS : game_rules(game)->max_balls;
    if (counts[1] && !parse_count(counts[1], "BALLS", 1, max_balls, &line_up->ball_count, error)) return false;
    if (given->values[FLAG_SEATS]) return read_seats(line_up, given->values[FLAG_SEATS], hosting, error);
    if (!hosting) return true;
    const int ball_count = line_up->ball_count;
    line_up->seat_count = humans;
    *line_up = line_up_for_guests(line_up, game, 0);
    line_up->ball_count = ball_count;
    return true;
}
