#include "app/play/cup_match.h"

int cup_match_round_count(const Settings *settings)
{
    uint64_t rounds = 0;
    parse_digits(settings_text(settings, SETTING_CUP_ROUNDS).text, &rounds);
    return (int)rounds;
}

Cup cup_match_plan(const Settings *settings, uint64_t seed, const Level levels[], int player_count)
{
    return cup_start(seed, levels, player_count, cup_match_round_count(settings),
                     settings_whole(settings, SETTING_CUP_ORDER));
}

LineUp cup_match_line_up(const Cup *cup)
{
    const Round *round = &cup->rounds[cup->played];
    LineUp line_up = {.game = cup_game(cup, round->kind),
                      .ball_count = max_int(round->kind->balls, 1),
                      .goal = round->kind->points,
                      .round = round->kind};
    line_up.twist = game_has_twist(line_up.game, round->twist) ? round->twist : TWIST_NONE;
    line_up.seat_count = cup_list_seats(cup, line_up.players);
    for (int seat = 0, spare = MAX_SEATS; seat < line_up.seat_count; seat++) {
        if (line_up.players[seat] != NO_SEAT) {
            line_up.seats[seat] = cup->players[line_up.players[seat]].level;
            continue;
        }
        for (spare--; spare < cup->player_count && !cup->players[spare].has_left;)
            spare--;
        line_up.players[seat] = spare;
        line_up.seats[seat] = cup_partner_level(cup);
        line_up.partners |= 1U << seat;
    }
    line_up_order_sides(&line_up);
    return line_up;
}

uint64_t cup_match_seed(const Cup *cup)
{
    Random random = random_seeded(cup->seed, (uint64_t)MAX_CUP_ROUNDS * MAX_CUP_ROUNDS + (uint64_t)cup->played);
    return random_bits(&random) >> 33;
}

void cup_match_start(Cup *cup, Play *play, const Settings *settings, bool unattended, const EventLog *log)
{
    if (cup->awaits_pick) cup_pick_by_chance(cup);
    LineUp line_up = cup_match_line_up(cup);
    line_up.unattended = unattended;
    event_log_round(log, cup->played + 1, &line_up);
    play_start(play, &line_up, settings, cup_match_seed(cup), log);
}

/* A player who is out of lives is placed by how long they lasted. */
static double standing_of(const Play *play, int seat)
{
    const Frame *frame = &play->now;
    if (frame_is_winner(frame, seat)) return INFINITY;
    const bool is_out = frame->counts_lives && frame->seats[seat].score == 0;
    return is_out ? play->highlights.lasted[seat] - frame->time - 1 : frame->seats[seat].score;
}

static void count_feats(int feats[FEAT_COUNT], const Play *play, int seat)
{
    const SeatView *view = &play->now.seats[seat];
    feats[FEAT_SHOTS_MADE] += view->made;
    feats[FEAT_STREAK] = max_int(feats[FEAT_STREAK], play->highlights.best_streaks[seat]);
    feats[FEAT_RETURNS] += view->hits;
    feats[FEAT_SIGNATURES] += play->signatures_played[seat];
    feats[FEAT_METRES] += (int)view->player.stride;
}

void cup_match_finish(Cup *cup, const Play *play, const EventLog *log)
{
    assert(play_is_over(play));
    const LineUp line_up = cup_match_line_up(cup);
    int players[MAX_SEATS], places[MAX_SEATS] = {0};
    cup_list_seats(cup, players);
    for (int seat = 0; seat < line_up.seat_count; seat++) {
        if (line_up.partners >> seat & 1) continue;
        int listed = 0; /* two may have changed sides */
        while (players[listed] != line_up.players[seat])
            listed++;
        for (int other = 0; other < line_up.seat_count; other++)
            places[listed] += standing_of(play, other) > standing_of(play, seat);
        count_feats(cup->players[line_up.players[seat]].feats, play, seat);
    }
    cup_enter_places(cup, places);
    event_log_standings(log, play->now.time, cup);
}
