#include "app/play/live_match.h"
#include "app/input/actions.h"

#include <string.h>

static const double GOOD_CONTACT = 0.6;                         /* the least power that earns hit-stop */
static const double SHORTEST_STOP = 0.03, LONGEST_STOP = 0.075; /* seconds */

void live_match_begin(LiveMatch *live, LocalPlayers players, Angle angle)
{
    viewer_begin(&live->viewer, &live->play.now, angle);
    instant_replay_reset(&live->instant_replay, &live->play);
    live->players = players;
    live->speed = 1;
    memset(live->held, 0, sizeof live->held);
    live->interrupted = false;
    live->commands = (CommandQueue){.count = 0};
}

void live_match_start_display(LiveMatch *live, GameId game, LocalPlayers players, uint64_t seed, Angle angle,
                              double head_start)
{
    const LineUp line_up = line_up_for_display(game);
    play_start(&live->play, &line_up, players.settings, seed, NULL);
    for (int tick = 0; tick < TICKS(head_start); tick++)
        play_tick(&live->play, NULL);
    live_match_begin(live, players, angle);
}

/* The mouse is the first human's, from when it moves until they use something else. */
static void read_mouse(const LiveMatch *live, InputContext *context)
{
    const LineUp *line_up = &live->play.line_up;
    const Devices *devices = live->players.devices;
    const Pointer pointer = devices->pointer;
    const int latest =
        devices_latest(devices, party_devices(live->players.party, devices, line_up->players[context->seat]));
    context->mouse.x = pointer.x;
    context->mouse.y = pointer.y;
    context->mouse.has_moved = pointer.last_used > 0;
    context->mouse.is_down = pointer.held || pointer.tapped;
    context->mouse.is_in_hand = pointer.last_used > devices->all[latest].last_used;
    for (int earlier = 0; earlier < context->seat; earlier++)
        context->mouse.is_in_hand &= line_up->seats[earlier] != LEVEL_HUMAN;
}

static Input read_seat(const LiveMatch *live, InputContext context)
{
    const LocalPlayers players = live->players;
    const GameId game = live->play.line_up.game;
    const GameControls *controls = game_view(game)->controls;
    const int player = live->play.line_up.players[context.seat];
    context.pane = &context.panes[layout_pane_of_seat(context.panes, context.pane_count, context.seat)];
    settings_sport_options(players.settings, game_sport(game), context.options);
    settings_player_options(players.settings, game_sport(game), player, context.player_options);
    actions_read(players, controls->map, player, context.actions);
    read_mouse(live, &context);

    /* For a player who taps, A is held for them while the meter shows, until they press it again. */
    const bool taps = settings_whole(players.settings, setting_of_player(player, PLAYER_TAPS));
    if (taps && controls->map == &DEFAULT_ACTIONS && context.frame->seats[context.seat].player.meter.visible)
        context.actions[INPUT_A] =
            !devices_was_tapped(players.devices, party_devices(players.party, players.devices, player), INPUT_A);

    Input input = controls->read(&context);
    if (context.command.id == 0) return input;
    input.command = (uint8_t)context.command.id;
    input.value = (int16_t)context.command.value;
    return input;
}

/* A fresh press or push of the stick ends the director's cut. */
static void skip_on_press(LiveMatch *live, int seat, Input input)
{
    enum { STEERING = 0x80 };
    const uint8_t held = input.buttons | (input.move[0] || input.move[1] || input.move[2] ? STEERING : 0);
    if (held & ~live->held[seat]) director_skip(&live->viewer.scene_state.director, &live->viewer.now);
    live->held[seat] = held;
}

/* Directions follow where the camera is going, so they do not swing round while it glides. With no devices the players
 * are away in a menu, which online does not stop the match. */
