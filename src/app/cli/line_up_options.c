#include "app/cli/line_up_options.h"

static bool read_game(const Sport *sport, const char *name, GameId *game, Error *error)
{
    const char *names[MAX_GAMES + 1] = {NULL};
    for (int index = 0; index < sport->game_count; index++)
        names[index] = sport->games[index].name;
    int index = 0;
    if (name && !parse_name(name, phrase_format("the game of %s", sport->name).text, names, &index, error))
        return false;
    *game = sport->games[index].id;
    return true;
}

const Rules *line_up_short_form(void)
{
    for (int index = 0; index < game_count(); index++)
        if (game_at(index)->is_short_form) return game_at(index);
    return NULL;
}

/* Counts all that are named, though it keeps only as many as there can be. */
static bool read_levels(LineUp *line_up, const char *list, bool hosting, Error *error)
{
    const char *names[LEVEL_COUNT + 2] = {NULL};
    const Level last = hosting ? LEVEL_REMOTE : LEVEL_SCRIPT;
    for (int level = 0; level <= LEVEL_COUNT; level++)
        names[level] = level_name(level < LEVEL_COUNT ? (Level)level : last);
    line_up->seat_count = 0;
    for (const char *rest = list; rest; line_up->seat_count++) {
        Phrase name;
        int level;
        rest = parse_split(rest, ',', &name);
        if (!parse_name(name.text, "each of --seats", names, &level, error)) return false;
        if (line_up->seat_count < MAX_SEATS)
            line_up->seats[line_up->seat_count] = level < LEVEL_COUNT ? (Level)level : last;
    }
    return true;
}

static bool check_seat_count(const LineUp *line_up, int least, int most, Error *error)
{
    const Phrase range = least == most ? phrase_format("%d", most) : phrase_format("%d to %d", least, most);
    return (line_up->seat_count >= least && line_up->seat_count <= most) ||
           error_set(error, "--seats must name %s seats here, not %d", range.text, line_up->seat_count);
}

bool line_up_read_players(LineUp *line_up, const char *seats, const char *fallback, int least, int most, bool hosting,
                          Error *error)
{
    *line_up = (LineUp){.game = game_at(0)->id, .ball_count = 1, .players = {0, 1, 2, 3}};
    return read_levels(line_up, seats ? seats : fallback, hosting, error) &&
           check_seat_count(line_up, least, most, error);
}

static bool read_seats(LineUp *line_up, const char *list, bool hosting, Error *error)
{
    const Rules *rules = game_rules(line_up->game);
    if (!read_levels(line_up, list, hosting, error)) return false;
    if (!rules->has_teams) return check_seat_count(line_up, rules->min_seats, rules->max_seats, error);
    if (!check_seat_count(line_up, 1, game_player_seats(line_up->game), error)) return false;
    while (line_up->seat_count < MAX_SEATS)
        line_up->seats[line_up->seat_count++] = LEVEL_EASY;
    return true;
}

bool line_up_read(LineUp *line_up, const Sport *sport, const char *const counts[2], const Arguments *given,
                  bool hosting, Error *error)
{
    GameId game;
    uint64_t balls;
    const Rules *short_form = line_up_short_form();
    const bool has_short_form = short_form && game_sport(short_form->id) == sport;
    const bool many_balls = counts[1] && parse_digits(counts[1], &balls) && balls > 1;
    const char *name = given->values[FLAG_GAME];
    if (!name && has_short_form && (counts == given->words || many_balls)) name = short_form->name;
    if (!read_game(sport, name, &game, error)) return false;

    int humans = hosting ? 1 : max_int(game_rules(game)->default_humans, 1);
    const int most_humans = max_int(game_player_seats(game) - hosting, 1);
    if (counts[0] && !parse_count(counts[0], "PLAYERS", 1, most_humans, &humans, error)) return false;
    *line_up = line_up_of_humans(game, humans);
    const int max_balls = (has_short_form && !name ? short_form : game_rules(game))->max_balls;
    if (counts[1] && !parse_count(counts[1], "BALLS", 1, max_balls, &line_up->ball_count, error)) return false;
    if (given->values[FLAG_SEATS]) return read_seats(line_up, given->values[FLAG_SEATS], hosting, error);
    if (!hosting) return true;
    const int ball_count = line_up->ball_count;
    line_up->seat_count = humans;
    *line_up = line_up_for_guests(line_up, game, 0);
    line_up->ball_count = ball_count;
    return true;
}
