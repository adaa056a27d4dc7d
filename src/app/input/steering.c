#include "app/input/steering.h"

#include "app/input/open_settings.h"

static DeviceSet devices_of(const Cockpit *cockpit, int seat)
{
    return seating_devices(cockpit->couch, cockpit->line_up, seat);
}

static bool is_first_human(const LineUp *line_up, int seat)
{
    for (int earlier = 0; earlier < seat; earlier++)
        if (line_up->seats[earlier] == LEVEL_HUMAN) return false;
    return true;
}

/* Where the line through the pointer meets a plane. */
static Vec3 pointed_at(const Cockpit *cockpit, const Pane *pane, Vec3 on_plane, Vec3 normal)
{
    const Vec3 eye = pane->camera.eye, ray = pane_ray(pane, cockpit->aspect, cockpit->couch->devices->pointer.x,
                                                      cockpit->couch->devices->pointer.y);
    const double gap = v3_dot(v3_sub(on_plane, eye), normal);
    return v3_add_scaled(eye, ray, fabs(gap) / greater(v3_dot(ray, normal) * sign_of(gap), 0.02));
}

/* The mouse is the first human's, from when it moves until they use something else. Its button is A. */
static Input tunnel_input(const Cockpit *cockpit, const Pane *pane, int seat, Hands hands)
{
    const Vec3 right = camera_right(&pane->camera);
    Input input = input_moving(v3_limit(v3(sign_of(right.x) * hands.move.x, hands.move.y, 0), 1), hands.buttons);
    if (!is_first_human(cockpit->line_up, seat) ||
        !devices_prefer_pointer(cockpit->couch->devices, devices_of(cockpit, seat)))
        return input;
    const Pointer *pointer = &cockpit->couch->devices->pointer;
    if (pointer->held || pointer->tapped) input.buttons |= BUTTON_A;
    const Vec3 target = pointed_at(cockpit, pane, v3_scale(table_side(seat), TUNNEL_HALF_Z), V3_Z);
    return input_pointing(input, target.x, target.y);
}

static Vec3 across_the_floor(const Pane *pane, Tilt tilt)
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
static Input classic_input(const Cockpit *cockpit, int seat)
{
    enum { SPEED_A_TICK = 12, TICKS_A_ZOOM = 4 };
    const Hands pad = devices_read(cockpit->couch->devices, devices_of(cockpit, seat) & ALL_PADS);
    const Pane *pane = &cockpit->panes[cockpit->frame->shootout.camera_chosen && cockpit->pane_count > 1];
    Input input = input_moving(across_the_floor(pane, pad.move), pad.buttons);
    input.turn[0] = input_axis(pad.look.y);
    input.turn[1] = input_axis(pad.look.x);
    if (cockpit->order.order != ORDER_NONE) return with_order(input, cockpit->order);
    if (pad.triggers != 0)
        return with_order(input, (PanelPress){ORDER_ADD_SPEED, (int)round(pad.triggers * SPEED_A_TICK), true});
    const bool zooms = pad.shoulders != 0 && TICKS(cockpit->frame->time) % TICKS_A_ZOOM == 0;
    return with_order(input, (PanelPress){zooms ? ORDER_ZOOM_IN : ORDER_NONE, (int)pad.shoulders, true});
}

static double key_axis(const Couch *couch, SettingId plus, SettingId minus)
{
    return devices_key_is_down(couch->devices, settings_key(couch->settings, plus)) -
           devices_key_is_down(couch->devices, settings_key(couch->settings, minus));
}

/* The shot comes as an order, so that it keeps its place among the others. */
static Input practice_input(const Cockpit *cockpit, int seat)
{
    const Couch *couch = cockpit->couch;
    const Hands pad = devices_read(couch->devices, devices_of(cockpit, seat) & ALL_PADS);
    const Tilt roll = {pad.move.x + key_axis(couch, PRACTICE_ROLL + CONTROL_RIGHT, PRACTICE_ROLL + CONTROL_LEFT),
                       pad.move.y + key_axis(couch, PRACTICE_ROLL + CONTROL_UP, PRACTICE_ROLL + CONTROL_DOWN)};
    const Vec3 heading = v3_heading(cockpit->panes[0].camera.yaw);
    Input input =
        input_moving(across_the_floor(cockpit->panes, roll), cockpit->order.order == ORDER_SHOOT ? BUTTON_A : 0);
    input.turn[0] = input_axis(pad.triggers + key_axis(couch, PRACTICE_MORE_POWER, PRACTICE_LESS_POWER));
    input.turn[1] = input_axis(pad.shoulders + key_axis(couch, PRACTICE_MORE_SPIN, PRACTICE_LESS_SPIN));
    return with_order(input_pointing(input, 30 * heading.x, 30 * heading.z), cockpit->order);
}

