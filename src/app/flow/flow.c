#include "app/flow/flow.h"

#include "app/cup/cup_file.h"
#include "app/flow/cup.h"
#include "app/flow/tour.h"
#include "app/play/cup_match.h"
#include "app/play/ratings.h"

#include <string.h>

/* Seconds. */
static const double DISPLAY_HEAD_START = 5, DISPLAY_ENDING = 4, BEFORE_RESULT = 1.6;
static const double FIRST_TRY_SPEED = 0.65;
static const double GETTING_READY = 0.5; /* the match is shown still for this long after an instant replay */

void flow_enter(Flow *flow, State state)
{
    flow->state = state;
    flow->state_changes++;
}

void flow_fail(Flow *flow, const Error *error)
{
    if (!*flow->failure.text) flow->failure = *error;
    flow->running = false;
}

void flow_begin(Flow *flow)
{
    const Options *options = flow->options;
    Settings *settings = &flow->saves->settings;
    flow->running = true;
    flow->state = STATE_PLAYING;
    flow->next_seed = options->seed + (options->command == COMMAND_CUP); /* that cup takes the first */
    flow->ticks_left = options->last_tick;
    flow->selection = selection_remembered(settings);
    flow->party = party_remembered(settings);
    flow->live.play.line_up.game = selection_game(&flow->selection);
    flow->connection.password = options->password;
    flow->connection.scripted = options->command == COMMAND_HOST || options->command == COMMAND_JOIN;
    if (!options->headless) flow->cup = cup_file_load(flow->saves);
    const bool names_party_alone =
        options->command == COMMAND_JOIN || options->command == COMMAND_CUP || options->event;
    if (options->command != COMMAND_PLAY && options->command != COMMAND_HOST && !names_party_alone) return;

    LineUp line_up = options->line_up;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (line_up.seats[seat] == LEVEL_REMOTE || seat >= line_up.seat_count) line_up.seats[seat] = LEVEL_EASY;
    flow->party = party_of(line_up.seats, line_up.seat_count);
    party_remember(&flow->party, settings); /* as an override, so only what the player changes of it is saved */
    if (names_party_alone) return;
    selection_choose(&flow->selection, line_up.game);
    flow->selection.ball_counts[flow->selection.sport] = line_up.ball_count;
}

void flow_end(Flow *flow)
{
    flow_leave_match(flow);
    flow_leave_session(flow);
    replay_close(flow->tour.ghost);
    flow->tour.ghost = NULL;
}

LineUp flow_line_up(const Flow *flow)
{
    const Selection *selection = &flow->selection;
    if (flow->in_cup && !cup_is_over(&flow->cup)) return cup_match_line_up(&flow->cup);
    if (flow->in_tour) return flow_event_line_up(flow);
    LineUp line_up = line_up_of_party(&flow->party, selection_game(selection), selection->first_up,
                                      selection->ball_counts[selection->sport]);
    for (int seat = 0; seat < line_up.seat_count && selection->is_matched; seat++) {
        if (line_up.seats[seat] == LEVEL_HUMAN) continue;
        line_up.opponents[seat] = &flow->matched;
        line_up.seats[seat] = level_near(flow->matched.skill);
    }
    return line_up_with_opponents(line_up, &flow->saves->settings);
}

void flow_remember_party(Flow *flow)
{
    Settings changed = flow->saves->settings;
    party_remember(&flow->party, &changed);
    save_data_change(flow->saves, &changed);
}

void flow_remember_game(Flow *flow)
{
    Settings changed = flow->saves->settings;
    party_remember(&flow->party, &changed);
    selection_remember(&flow->selection, &changed);
    save_data_change(flow->saves, &changed);
}