void live_match_read_inputs(LiveMatch *live, Devices *devices, Input inputs[MAX_SEATS])
{
    const Viewer *viewer = &live->viewer;
    const uint8_t cancel = live->interrupted ? BUTTON_CANCEL : 0;
    live->interrupted = false;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        inputs[seat] = (Input){.buttons = cancel};
    if (!devices) return;

    Pane panes[MAX_PANES];
    InputContext context = {.frame = &viewer->now,
                            .command = command_queue_take(&live->commands),
                            .panes = panes,
                            .aspect = viewer_aspect(viewer)};
    context.pane_count = layout_panes(context.frame, viewer->scene_state.viewing, context.aspect, panes);
    for (; context.seat < live->play.line_up.seat_count; context.seat++) {
        if (live->play.line_up.seats[context.seat] != LEVEL_HUMAN) continue;
        inputs[context.seat] = read_seat(live, context);
        skip_on_press(live, context.seat, inputs[context.seat]);
        inputs[context.seat].buttons |= cancel;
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

static void give_strike_feedback(LiveMatch *live, const Event *event, const Devices *devices)
{
    Viewer *viewer = &live->viewer;
    const bool human = live->play.line_up.seats[event->seat] == LEVEL_HUMAN;
    const double power = event->kind == EVENT_SIGNATURE ? 1 : event->power;
    if (human && devices) {
        const DeviceSet own = party_devices(live->players.party, devices, live->play.line_up.players[event->seat]);
        devices_rumble(devices, devices_latest(devices, own), lerp(0.25, 0.9, power), 0.09);
    }
    if (power < GOOD_CONTACT || settings_share(live->players.settings, SETTING_SHAKE) == 0) return;

    const double stop = lerp(SHORTEST_STOP, LONGEST_STOP, ramp(power, GOOD_CONTACT, 1));
    if (human && may_stop_for(live, event->seat))
        pacer_hold(&viewer->pacer, stop);
    else if (event->kind != EVENT_SIGNATURE)
        viewer->held_poses[event->seat] = (HeldPose){viewer->now.time + stop, viewer->now.seats[event->seat].player};
}

void live_match_present(LiveMatch *live, const Frame *frame, const Events *events, const Devices *devices, Audio *audio)
{
    viewer_take(&live->viewer, frame, events, audio);
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        const bool is_strike = event_is_hit(event) || sport_event_type(game_sport(frame->game), event->kind)->is_strike;
        if ((is_strike || event->kind == EVENT_SIGNATURE) && event->seat != NO_SEAT)
            give_strike_feedback(live, event, devices);
    }
}

int live_match_advance(LiveMatch *live, double seconds, int max_ticks, Devices *devices, Audio *audio)
{
    Play *play = &live->play;
    pacer_add(&live->viewer.pacer, seconds * live->speed);
    if (devices) command_queue_follow_mouse(&live->commands, devices->pointer, seconds);
    int ticks = 0;
    for (; ticks < max_ticks && pacer_take_tick(&live->viewer.pacer); ticks++) {
        Input inputs[MAX_SEATS];

        live_match_read_inputs(live, devices, inputs);
        play_tick(play, inputs);
        instant_replay_note(&live->instant_replay, play);

        live_match_present(live, &play->now, &play->events, devices, audio);
    }
    return ticks;
}

void live_match_list_labels(const LiveMatch *live, SeatLabels labels[MAX_SEATS])
{
    const Play *play = &live->play;
    seat_list_labels(live->players, &play->line_up, labels);
    for (int seat = 0; seat < play->line_up.seat_count; seat++) {
        labels[seat].look = play->now.seats[seat].look;
        labels[seat].signature = play->now.has_signatures ? signature_label(play->now.game, labels[seat].look) : NULL;
        if (!labels[seat].human || line_up_is_online(&play->line_up))
            text_format(labels[seat].name, MAX_LABEL, "%s", play->match_info.seats[seat].name);
    }
}

void live_match_draw_hud(const LiveMatch *live, bool legend, DrawList *list)
{
    SeatLabels labels[MAX_SEATS];
    live_match_list_labels(live, labels);
    const Pointer pointer = live->players.devices ? live->players.devices->pointer : (Pointer){.held = false};
    viewer_draw_hud(
        &live->viewer,
        (Hud){
            .labels = labels, .legend = legend, .record = live->record, .pointer_x = pointer.x, .pointer_y = pointer.y},
        list);
}
