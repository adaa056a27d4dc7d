#include "app/show.h"

#include <string.h>

static const double GOOD_CONTACT = 0.6;                         /* the least power that earns hit-stop */
static const double SHORTEST_STOP = 0.03, LONGEST_STOP = 0.075; /* seconds */
static const double STICK_TURNING = 2;                          /* of the orbit camera, in rad/s */

void show_begin(Show *show, Couch couch, Angle angle)
{
    /* The camera glides from where it was, unless that was another game. */
    const bool same_venue = show->stage.settled && show->frame.game == show->play.now.game;
    stage_reset(&show->stage, angle);
    show->stage.camera_is_placed = same_venue;
    show->stage.viewing.inset = layout_usual_inset(show->play.now.game);
    show->couch = couch;
    show->speed = 1;
    show->interrupted = false;
    show->pacer = (Pacer){0};
    show->desk = (Desk){.count = 0};

    show->frame = show->play.now;
    memset(show->held_poses, 0, sizeof show->held_poses);
}

void show_start_display(Show *show, GameKind game, Couch couch, uint64_t seed, Angle angle, double head_start)
{
    const LineUp line_up = line_up_for_display(game);
    play_start(&show->play, &line_up, couch.settings, seed, NULL);
    for (int tick = 0; tick < TICKS(head_start); tick++)
        play_tick(&show->play, NULL);
    show_begin(show, couch, angle);
}

static double aspect_of(const Show *show)
{
    return show->size.height > 0 ? (double)show->size.width / show->size.height : 1;
}

/* Directions follow where the camera is going, so they do not swing round while it glides. */
static void read_inputs(Show *show, Devices *devices, Input inputs[MAX_SEATS])
{
    Pane panes[MAX_PANES];
    const int count = layout_panes(&show->play.now, show->stage.viewing, aspect_of(show), panes);
    const Cockpit cockpit = {&show->play.line_up, &show->couch,          &show->play.now, panes, count,
                             aspect_of(show),     desk_take(&show->desk)};
    for (int seat = 0; seat < show->play.line_up.seat_count; seat++) {
        if (show->play.line_up.seats[seat] == LEVEL_HUMAN) inputs[seat] = steering_input(&cockpit, seat);
        if (show->interrupted) inputs[seat].buttons |= BUTTON_CANCEL;
    }
    show->interrupted = false;
    devices_forget_taps(devices);
}

/* Stopping the whole game would spoil a move that another human is timing. */
static bool another_is_timing(const Play *play, int striker)
{
    for (int seat = 0; seat < play->now.seat_count; seat++) {
        const SeatView *view = &play->now.seats[seat];
        if (seat != striker && view->human && (view->player.meter.visible || play->line_up.ball_count > 1)) return true;
    }
    return false;
}

static void feel_strike(Show *show, const Event *event, const Devices *devices)
{
    const Play *play = &show->play;
    const DeviceSet hands = seating_devices(&show->couch, &play->line_up, event->seat);
    if (hands && devices) devices_rumble(devices, devices_latest(devices, hands), lerp(0.25, 0.9, event->power), 0.09);
    if (event->power < GOOD_CONTACT) return;

    const double stop = lerp(SHORTEST_STOP, LONGEST_STOP, ramp(event->power, GOOD_CONTACT, 1));
    if (hands && !another_is_timing(play, event->seat))
        pacer_hold(&show->pacer, stop);
    else
        show->held_poses[event->seat] = (HeldPose){play->now.time + stop, play->now.seats[event->seat].player};
}

int show_advance(Show *show, double seconds, int max_ticks, Devices *devices, Audio *audio)
{
    Play *play = &show->play;
    pacer_add(&show->pacer, seconds * show->speed);
    show->stage.effects.calm = 1 - settings_share(show->couch.settings, SETTING_FLASHES);
    if (devices) desk_follow_mouse(&show->desk, devices, seconds);
    int ticks = 0;
    for (; ticks < max_ticks && pacer_take_tick(&show->pacer); ticks++) {
        Input inputs[MAX_SEATS] = {{0}};
        if (devices) read_inputs(show, devices, inputs);
        play_tick(play, inputs);

        effects_tick(&show->stage.effects, &play->now, &play->events);
        audio_play_events(audio, &play->events, &play->now,
                          (Listener){camera_ear(&show->stage.panes[0].camera, aspect_of(show)),
                                     camera_right(&show->stage.panes[0].camera)});
        for (const Event *event = play->events.items; event < play->events.items + play->events.count; event++) {
            const bool struck =
                event->kind == EVENT_CONTACT && (event->surface == SURFACE_RACKET || event->surface == SURFACE_PADDLE);
            const bool floored = event->kind == EVENT_KNOCK_DOWN && event->seat != NO_SEAT;
            if (struck || floored || event->kind == EVENT_SHOT) feel_strike(show, event, devices);
        }
    }

    const Tilt look = devices && play->now.game != GAME_OPEN ? devices_read(devices, ALL_PADS).look : (Tilt){0, 0};
    show_turn_orbit(show, look.x * STICK_TURNING * seconds, -look.y * STICK_TURNING * seconds);
    return ticks;
}

