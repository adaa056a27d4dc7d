/* This file is the format. Saved replays depend on each field's place and unit, and on the numbers of every enum that
 * it names: add a field only at the end of its group, and a name only at the end of its enum. */
#include "engine/replay/view_track.h"

#include <assert.h>
#include <limits.h>

/* Each group's first channel, and the channels that each of its members may take. */
enum {
    MATCH_AT = 0,
    SEATS_AT = 32,
    SEAT_ROOM = 96,
    BALLS_AT = 416,
    BALL_ROOM = 32,
    MARKERS_AT = 928,
    MARKER_ROOM = 12,
    SQUASH_AT = 1120,
    CAVEMAN_AT = 1168,
    PROPS_AT = 1184,
    PROP_ROOM = 12,
    SHOOTOUT_AT = 1312,
    RACKS_AT = 1360,
    RACK_ROOM = 16,
    ARC_AT = 1472,
    CHART_AT = 1664,
};

static const double MILLIMETRE = 0.001, THOUSANDTH = 0.001, HUNDREDTH = 0.01, TICK = 1.0 / 120;
static const double FAR = 1000, FAST = 1000, LONG = 1e6; /* m, m/s and s */
enum { MANY = 100000000 };

static void go_to(Walk *walk, int channel)
{
    assert(channel >= walk->next);
    walk->next = channel;
}

static void walk_place(Walk *walk, Vec3 *place)
{
    walk_vec3(walk, place, MILLIMETRE, FAR);
}

static void walk_share(Walk *walk, double *share)
{
    walk_real(walk, share, THOUSANDTH, 0, 1);
}

static void walk_count(Walk *walk, int *count)
{
    WALK_INT(walk, *count, 0, MANY);
}

static void walk_seat_or_none(Walk *walk, int *seat, const Frame *frame)
{
    WALK_INT(walk, *seat, NO_SEAT, frame->seat_count - 1);
}

static void walk_match(Walk *walk, Frame *frame)
{
    WALK_INT(walk, frame->phase, 0, PHASE_OVER);
    walk_real(walk, &frame->phase_seconds, TICK, 0, LONG);
    walk_real(walk, &frame->clock, TICK, 0, LONG);
    WALK_INT(walk, frame->turn, frame->game == GAME_CLASSIC ? 0 : NO_SEAT, frame->seat_count - 1);
    walk_seat_or_none(walk, &frame->winner, frame);
    walk_seat_or_none(walk, &frame->game_point, frame);
    walk_count(walk, &frame->rally);
    walk_count(walk, &frame->best_rally);
    WALK_INT(walk, frame->target, 0, 21);
    WALK_BOOL(walk, frame->counts_lives);
    WALK_BOOL(walk, frame->ranked);
    WALK_INT(walk, frame->marker_count, 0, MAX_MARKERS);
}

static void walk_player(Walk *walk, PlayerView *player)
{
    walk_place(walk, &player->position);
    walk_vec3(walk, &player->velocity, 2 * HUNDREDTH, FAST);
    walk_vec3(walk, &player->facing, HUNDREDTH, 1);
    walk_real(walk, &player->stride, 5 * MILLIMETRE, 0, 100 * LONG);
    walk_real(walk, &player->phase, 5 * THOUSANDTH, -LONG, LONG);
    walk_place(walk, &player->focus);
    walk_share(walk, &player->meter.fill);
    walk_share(walk, &player->meter.sweet_from);
    WALK_BOOL(walk, player->meter.visible);
    WALK_INT(walk, player->action, 0, ACTION_DOWN);
    WALK_ENUM(walk, player->style, DUNK_COUNT);
    walk_real(walk, &player->ground, MILLIMETRE, -FAR, FAR);
    WALK_BOOL(walk, player->visible);
    WALK_INT(walk, player->cut, INT_MIN, INT_MAX);
}

