#include "app/flow/tour.h"

#include "app/play/ghost.h"

int flow_list_partners(const Flow *flow, int players[MAX_PARTNERS])
{
    const bool was_named = flow->options->command == COMMAND_TOUR && flow->options->event;
    int count = 0;
    for (int player = 0; player < flow->party.count && count < MAX_PARTNERS; player++)
        if (party_is_human(&flow->party, player) || (was_named && player < flow->options->line_up.seat_count))
            players[count++] = player;
    if (count == 0) players[count++] = 0;
    return count;
}

static Name name_of(const Flow *flow, int player)
{
    return profile_name(&flow->saves->settings, player);
}

int flow_count_stars(const Flow *flow, const TourEvent *event, Group group)
{
    int players[MAX_PARTNERS], most = 0;
    for (int i = 0, count = flow_list_partners(flow, players); i < count; i++)
        most = max_int(most, progress_get(&flow->saves->progress, name_of(flow, players[i]).text, group, event->id));
    return most;
}

int flow_count_all_stars(const Flow *flow)
{
    int stars = 0;
    for (int index = 0; index < tour_get()->event_count; index++)
        stars += flow_count_stars(flow, &tour_get()->events[index], GROUP_STARS);
    return stars;
}

void flow_choose_event(Flow *flow, const TourEvent *event, const char *ghost)
{
    flow_leave_match(flow);
    flow->in_tour = true;
    flow->in_cup = flow->tour.is_daily = false;
    flow->tour.event = *event;
    flow->tour.leg = flow->tour.wins = 0;
    flow->tour.friends_ghost = path_format("%s", ghost ? ghost : "");
}

void flow_choose_daily(Flow *flow, Date date, const char *ghost)
{
    const TourEvent event = daily_event(date);
    flow_choose_event(flow, &event, ghost);
    flow->tour.is_daily = true;
    flow->tour.daily_seed = daily_seed(date);
}

LineUp flow_event_line_up(const Flow *flow)
{
    int players[MAX_PARTNERS];
    Level levels[MAX_PARTNERS];
    const int count = flow_list_partners(flow, players);
    for (int i = 0; i < count; i++)
        levels[i] = party_level(&flow->party, players[i]);
    LineUp line_up = line_up_of_event(&flow->tour.event, flow->tour.leg, players, levels, count);
    line_up.earlier_wins = flow->tour.wins;
    return line_up;
}

static bool counts_for_profiles(const Flow *flow)
{
    const LineUp *line_up = &flow->live.play.line_up;
    return !flow->options->headless && line_up->event && line_up_count(line_up, LEVEL_HUMAN) == line_up->event_players;
}

static void close_ghost(Flow *flow)
{
    replay_close(flow->tour.ghost);
    flow->tour.ghost = NULL;
}

void flow_begin_leg(Flow *flow)
{
    const TourEvent *event = &flow->tour.event;
    flow->tour.is_slowed =
        counts_for_profiles(flow) && event->kind == TOUR_DRILL && flow_count_stars(flow, event, GROUP_BEST) == 0;
    if (flow->tour.leg == 0) flow->tour.stars_before = save_data_most_stars(flow->saves);

    const Path own = ghost_path(flow->saves, name_of(flow, flow->live.play.line_up.players[0]).text, event);
    const Path *path = *flow->tour.friends_ghost.text ? &flow->tour.friends_ghost : &own;
    Error error;
    close_ghost(flow);
    flow->tour.ghost = *path->text ? ghost_load(path->text, event, &error) : NULL;
    if (*path->text && !flow->tour.ghost) warnings_add(&flow->saves->warnings, &error);
}

static void note_for_all(Flow *flow, Group group, int value)
{
    const LineUp *line_up = &flow->live.play.line_up;
    for (int seat = 0; seat < line_up->event_players; seat++) {
        const Name name = name_of(flow, line_up->players[seat]);
        if (value > progress_get(&flow->saves->progress, name.text, group, flow->tour.event.id))
            progress_note(&flow->saves->progress, name.text, group, flow->tour.event.id, value);
    }
}

static void advance_ghost(Flow *flow)
{
    Replay *ghost = flow->tour.ghost;
    Error error;
    while (ghost && ghost->tick < min_int(flow->live.play.game.match.tick, ghost->length)) {
        if (replay_step(ghost, &error)) continue;
        warnings_add(&flow->saves->warnings, &error);
        close_ghost(flow);
        return;
    }
}

void flow_follow_leg(Flow *flow)
{
    const Play *play = &flow->live.play;
    flow->tour.is_slowed &= play->now.progress == 0;
    advance_ghost(flow);
    if (!counts_for_profiles(flow)) return;
    const int noted = flow->saves->progress.pending_count;
    note_for_all(flow, flow->tour.is_daily ? GROUP_DAILY : GROUP_STARS, frame_stars(&play->now));
    if (flow->saves->progress.pending_count > noted) save_data_save_progress(flow->saves);
}

void flow_end_leg(Flow *flow)
{
    const Play *play = &flow->live.play;
    const TourEvent *event = &flow->tour.event;
    flow_follow_leg(flow);
    close_ghost(flow); /* Windows cannot delete a file that is open */
    const bool goes_on = play_is_over(play) && flow->tour.leg + 1 < event->leg_count;
    flow->tour.leg = goes_on ? flow->tour.leg + 1 : 0;
    flow->tour.wins = goes_on ? play->now.progress : 0;
    if (!counts_for_profiles(flow) || !play_is_over(play)) return;

    const Name name = name_of(flow, play->line_up.players[0]);
    note_for_all(flow, GROUP_BEST, play->now.progress);
    save_data_save_progress(flow->saves);
    if (tour_event_is_solo(event) && play->line_up.event_players == 1 && !*play->fault.text)
        ghost_keep(flow->saves, name.text, event, recording_path(&flow->recording, flow->saves).text);
}
