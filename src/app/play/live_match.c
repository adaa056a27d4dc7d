#include "app/play/live_match.h"

#include "app/screens/match_buttons.h"

static const double GOOD_CONTACT = 0.6;                         /* the least power that earns hit-stop */
static const double SHORTEST_STOP = 0.03, LONGEST_STOP = 0.075; /* seconds */
static const double LONGEST_ARREARS = 0.05; /* seconds of waiting for other machines that are made up afterwards */

void show_begin(Show *show, Couch couch, Angle angle)
{
    viewer_begin(&show->viewer, &show->play.now, angle);
    encore_reset(&show->encore, &show->play);
    show->couch = couch;
    show->speed = 1;
    show->interrupted = false;
    show->desk = (Desk){.count = 0};
}

void show_start_display(Show *show, GameKind game, Couch couch, uint64_t seed, Angle angle, double head_start)
{
    const LineUp line_up = line_up_for_display(game);
    play_start(&show->play, &line_up, couch.settings, seed, NULL);
    for (int tick = 0; tick < TICKS(head_start); tick++)
        play_tick(&show->play, NULL);
    show_begin(show, couch, angle);
}

/* Directions follow where the camera is going, so they do not swing round while it glides. With no devices the players
 * are away in a menu, which online does not stop the match. */
static void read_inputs(Show *show, Devices *devices, Input inputs[MAX_SEATS])
{
    const Viewer *viewer = &show->viewer;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        inputs[seat] = (Input){.buttons = show->interrupted ? BUTTON_CANCEL : 0};
    show->interrupted = false;
    if (!devices) return;

    Pane panes[MAX_PANES];
    const int count = layout_panes(&viewer->now, viewer->stage.viewing, viewer_aspect(viewer), panes);
    const Cockpit cockpit = {&show->play.line_up,   &show->couch,          &viewer->now, panes, count,
                             viewer_aspect(viewer), desk_take(&show->desk)};
    for (int seat = 0; seat < show->play.line_up.seat_count; seat++) {
        if (show->play.line_up.seats[seat] != LEVEL_HUMAN) continue;
        const uint8_t cancel = inputs[seat].buttons;
        inputs[seat] = steering_input(&cockpit, seat);
        inputs[seat].buttons |= cancel;
    }
    devices_forget_taps(devices);
}

/* Stopping the whole game would spoil a move that another human is timing, or leave the other machines behind. */
static bool may_stop_for(const Show *show, int striker)
{
    const Frame *frame = &show->viewer.now;
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const SeatView *view = &frame->seats[seat];
        if (seat != striker && view->human && (view->player.meter.visible || show->play.line_up.ball_count > 1))
            return false;
    }
    return !line_up_is_online(&show->play.line_up);
}

static void feel_strike(Show *show, const Event *event, const Devices *devices)
{
    Viewer *viewer = &show->viewer;
    const DeviceSet hands = seating_devices(&show->couch, &show->play.line_up, event->seat);
    if (hands && devices) devices_rumble(devices, devices_latest(devices, hands), lerp(0.25, 0.9, event->power), 0.09);
    if (event->power < GOOD_CONTACT) return;

    const double stop = lerp(SHORTEST_STOP, LONGEST_STOP, ramp(event->power, GOOD_CONTACT, 1));
    if (hands && may_stop_for(show, event->seat))
        pacer_hold(&viewer->pacer, stop);
    else
        viewer->held_poses[event->seat] = (HeldPose){viewer->now.time + stop, viewer->now.seats[event->seat].player};
}

static void present(Show *show, const Frame *frame, const Events *events, const Devices *devices, Audio *audio)
{
    viewer_take(&show->viewer, frame, events, audio);
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        const bool struck =
            event->kind == EVENT_CONTACT && (event->surface == SURFACE_RACKET || event->surface == SURFACE_PADDLE);
        const bool floored = event->kind == EVENT_KNOCK_DOWN && event->seat != NO_SEAT;
        if (struck || floored || event->kind == EVENT_SHOT) feel_strike(show, event, devices);
    }
}

int show_advance(Show *show, double seconds, int max_ticks, Devices *devices, Audio *audio)
{
    Play *play = &show->play;
    pacer_add(&show->viewer.pacer, seconds * show->speed);
    if (devices) desk_follow_mouse(&show->desk, devices, seconds);
    int ticks = 0;
    for (; ticks < max_ticks && pacer_take_tick(&show->viewer.pacer); ticks++) {
        Input inputs[MAX_SEATS];
        read_inputs(show, devices, inputs);
        play_tick(play, inputs);
        encore_note(&show->encore, play);
        present(show, &play->now, &play->events, devices, audio);
    }
    return ticks;
}

void show_advance_online(Show *show, Online *online, double seconds, Devices *devices, Audio *audio)
{
    Pacer *pacer = &show->viewer.pacer;
    pacer->owed += seconds * session_speed(&online->session);
    if (devices) desk_follow_mouse(&show->desk, devices, seconds);
    while (online_confirm(online, &show->play) && pacer_take_tick(pacer)) {
        Input hands[MAX_SEATS];
        Frame frame;
        Events events;
        read_inputs(show, devices, hands);
        online_predict(online, &show->play, hands, &frame, &events);
        present(show, &frame, &events, devices, audio);
    }
    pacer->owed = lesser(pacer->owed, LONGEST_ARREARS);
}

void show_list_labels(const Show *show, SeatLabels labels[MAX_SEATS])
{
    const Play *play = &show->play;
    seating_list_labels(&show->couch, &play->line_up, labels);
    for (int seat = 0; seat < play->line_up.seat_count; seat++) {
        labels[seat].look = play->now.seats[seat].look;
        if (!labels[seat].human || line_up_is_online(&play->line_up))
            SDL_strlcpy(labels[seat].name, play->billing.seats[seat].name, MAX_LABEL);
    }
}

void show_draw_hud(const Show *show, bool legend, DrawList *list)
{
    SeatLabels labels[MAX_SEATS];
    show_list_labels(show, labels);
    const Pointer pointer = show->couch.devices ? show->couch.devices->pointer : (Pointer){.held = false};
    viewer_draw_hud(&show->viewer, (Hud){.labels = labels, legend, .record = show->record, pointer.x, pointer.y}, list);
    if (show->couch.devices && devices_show_pointer(show->couch.devices)) match_buttons_draw(list, pointer);
}