static void walk_bats(Walk *walk, PaddleView *paddle, RacketView *racket)
{
    walk_place(walk, &paddle->position);
    walk_share(walk, &paddle->charge);
    walk_vec3(walk, &paddle->half_size, MILLIMETRE, 10);
    WALK_BOOL(walk, paddle->visible);
    WALK_BOOL(walk, paddle->bumper);
    WALK_BOOL(walk, paddle->shielded);
    WALK_BOOL(walk, paddle->curves);
    walk_place(walk, &racket->position);
    walk_vec3(walk, &racket->facing, THOUSANDTH, 1);
    walk_real(walk, &racket->radius, MILLIMETRE, 0, 1);
    WALK_BOOL(walk, racket->visible);
}

static void walk_call(Walk *walk, Call *call)
{
    const int kinds[CALL_COUNT] = {[CALL_LETTER] = HORSE_LETTERS + 1,
                                   [CALL_POWER_UP] = POWER_COUNT,
                                   [CALL_DUNK] = DUNK_COUNT,
                                   [CALL_ARMED] = WEAPON_COUNT,
                                   [CALL_KNOCKED_DOWN] = WEAPON_COUNT};
    WALK_ENUM(walk, call->kind, CALL_COUNT);
    WALK_ENUM(walk, call->points, kinds[call->kind] > 0 ? kinds[call->kind] : 100);
    walk_place(walk, &call->position);
    walk_real(walk, &call->age, TICK, 0, LONG);
}

static void walk_caveman_player(Walk *walk, CavemanSeat *caveman)
{
    BoxScore *box = &caveman->box;
    int *const counts[] = {&box->points,   &box->made,    &box->tried,  &box->threes, &box->dunks,
                           &box->rebounds, &box->assists, &box->steals, &box->blocks, &box->knock_downs};
    walk_share(walk, &caveman->turbo);
    WALK_BOOL(walk, caveman->sprinting);
    WALK_BOOL(walk, caveman->immune);
    WALK_ENUM(walk, caveman->weapon, WEAPON_COUNT);
    for (int i = 0; i < COUNT_OF(counts); i++)
        walk_count(walk, counts[i]);
}

static void walk_seat(Walk *walk, SeatView *seat, CavemanSeat *caveman, int most_points)
{
    int *const counts[] = {&seat->tried, &seat->made, &seat->credits, &seat->streak, &seat->hits, &seat->winners};
    walk_player(walk, &seat->player);
    walk_caveman_player(walk, caveman);
    walk_bats(walk, &seat->paddle, &seat->racket);
    walk_call(walk, &seat->call);
    WALK_BOOL(walk, seat->human);
    WALK_ENUM(walk, seat->look.kit, KIT_COUNT);
    WALK_ENUM(walk, seat->look.badge, MAX_SEATS);
    WALK_ENUM(walk, seat->look.character, CHARACTER_COUNT);
    WALK_BOOL(walk, seat->on_fire);
    WALK_INT(walk, seat->score, -MANY, most_points);
    WALK_INT(walk, seat->games, 0, 21);
    WALK_INT(walk, seat->letters, 0, HORSE_LETTERS);
    for (int i = 0; i < COUNT_OF(counts); i++)
        walk_count(walk, counts[i]);
}

static void walk_ball(Walk *walk, BallView *ball, const Frame *frame)
{
    double *const turn[] = {&ball->orientation.w, &ball->orientation.axis.x, &ball->orientation.axis.y,
                            &ball->orientation.axis.z};
    walk_place(walk, &ball->position);
    walk_vec3(walk, &ball->velocity, HUNDREDTH, FAST);
    for (int i = 0; i < COUNT_OF(turn); i++)
        walk_real(walk, turn[i], 2 * THOUSANDTH, -1, 1);
    const bool is_turn = v3_length(ball->orientation.axis) + fabs(ball->orientation.w) > 0;
    ball->orientation = is_turn ? quat_normalise(ball->orientation) : QUAT_IDENTITY;
    walk_vec3(walk, &ball->spin, 5 * HUNDREDTH, 100 * FAST);
    walk_share(walk, &ball->size);
    walk_real(walk, &ball->radius, MILLIMETRE / 10, 0, 1);
    WALK_BOOL(walk, ball->visible);
    WALK_BOOL(walk, ball->carried);
    WALK_BOOL(walk, ball->on_fire);
    WALK_BOOL(walk, ball->money);
    walk_seat_or_none(walk, &ball->seat, frame);
    WALK_ENUM(walk, ball->kit, KIT_COUNT);
    WALK_INT(walk, ball->cut, INT_MIN, INT_MAX);
}