/* Saves the match's records and climbs its ladder, once. */
static void settle_awards(Flow *flow)
{
    const Play *play = &flow->live.play;
    const bool was_settled = flow->awards_settled;
    flow->awards_settled = true;
    if (was_settled) return;
    if (play->line_up.round && play_is_over(play)) flow_finish_round(flow);
    if (play->line_up.event) flow_end_leg(flow);
    if (flow->options->headless || line_up_count(&play->line_up, LEVEL_HUMAN) == 0) return;
    Name remote[MAX_SEATS] = {{""}};
    for (int seat = 0; seat < play->line_up.seat_count && flow->online; seat++)
        if (play->game.match.setup.seats[seat].human && !(flow->connection.gone >> seat & 1))
            remote[seat] = flow->online->session.net_match.lobby.seats[seat].occupant.name;
    ratings_enter(flow->saves, play, remote);
    if (play->line_up.round || play->line_up.event || flow_is_online(flow)) return;

    const Ladder *ladder = game_rules(play->line_up.game)->ladder;
    if (ladder) {
        const SettingId id = setting_of_sport(ladder->rung, NO_SEAT);
        const int rung = setup_rung(&play->game.match.setup);
        if (flow->options->overridden[id]) return; /* a rung that was reached so has not been climbed */
        if (rung < ladder->rung->range.high && play->now.winner == 0) save_data_set(flow->saves, id, rung + 1);
    }

    awards_update(flow->awards, play, flow->saves);
    for (int seat = 0; seat < play->now.seat_count && !play_is_over(play); seat++)
        if (flow->awards[seat].beaten != BEAT_NOTHING)
            toast_show(flow->toast, "%s. %s", settings_name(&flow->saves->settings, play->line_up.players[seat]),
                       award_describe(&flow->awards[seat]).text);
}

void flow_leave_match(Flow *flow)
{
    settle_awards(flow);
    play_stop(&flow->live.play);
    Error error;
    if (!recording_end(&flow->recording, &flow->live.play, flow->saves, &error)) flow_fail(flow, &error);
    flow->unplugged = 0;
}

void flow_leave_session(Flow *flow)
{
    const char *stats = flow->options->stats;
    Error error;
    if (flow->online && flow->online->matches > 0 && stats && !online_write_stats(flow->online, stats, &error))
        flow_fail(flow, &error);
    online_close(flow->online);
    flow->online = NULL;
    flow->connection.scripted = false;
}

void flow_restart_display(Flow *flow)
{
    flow_leave_match(flow);
    live_match_start_display(&flow->live, flow_line_up(flow).game, flow_players(flow),
                             ~flow->next_seed + (uint64_t)flow->ticks_left, ANGLE_SHOWCASE, DISPLAY_HEAD_START);
}

void flow_choose_game(Flow *flow, GameId game)
{
    flow->venue_changed |= flow->live.viewer.scene_state.settled;
    selection_choose(&flow->selection, game);
    flow_restart_display(flow);
}

void flow_open_menu(Flow *flow, MenuStart start)
{
    const bool keeps_display = flow->state == STATE_LOBBY && start == MENU_AT_ONLINE;
    flow_leave_session(flow);
    flow_leave_match(flow);
    if (flow->cup_is_online) flow_forget_cup(flow);
    flow->in_cup = flow->in_tour = flow->selection.is_matched = false;
    if (!keeps_display) flow_choose_game(flow, selection_game(&flow->selection));
    flow->menu_start = start;
    flow_enter(flow, STATE_MENU);
}

void flow_open_lobby(Flow *flow)
{
    const Session *session = &flow->online->session;
    if (flow->cup_is_online) flow_forget_cup(flow);
    flow->in_cup = false;
    if (session->seated || !flow_is_in_menus(flow))
        flow_choose_game(flow, session->seated ? session->lobby.game : selection_game(&flow->selection));
    flow_enter(flow, STATE_LOBBY);
}

/* Every match in a window is recorded: the first where --record says, if it does, and the rest in the library. */
void flow_show_match(Flow *flow)
{
    const Options *options = flow->options;
    const char *path = flow->matches_begun++ == 0 ? options->record : NULL;
    Error error;
    flow->recording = (MatchRecording){.path = NULL};
    if ((path || !options->headless) && !recording_begin(&flow->recording, &flow->live.play, path, flow->saves, &error))
        flow_fail(flow, &error);

    live_match_begin(&flow->live, flow_players(flow), ANGLE_MAIN);
    flow->live.record = 0;
    memset(flow->awards, 0, sizeof flow->awards);
    flow->awards_settled = false;
    if (!flow->in_cup) flow->ticks_left = options->last_tick;
    devices_forget_buttons(flow->devices);
    flow_enter(flow, STATE_PLAYING);
}

void flow_start_match(Flow *flow)
{
    flow_leave_match(flow);
    if (flow->in_cup) {
        cup_match_start(&flow->cup, &flow->live.play, &flow->saves->settings, flow->options->headless, flow->log);
        flow_show_match(flow);
        return;
    }
    const Name first = profile_name(&flow->saves->settings, max_int(party_first_human(&flow->party), 0));
    flow->matched.skill = rating_to_skill(rating_of(&flow->saves->progress, first.text, SPORTS[flow->selection.sport]));
    LineUp line_up = flow_line_up(flow);
    line_up.unattended = flow->options->headless;
    const bool is_fixed = flow->in_tour && flow->tour.is_daily && !flow->options->has_seed;
    play_start(&flow->live.play, &line_up, &flow->saves->settings, is_fixed ? flow->tour.daily_seed : flow->next_seed++,
               flow->log);
    flow_show_match(flow);
    if (flow->in_tour) {
        flow_begin_leg(flow);
        return;
    }
    flow->live.record =
        flow->saves->records.records[line_up.game][record_of_seat(&flow->live.play, 0).difficulty].score;
}

