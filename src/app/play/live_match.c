#include "app/play/live_match.h"

#include "app/screens/match_buttons.h"

static const double GOOD_CONTACT = 0.6;                         /* the least power that earns hit-stop */
static const double SHORTEST_STOP = 0.03, LONGEST_STOP = 0.075; /* seconds */
static const double LONGEST_ARREARS = 0.05; /* seconds of waiting for other machines that are made up afterwards */

void live_match_begin(LiveMatch *live, LocalPlayers local_players, Angle angle)
{
    viewer_begin(&live->viewer, &live->play.now, angle);
    instant_replay_reset(&live->instant_replay, &live->play);
    live->local_players = local_players;
    live->speed = 1;
    live->interrupted = false;
    live->command_queue = (CommandQueue){.count = 0};
}

void live_match_start_display(LiveMatch *live, GameId game, LocalPlayers local_players, uint64_t seed, Angle angle,
                              double head_start)
{
    const LineUp line_up = line_up_for_display(game);
    play_start(&live->play, &line_up, local_players.settings, seed, NULL);
    for (int tick = 0; tick < TICKS(head_start); tick++)
        play_tick(&live->play, NULL);
    live_match_begin(live, local_players, angle);
}

/* Directions follow where the camera is going, so they do not swing round while it glides. With no devices the players
 * are away in a menu, which online does not stop the match. */
static void read_inputs(LiveMatch *live, Devices *devices, Input inputs[MAX_SEATS])
{
    const Viewer *viewer = &live->viewer;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        inputs[seat] = (Input){.buttons = live->interrupted ? BUTTON_CANCEL : 0};
    live->interrupted = false;
    if (!devices) return;

    Pane panes[MAX_PANES];
    const int count = layout_panes(&viewer->now, viewer->stage.viewing, viewer_aspect(viewer), panes);
    const InputContext input_context = {&live->play.line_up,
                                        &live->local_players,
                                        &viewer->now,
                                        panes,
                                        count,
                                        viewer_aspect(viewer),
                                        command_queue_take(&live->command_queue)};
    for (int seat = 0; seat < live->play.line_up.seat_count; seat++) {
        if (live->play.line_up.seats[seat] != LEVEL_HUMAN) continue;
        const uint8_t cancel = inputs[seat].buttons;
        inputs[seat] = steering_input(&input_context, seat);
        inputs[seat].buttons |= cancel;
    }
    devices_forget_taps(devices);
}

/* Stopping the whole game would spoil a move that another human is timing, or leave the other machines behind. */
static bool may_stop_for(const LiveMatch *live, int striker)
{
    const Frame *frame = &live->viewer.now;
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const SeatView *view = &frame->seats[seat];
        if (seat != striker && view->human && (view->player.meter.visible || live->play.line_up.ball_count > 1))
            return false;
    }
    return !line_up_is_online(&live->play.line_up);
}

static void feel_strike(LiveMatch *live, const Event *event, const Devices *devices)
{
    Viewer *viewer = &live->viewer;
    const DeviceSet hands = seating_devices(&live->local_players, &live->play.line_up, event->seat);
    if (hands && devices) devices_rumble(devices, devices_latest(devices, hands), lerp(0.25, 0.9, event->power), 0.09);
    if (event->power < GOOD_CONTACT) return;

    const double stop = lerp(SHORTEST_STOP, LONGEST_STOP, ramp(event->power, GOOD_CONTACT, 1));
    if (hands && may_stop_for(live, event->seat))
        pacer_hold(&viewer->pacer, stop);
    else
        viewer->held_poses[event->seat] = (HeldPose){viewer->now.time + stop, viewer->now.seats[event->seat].player};
}

static void present(LiveMatch *live, const Frame *frame, const Events *events, const Devices *devices, Audio *audio)
{
    viewer_take(&live->viewer, frame, events, audio);
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        const bool struck =
            event->kind == EVENT_CONTACT && (event->surface == SURFACE_RACKET || event->surface == SURFACE_PADDLE);
        const bool floored = event->kind == EVENT_KNOCK_DOWN && event->seat != NO_SEAT;
        if (struck || floored || event->kind == EVENT_SHOT) feel_strike(live, event, devices);
    }
}

int live_match_advance(LiveMatch *live, double seconds, int max_ticks, Devices *devices, Audio *audio)
{
    Play *play = &live->play;
    pacer_add(&live->viewer.pacer, seconds * live->speed);
    if (devices) command_queue_follow_mouse(&live->command_queue, devices, seconds);
    int ticks = 0;
    for (; ticks < max_ticks && pacer_take_tick(&live->viewer.pacer); ticks++) {
        Input inputs[MAX_SEATS];
        read_inputs(live, devices, inputs);
        play_tick(play, inputs);
        instant_replay_note(&live->instant_replay, play);
        present(live, &play->now, &play->events, devices, audio);
    }
    return ticks;
}

void live_match_advance_online(LiveMatch *live, Online *online, double seconds, Devices *devices, Audio *audio)
{
    Pacer *pacer = &live->viewer.pacer;
    pacer->owed += seconds * session_speed(&online->session);
    if (devices) command_queue_follow_mouse(&live->command_queue, devices, seconds);
    while (online_confirm(online, &live->play) && pacer_take_tick(pacer)) {
        Input hands[MAX_SEATS];
        Frame frame;
        Events events;
        read_inputs(live, devices, hands);
        online_predict(online, &live->play, hands, &frame, &events);
        present(live, &frame, &events, devices, audio);
    }
    pacer->owed = min(pacer->owed, LONGEST_ARREARS);
}

void live_match_list_labels(const LiveMatch *live, SeatLabels labels[MAX_SEATS])
{
    const Play *play = &live->play;
    seating_list_labels(&live->local_players, &play->line_up, labels);
    for (int seat = 0; seat < play->line_up.seat_count; seat++) {
        labels[seat].look = play->now.seats[seat].look;
        if (!labels[seat].human || line_up_is_online(&play->line_up))
            SDL_strlcpy(labels[seat].name, play->match_info.seats[seat].name, MAX_LABEL);
    }
}

void live_match_draw_hud(const LiveMatch *live, bool legend, DrawList *list)
{
    SeatLabels labels[MAX_SEATS];
    live_match_list_labels(live, labels);
    const Pointer pointer =
        live->local_players.devices ? live->local_players.devices->pointer : (Pointer){.held = false};
    viewer_draw_hud(&live->viewer, (Hud){.labels = labels, legend, .record = live->record, pointer.x, pointer.y}, list);
    if (live->local_players.devices && devices_show_pointer(live->local_players.devices))
        match_buttons_draw(list, pointer);
}