static void walk_marker(Walk *walk, Marker *marker, const Frame *frame)
{
    WALK_INT(walk, marker->kind, 0, MARKER_PLINTH);
    const bool is_nobodys = marker->kind == MARKER_BONUS || marker->kind == MARKER_PICKUP;
    WALK_INT(walk, marker->seat, is_nobodys ? NO_SEAT : 0, frame->seat_count - 1);
    walk_place(walk, &marker->position);
    walk_real(walk, &marker->radius, MILLIMETRE, 0, 20);
    walk_share(walk, &marker->remaining);
    WALK_ENUM(walk, marker->power_up, POWER_COUNT);
}

static void walk_squash(Walk *walk, SquashFrame *squash, const Frame *frame)
{
    const double least = frame->mode == MODE_SQUASH;
    walk_real(walk, &squash->court.half_x, MILLIMETRE / 10, least, 10);
    walk_real(walk, &squash->court.half_z, MILLIMETRE / 10, least, 10);
    walk_real(walk, &squash->court.height, MILLIMETRE / 10, least, 10);
    WALK_INT(walk, squash->court.walls, (int)least, ALL_WALLS);
    walk_place(walk, &squash->court.launcher);
    WALK_ENUM(walk, squash->call, CALL_COUNT);
    walk_seat_or_none(walk, &squash->call_winner, frame);
    walk_place(walk, &squash->called_at);
    WALK_BOOL(walk, squash->may_choose_box);
    WALK_BOOL(walk, squash->setting);
    walk_real(walk, &squash->seconds_to_launch, TICK, 0, LONG);
    WALK_INT(walk, squash->queue_count, 0, MAX_BALLS);
    for (int i = 0; i < MAX_BALLS; i++)
        WALK_ENUM(walk, squash->queue[i], MAX_BALLS);
}

static void walk_caveman(Walk *walk, CavemanFrame *caveman, const Frame *frame)
{
    WALK_ENUM(walk, caveman->terrain, TERRAIN_COUNT);
    WALK_INT(walk, caveman->rung, 0, RUNGS);
    WALK_INT(walk, caveman->quarter, frame->mode == MODE_CAVEMAN, 100);
    walk_real(walk, &caveman->shot_clock, TICK, 0, LONG);
    walk_seat_or_none(walk, &caveman->holder, frame);
    walk_share(walk, &caveman->chance);
    for (int i = 0; i < MAX_PROPS; i++) {
        Prop *prop = &caveman->props[i];
        go_to(walk, PROPS_AT + i * PROP_ROOM);
        WALK_INT(walk, prop->kind, 0, PROP_ROCK);
        WALK_ENUM(walk, prop->weapon, WEAPON_COUNT);
        walk_seat_or_none(walk, &prop->seat, frame);
        walk_place(walk, &prop->position);
        walk_vec3(walk, &prop->velocity, HUNDREDTH, FAST);
        WALK_INT(walk, prop->ticks_left, -MANY, MANY);
    }
}

static void walk_viewpoint(Walk *walk, Viewpoint *viewpoint, const Frame *frame)
{
    walk_place(walk, &viewpoint->eye);
    walk_real(walk, &viewpoint->yaw, THOUSANDTH / 10, -LONG, LONG);
    walk_real(walk, &viewpoint->pitch, THOUSANDTH / 10, -PI, PI);
    walk_real(walk, &viewpoint->lens, THOUSANDTH / 10, frame->game == GAME_CLASSIC ? THOUSANDTH : 0, 10);
}