void show_compose(Show *show, Size size, double shake, double seconds)
{
    show->size = size;
    show->frame = frame_blend(&show->play.before, &show->play.now, pacer_share(&show->pacer));
    for (int seat = 0; seat < show->frame.seat_count; seat++) {
        const HeldPose *held = &show->held_poses[seat];
        PlayerView *player = &show->frame.seats[seat].player;
        if (show->frame.time >= held->until) continue;
        player->action = held->player.action;
        player->phase = held->player.phase;
    }

    stage_advance(&show->stage, &show->frame, aspect_of(show), seconds);
    for (int i = 0; i < show->stage.pane_count; i++) {
        Pane *pane = &show->panes[i];
        *pane = show->stage.panes[i];
        pane->camera = stage_shake(&show->stage, pane->camera, show->frame.time, pane->minor ? 0 : shake);
    }
}

void show_next_angle(Show *show)
{
    show->stage.viewing.angle = (show->stage.viewing.angle + 1) % PLAYER_ANGLES;
}

void show_next_inset(Show *show)
{
    show->stage.viewing.inset = (show->stage.viewing.inset + 1) % (layout_inset_count(show->frame.game) + 1);
}

void show_turn_orbit(Show *show, double yaw, double pitch)
{
    if (show->stage.viewing.angle == ANGLE_ORBIT)
        show->stage.viewing.orbit = orbit_turned(show->stage.viewing.orbit, yaw, pitch);
}

void show_list_labels(const Show *show, SeatLabels labels[MAX_SEATS])
{
    seating_list_labels(&show->couch, &show->play.line_up, labels);
    for (int seat = 0; seat < show->frame.seat_count; seat++) {
        labels[seat].look = show->frame.seats[seat].look;
        const Style style = show->play.bots[seat].wits.style;
        if (show->frame.game != GAME_SQUASH_MATCH || show->frame.seats[seat].human || style == STYLE_ANY) continue;
        char *cpu = strrchr(labels[seat].name, ' ');
        if (cpu) snprintf(cpu, (size_t)(labels[seat].name + MAX_LABEL - cpu), " %s", STYLE_NAMES[style]);
    }
}

static Vec3 project(const void *context, Vec3 point)
{
    const Show *show = context;
    return pane_project(&show->stage.panes[0], aspect_of(show), point);
}

void show_draw_pane_edges(const Show *show, DrawList *list)
{
    if (show->stage.pane_count == 1) return;
    const Rect area = show->panes[1].area;
    const Rect edge = {area.x * list->width - 2, area.y * list->height - 2, area.width * list->width + 4,
                       area.height * list->height + 4};
    draw_outline(list, edge, 4, 2, HEX(0xd5dbee));
    const int inset = show->stage.viewing.inset;
    if (show->panes[1].minor && inset != NO_INSET)
        draw_text(list, edge.x + 10, edge.y + 14, (TextStyle){9, COLOUR_WHITE, .shadowed = true}, "%s",
                  layout_inset_name(show->frame.game, inset));
}

void show_draw_hud(const Show *show, bool legend, DrawList *list)
{
    SeatLabels labels[MAX_SEATS];
    show_list_labels(show, labels);
    const Pointer pointer = show->couch.devices ? show->couch.devices->pointer : (Pointer){.held = false};
    hud_draw(list, &(Hud){&show->frame, labels, legend, project, show, show->record, pointer.x, pointer.y});
}

Shot show_shot(const Show *show, Picture picture, const DrawList *overlay)
{
    return (Shot){show->size.width, show->size.height,      picture,           &show->frame, &show->stage,
                  show->panes,      show->stage.pane_count, .overlay = overlay};
}