/* A lone human has the keys of the first two rackets as well as their own. */
static bool has_racket_keys(const Cockpit *cockpit, int seat, int racket)
{
    return racket == cockpit->line_up->players[seat] ||
           (racket < 2 && line_up_count(cockpit->line_up, LEVEL_HUMAN) == 1);
}

static double racket_axis(const Cockpit *cockpit, int seat, PlayerSetting plus)
{
    double sum = 0;
    for (int racket = 0; racket < MAX_SEATS; racket++)
        if (has_racket_keys(cockpit, seat, racket))
            sum += open_settings_axis(cockpit->couch->settings, cockpit->couch->devices, racket, plus);
    return sum;
}

static Input racket_input(const Cockpit *cockpit, const Pane *pane, int seat)
{
    const Hands hands = devices_read(cockpit->couch->devices, devices_of(cockpit, seat) & ALL_PADS);
    const Tilt arrows = has_racket_keys(cockpit, seat, 1)
                            ? open_settings_arrows(cockpit->couch->settings, cockpit->couch->devices)
                            : (Tilt){0, 0};
    const Tilt tilt = {hands.move.x + arrows.x - racket_axis(cockpit, seat, RACKET_LEFT),
                       hands.move.y + arrows.y + racket_axis(cockpit, seat, RACKET_FORWARD)};
    Input input = input_moving(
        v3_at_height(across_the_floor(pane, tilt), hands.triggers + racket_axis(cockpit, seat, RACKET_UP)), 0);
    input.turn[0] = input_axis(hands.look.y + racket_axis(cockpit, seat, RACKET_TIP_UP));
    input.turn[1] = input_axis(-hands.look.x + racket_axis(cockpit, seat, RACKET_TURN_LEFT));
    if (settings_whole(cockpit->couch->settings, SETTING_MOUSE) != seat + 1 ||
        cockpit->couch->devices->pointer.last_used == 0)
        return input;
    const Vec3 target = pointed_at(cockpit, pane, V3_ZERO, V3_UP);
    return input_pointing(input, target.x, target.z);
}

/* For a player who taps, A is held for them while the meter shows, until they press it again. */
static uint8_t buttons_of(const Cockpit *cockpit, int seat, Hands hands)
{
    const bool taps =
        settings_whole(cockpit->couch->settings, setting_of_player(cockpit->line_up->players[seat], PLAYER_TAPS));
    if (!taps || !cockpit->frame->seats[seat].player.meter.visible) return hands.buttons;
    return (uint8_t)((hands.buttons & ~BUTTON_A) | (~hands.taps & BUTTON_A));
}

/* Automatic turbo leaves enough in the meter for an attack, and does not start again until it has some to spend. */
static uint8_t turbo_of(const Cockpit *cockpit, int seat)
{
    const CaverView *caver = &cockpit->frame->caveman.cavers[seat];
    const bool automatic =
        settings_whole(cockpit->couch->settings, setting_of_player(cockpit->line_up->players[seat], PLAYER_AUTO_TURBO));
    return automatic && caver->turbo > (caver->sprinting ? 0.32 : 0.7) ? BUTTON_D : 0;
}

Input steering_input(const Cockpit *cockpit, int seat)
{
    const Hands hands = devices_read(cockpit->couch->devices, devices_of(cockpit, seat));
    const Pane *pane = &cockpit->panes[layout_pane_of_seat(cockpit->panes, cockpit->pane_count, seat)];
    switch (cockpit->line_up->game) {
    case GAME_CLASSIC: return classic_input(cockpit, seat);
    case GAME_PRACTICE: return practice_input(cockpit, seat);
    case GAME_OPEN: return racket_input(cockpit, pane, seat);
    case GAME_CAVEMAN:
    case GAME_LADDER:
        return input_moving(across_the_floor(pane, hands.move),
                            buttons_of(cockpit, seat, hands) | turbo_of(cockpit, seat));
    case GAME_TUNNEL: return tunnel_input(cockpit, pane, seat, hands);
    default: return input_moving(across_the_floor(pane, hands.move), buttons_of(cockpit, seat, hands));
    }
}