static void walk_hand_aim(Walk *walk, ShootoutFrame *shootout, const Frame *frame)
{
    double *const figures[] = {&shootout->speed,       &shootout->elevation, &shootout->side,         &shootout->power,
                               &shootout->power_share, &shootout->backspin,  &shootout->release_speed};
    walk_viewpoint(walk, &shootout->eyes, frame);
    walk_viewpoint(walk, &shootout->roof, frame);
    for (int i = 0; i < COUNT_OF(figures); i++)
        walk_real(walk, figures[i], THOUSANDTH / 10, -FAST, FAST);
    WALK_BOOL(walk, shootout->camera_chosen);
    WALK_BOOL(walk, shootout->along_camera);
    walk_place(walk, &shootout->hoop);
    walk_vec3(walk, &shootout->entry, THOUSANDTH, FAST);
    WALK_INT(walk, shootout->arc_count, 0, MAX_ARC_POINTS);
    WALK_INT(walk, shootout->charted, 0, MAX_CHARTED);
}

static void walk_rack(Walk *walk, RackView *rack)
{
    walk_place(walk, &rack->position);
    walk_vec3(walk, &rack->along, THOUSANDTH, 1);
    WALK_INT(walk, rack->size, 0, RACK_BALLS);
    WALK_INT(walk, rack->taken, 0, RACK_BALLS);
    for (int i = 0; i < RACK_BALLS; i++)
        WALK_INT(walk, rack->worth[i], 0, 10);
}

static void walk_charted_shot(Walk *walk, ChartedShot *shot)
{
    double x = shot->x, z = shot->z;
    walk_real(walk, &x, HUNDREDTH, -FAR, FAR);
    walk_real(walk, &z, HUNDREDTH, -FAR, FAR);
    *shot = (ChartedShot){(float)x, (float)z, walk_int(walk, shot->made, 0, 1)};
}

static void walk_shootout(Walk *walk, ShootoutFrame *shootout, const Frame *frame)
{
    WALK_INT(walk, shootout->rack_count, 0, CONTEST_STATIONS);
    WALK_INT(walk, shootout->money_rack, 0, CONTEST_STATIONS - 1);
    walk_count(walk, &shootout->tie_breaks);
    WALK_ENUM(walk, shootout->called_shot, CALLED_SHOT_COUNT);
    WALK_BOOL(walk, shootout->matching);
    walk_hand_aim(walk, shootout, frame);
    for (int i = 0; i < CONTEST_STATIONS; i++) {
        go_to(walk, RACKS_AT + i * RACK_ROOM);
        walk_rack(walk, &shootout->racks[i]);
    }
    go_to(walk, ARC_AT);
    for (int i = 0; i < MAX_ARC_POINTS; i++)
        walk_vec3(walk, &shootout->arc[i], 5 * MILLIMETRE, FAR);
    go_to(walk, CHART_AT);
    for (int i = 0; i < MAX_CHARTED; i++)
        walk_charted_shot(walk, &shootout->chart[i]);
}

void walk_frame(Walk *walk, Frame *frame)
{
    go_to(walk, MATCH_AT);
    walk_match(walk, frame);
    for (int seat = 0; seat < frame->seat_count; seat++) {
        go_to(walk, SEATS_AT + seat * SEAT_ROOM);
        walk_seat(walk, &frame->seats[seat], &frame->caveman.cavemen[seat], frame->counts_lives ? 21 : MANY);
    }
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        go_to(walk, BALLS_AT + ball * BALL_ROOM);
        walk_ball(walk, &frame->balls[ball], frame);
    }
    for (int marker = 0; marker < MAX_MARKERS; marker++) {
        go_to(walk, MARKERS_AT + marker * MARKER_ROOM);
        walk_marker(walk, &frame->markers[marker], frame);
    }
    go_to(walk, SQUASH_AT);
    walk_squash(walk, &frame->squash, frame);
    go_to(walk, CAVEMAN_AT);
    walk_caveman(walk, &frame->caveman, frame);
    go_to(walk, SHOOTOUT_AT);
    walk_shootout(walk, &frame->shootout, frame);
    go_to(walk, FRAME_CHANNELS);
}

void wire_frame(Wire *wire, Sequence *sequence, Frame *frame)
{
    Walk walk = {sequence->values, sequence->smooth, .loading = wire->source};
    if (walk.loading) wire_sequence(wire, sequence);
    walk_frame(&walk, frame);
    if (!walk.loading) wire_sequence(wire, sequence);
    wire_require(wire, !walk.failed);
}
