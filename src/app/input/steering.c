#include "app/input/steering.h"

#include "app/input/open_settings.h"
#include "sports/interim.h"

static DeviceSet devices_of(const InputContext *input_context, int seat)
{
    return seating_devices(input_context->local_players, input_context->line_up, seat);
}

static bool is_first_human(const LineUp *line_up, int seat)
{
    for (int earlier = 0; earlier < seat; earlier++)
        if (line_up->seats[earlier] == LEVEL_HUMAN) return false;
    return true;
}

/* Where the line through the pointer meets a plane. */
static Vec3 pointed_at(const InputContext *input_context, const Pane *pane, Vec3 on_plane, Vec3 normal)
{
    const Vec3 eye = pane->camera.eye,
               ray = pane_ray(pane, input_context->aspect, input_context->local_players->devices->pointer.x,
                              input_context->local_players->devices->pointer.y);
    const double gap = v3_dot(v3_sub(on_plane, eye), normal);
    return v3_add_scaled(eye, ray, fabs(gap) / max(v3_dot(ray, normal) * sign_of(gap), 0.02));
}

/* The mouse is the first human's, from when it moves until they use something else. Its button is A. */
static Input tunnel_input(const InputContext *input_context, const Pane *pane, int seat, InputState hands)
{
    const Vec3 right = camera_right(&pane->camera);
    Input input = input_moving(v3_limit(v3(sign_of(right.x) * hands.move.x, hands.move.y, 0), 1), hands.buttons);
    if (!is_first_human(input_context->line_up, seat) ||
        !devices_prefer_pointer(input_context->local_players->devices, devices_of(input_context, seat)))
        return input;
    const Pointer *pointer = &input_context->local_players->devices->pointer;
    if (pointer->held || pointer->tapped) input.buttons |= BUTTON_A;
    const Vec3 target = pointed_at(input_context, pane, v3_scale(table_side(seat), TUNNEL_HALF_Z), V3_Z);
    return input_pointing(input, target.x, target.y);
}

static Vec3 across_the_floor(const Pane *pane, Stick tilt)
{
    return v3_limit(v3_add_scaled(v3_scale(camera_right(&pane->camera), tilt.x), v3_heading(pane->camera.yaw), tilt.y),
                    1);
}

static Input with_order(Input input, PanelPress order)
{
    input.command = (uint8_t)order.order;
    input.value = (int16_t)order.value;
    return input;
}

/* The keyboard gives only orders here, for whoever has the turn. */
static Input classic_input(const InputContext *input_context, int seat)
{
    enum { SPEED_A_TICK = 12, TICKS_A_ZOOM = 4 };
    const InputState pad =
        devices_read(input_context->local_players->devices, devices_of(input_context, seat) & ALL_PADS);
    const Pane *pane =
        &input_context->panes[any_shootout(input_context->frame)->camera_chosen && input_context->pane_count > 1];
    Input input = input_moving(across_the_floor(pane, pad.move), pad.buttons);
    input.turn[0] = input_axis(pad.look.y);
    input.turn[1] = input_axis(pad.look.x);
    if (input_context->order.order != ORDER_NONE) return with_order(input, input_context->order);
    if (pad.triggers != 0)
        return with_order(input, (PanelPress){ORDER_ADD_SPEED, (int)round(pad.triggers * SPEED_A_TICK), true});
    const bool zooms = pad.shoulders != 0 && TICKS(input_context->frame->time) % TICKS_A_ZOOM == 0;
    return with_order(input, (PanelPress){zooms ? ORDER_ZOOM_IN : ORDER_NONE, (int)pad.shoulders, true});
}

static double key_axis(const LocalPlayers *local_players, SettingId plus, SettingId minus)
{
    return devices_key_is_down(local_players->devices, settings_key(local_players->settings, plus)) -
           devices_key_is_down(local_players->devices, settings_key(local_players->settings, minus));
}

/* The shot comes as an order, so that it keeps its place among the others. */
static Input practice_input(const InputContext *input_context, int seat)
{
    const LocalPlayers *local_players = input_context->local_players;
    const InputState pad = devices_read(local_players->devices, devices_of(input_context, seat) & ALL_PADS);
    const Stick roll = {pad.move.x +
                            key_axis(local_players, PRACTICE_ROLL + CONTROL_RIGHT, PRACTICE_ROLL + CONTROL_LEFT),
                        pad.move.y + key_axis(local_players, PRACTICE_ROLL + CONTROL_UP, PRACTICE_ROLL + CONTROL_DOWN)};
    const Vec3 heading = v3_heading(input_context->panes[0].camera.yaw);
    Input input = input_moving(across_the_floor(input_context->panes, roll),
                               input_context->order.order == ORDER_SHOOT ? BUTTON_A : 0);
    input.turn[0] = input_axis(pad.triggers + key_axis(local_players, PRACTICE_MORE_POWER, PRACTICE_LESS_POWER));
    input.turn[1] = input_axis(pad.shoulders + key_axis(local_players, PRACTICE_MORE_SPIN, PRACTICE_LESS_SPIN));
    return with_order(input_pointing(input, 30 * heading.x, 30 * heading.z), input_context->order);
}