void flow_pause(Flow *flow)
{
    if ((flow->state != STATE_PLAYING && flow->state != STATE_INSTANT_REPLAY) || play_is_over(&flow->live.play)) return;
    flow->live.interrupted = true;
    flow_enter(flow, STATE_PAUSED);
}

void flow_resume(Flow *flow)
{
    if (flow->state != STATE_PAUSED && flow->state != STATE_INSTANT_REPLAY) return;
    if (flow->state == STATE_INSTANT_REPLAY && !play_is_over(&flow->live.play))
        pacer_hold(&flow->live.viewer.pacer, GETTING_READY);
    flow->unplugged = 0;
    devices_forget_buttons(flow->devices);
    flow_enter(flow, STATE_PLAYING);
}

static void advance_match(Flow *flow, double seconds, Devices *devices)
{
    LiveMatch *live = &flow->live;
    if (flow_is_online(flow) && flow->online) {
        online_advance(flow->online, live, seconds, devices, flow->audio);
        return;
    }
    const bool on_display = flow_is_in_menus(flow);
    if (!on_display)
        live->speed = play_is_over(&live->play) ? 1 : settings_share(&flow->saves->settings, SETTING_SPEED);
    if (flow->in_tour && flow->tour.is_slowed && live->play.now.phase != PHASE_COUNTDOWN)
        live->speed = min(live->speed, FIRST_TRY_SPEED);
    const int ticks = live_match_advance(live, seconds, flow->ticks_left, devices, on_display ? NULL : flow->audio);
    if (!flow->online) flow->ticks_left -= ticks;
    if (flow->ticks_left == 0) flow->running = false;
}

static void finish_match(Flow *flow, double seconds_over)
{
    if (flow_is_in_menus(flow)) {
        if (seconds_over > DISPLAY_ENDING) flow_choose_game(flow, selection_game(&flow->selection));
        return;
    }
    settle_awards(flow);
    if (flow->options->headless && !flow->online &&
        (flow_has_next_leg(flow) || (flow->in_cup && !cup_is_over(&flow->cup)))) {
        flow_start_match(flow);
        return;
    }
    if (flow->options->headless && !flow->online) flow->running = false;
    if ((flow->state == STATE_PLAYING || flow->state == STATE_PAUSED) && seconds_over > BEFORE_RESULT) {
        flow->live.viewer.scene_state.viewing.angle = ANGLE_SHOWCASE;
        flow_enter(flow, STATE_RESULT);
    }
}

void flow_advance(Flow *flow, double seconds, bool have_controls)
{
    LiveMatch *live = &flow->live;
    if (flow->state == STATE_INSTANT_REPLAY) {
        if (!instant_replay_advance(&live->instant_replay, seconds, flow->audio)) flow_resume(flow);
        return;
    }
    if (flow_is_frozen(flow)) return;
    advance_match(flow, seconds, have_controls ? flow->devices : NULL);
    if (*live->play.bad_script.text) flow_fail(flow, &live->play.bad_script);
    if (live->play.line_up.event && !flow->awards_settled) flow_follow_leg(flow);
    if (flow_is_online(flow) && play_is_over(&live->play)) settle_awards(flow); /* before the host can move on */

    const bool attended =
        !flow->options->headless && !flow_is_online(flow) && line_up_count(&live->play.line_up, LEVEL_HUMAN) > 0;
    if (attended && !flow->awards_settled && !play_is_over(&live->play) &&
        awards_are_outdated(flow->awards, &live->play))
        awards_update(flow->awards, &live->play, flow->saves);
    if (attended && have_controls && settings_whole(&flow->saves->settings, SETTING_INSTANT_REPLAYS) &&
        instant_replay_begin(&live->instant_replay, &live->play, !flow->in_cup && !flow->in_tour)) {
        live->interrupted = true;
        flow_enter(flow, STATE_INSTANT_REPLAY);
    }
    if (live->viewer.now.phase == PHASE_OVER) finish_match(flow, live->viewer.now.phase_seconds);
}