/* A lone human has the keys of the first two rackets as well as their own. */
static bool has_racket_keys(const InputContext *input_context, int seat, int racket)
{
    return racket == input_context->line_up->players[seat] ||
           (racket < 2 && line_up_count(input_context->line_up, LEVEL_HUMAN) == 1);
}

static double racket_axis(const InputContext *input_context, int seat, PlayerSetting plus)
{
    double sum = 0;
    for (int racket = 0; racket < MAX_SEATS; racket++)
        if (has_racket_keys(input_context, seat, racket))
            sum += open_settings_axis(input_context->local_players->settings, input_context->local_players->devices,
                                      racket, plus);
    return sum;
}

static Input racket_input(const InputContext *input_context, const Pane *pane, int seat)
{
    const InputState hands =
        devices_read(input_context->local_players->devices, devices_of(input_context, seat) & ALL_PADS);
    const Stick arrows =
        has_racket_keys(input_context, seat, 1)
            ? open_settings_arrows(input_context->local_players->settings, input_context->local_players->devices)
            : (Stick){0, 0};
    const Stick tilt = {hands.move.x + arrows.x - racket_axis(input_context, seat, RACKET_LEFT),
                        hands.move.y + arrows.y + racket_axis(input_context, seat, RACKET_FORWARD)};
    Input input = input_moving(
        v3_at_height(across_the_floor(pane, tilt), hands.triggers + racket_axis(input_context, seat, RACKET_UP)), 0);
    input.turn[0] = input_axis(hands.look.y + racket_axis(input_context, seat, RACKET_TIP_UP));
    input.turn[1] = input_axis(-hands.look.x + racket_axis(input_context, seat, RACKET_TURN_LEFT));
    if (settings_whole(input_context->local_players->settings, SETTING_MOUSE) != seat + 1 ||
        input_context->local_players->devices->pointer.last_used == 0)
        return input;
    const Vec3 target = pointed_at(input_context, pane, V3_ZERO, V3_UP);
    return input_pointing(input, target.x, target.z);
}

/* For a player who taps, A is held for them while the meter shows, until they press it again. */
static uint8_t buttons_of(const InputContext *input_context, int seat, InputState hands)
{
    const bool taps = settings_whole(input_context->local_players->settings,
                                     setting_of_player(input_context->line_up->players[seat], PLAYER_TAPS));
    if (!taps || !input_context->frame->seats[seat].player.meter.visible) return hands.buttons;
    return (uint8_t)((hands.buttons & ~BUTTON_A) | (~hands.taps & BUTTON_A));
}

/* Automatic turbo leaves enough in the meter for an attack, and does not start again until it has some to spend. */
static uint8_t turbo_of(const InputContext *input_context, int seat)
{
    const CavemanSeat *caveman = &any_caveman(input_context->frame)->cavemen[seat];
    const bool automatic = settings_whole(input_context->local_players->settings,
                                          setting_of_player(input_context->line_up->players[seat], PLAYER_AUTO_TURBO));
    return automatic && caveman->turbo > (caveman->sprinting ? 0.32 : 0.7) ? BUTTON_D : 0;
}

Input steering_input(const InputContext *input_context, int seat)
{
    const InputState hands = devices_read(input_context->local_players->devices, devices_of(input_context, seat));
    const Pane *pane =
        &input_context->panes[layout_pane_of_seat(input_context->panes, input_context->pane_count, seat)];
    switch (input_context->line_up->game) {
    case GAME_CLASSIC: return classic_input(input_context, seat);
    case GAME_PRACTICE: return practice_input(input_context, seat);
    case GAME_OPEN: return racket_input(input_context, pane, seat);
    case GAME_CAVEMAN:
    case GAME_LADDER:
        return input_moving(across_the_floor(pane, hands.move),
                            buttons_of(input_context, seat, hands) | turbo_of(input_context, seat));
    case GAME_TUNNEL: return tunnel_input(input_context, pane, seat, hands);
    default: return input_moving(across_the_floor(pane, hands.move), buttons_of(input_context, seat, hands));
    }
}
