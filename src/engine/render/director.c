#include "engine/render/director.h"

#include "engine/base/tick.h"
#include "engine/render/scene.h"

static const CameraShot DEFAULT_SHOTS[CUT_COUNT] = {
    [CUT_WALK_ON] =
        {.seconds = 1.4, .from = {28, 3, 1.4}, .to = {10, 8, 1.7}, .lens = 0.42, .shift = 0.55, .from_ahead = true},
    [CUT_SCORER] =
        {.delay = 0.25, .seconds = 0.9, .from = {-10, 9, 1.8}, .to = {-2, 6, 1.5}, .lens = 0.45, .shift = 0.58},
    [CUT_WINNER] =
        {.delay = 0.35, .seconds = 2.5, .from = {16, 10, 2}, .to = {0, 5, 1.55}, .lens = 0.45, .shift = 0.52},
    [CUT_REPLAY] = {.seconds = 2.8, .from = {-16, 18, 2}, .to = {12, 13, 1.3}, .lens = 0.42},
};

/* Shares by which the picture grows. */
static const double CONTACT_PUSH = 0.05, SCORE_PUSH = 0.12, SIGNATURE_PUSH = 0.2, LEAP_PUSH = 0.75;
static const double PUSH_RATE = 9, RELEASE_RATE = 3.5, PULSE_DECAY = 3; /* 1/s */
static const double GREAT_CONTACT = 0.9;                                /* an event's power */
static const double SAFE_EDGE = 0.9; /* of the picture's half width and height, which nothing needed is pushed past */

/* Seconds. A point may be confirmed late online, and a player may still be pressing for the ball that ended it. */
static const double LATEST_POINT = 0.4, SKIP_GUARD = 0.4;

static const CameraShot *shot_of(const Frame *frame, Cut cut)
{
    const CameraShot *own = game_view(frame->game)->cameras->shots[cut];
    return own ? own : &DEFAULT_SHOTS[cut];
}

static double shot_age(const Director *director, const Frame *frame)
{
    return frame->time - director->caused_at - shot_of(frame, director->cut)->delay;
}

static void begin(Director *director, const Frame *frame, Cut cut, int seat)
{
    if (seat == NO_SEAT || !frame->seats[seat].player.visible || shot_of(frame, cut)->seconds <= 0) return;
    director->cut = cut;
    director->seat = seat;
    director->mirror = 0;
    director->caused_at = frame->time - frame->phase_seconds;
}

/* The first human who is doing this, or else the first of anyone, or NO_SEAT. */
static int find_player(const Frame *frame, KindSet actions)
{
    int found = NO_SEAT;
    for (int seat = frame->seat_count - 1; seat >= 0; seat--) {
        const SeatView *view = &frame->seats[seat];
        if (view->player.visible && kinds_have(actions, view->player.action) &&
            (found == NO_SEAT || view->human || !frame->seats[found].human))
            found = seat;
    }
    return found;
}

/* Whether play is still to begin, with no human yet on the move. */
static bool is_before_play(const Frame *frame)
{
    for (const SeatView *seat = frame->seats; seat < frame->seats + frame->seat_count; seat++) {
        if (seat->human && v3_length(seat->player.velocity) > 0.5) return false;
        if (frame->phase == PHASE_SERVE && seat->player.action > ACTION_CARRY) return false;
    }
    return frame->phase <= PHASE_SERVE;
}

static bool cut_is_over(const Director *director, const Frame *frame)
{
    const bool has_run = shot_age(director, frame) > shot_of(frame, director->cut)->seconds;
    if (director->cut == CUT_WALK_ON) return has_run || !is_before_play(frame);
    return director->cut == CUT_SCORER && (has_run || frame->phase != PHASE_BREAK);
}

static void pulse(Director *director, double push, Vec3 position)
{
    if (push < director->pulse) return;
    director->pulse = push;
    director->pulse_at = position;
}

void director_tick(Director *director, const Frame *frame, const Events *events)
{
    if (director->cut == CUT_REPLAY) return;
    if (TICKS(frame->time) == 1)
        begin(director, frame, CUT_WALK_ON, find_player(frame, KINDS(ACTION_READY, ACTION_CARRY)));
    if (frame->phase == PHASE_OVER && director->cut != CUT_WINNER)
        begin(director, frame, CUT_WINNER, find_player(frame, KINDS(ACTION_CELEBRATE, ACTION_CELEBRATE)));

    director->pulse *= exp(-PULSE_DECAY * TICK_SECONDS);
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        const EventType *type = sport_event_type(game_sport(frame->game), event->kind);
        if ((event_is_hit(event) || (type && type->is_strike)) && event->power >= GREAT_CONTACT)
            pulse(director, CONTACT_PUSH, event->position);
        if (event->kind == EVENT_POINT) pulse(director, SCORE_PUSH, event->position);
        if (event_is_score(event) && frame->phase == PHASE_BREAK && frame->phase_seconds < LATEST_POINT)
            begin(director, frame, CUT_SCORER, event->seat);
    }
    if (cut_is_over(director, frame)) director->cut = CUT_NONE;
}

void director_skip(Director *director, const Frame *frame)
{
    if (director->cut == CUT_WALK_ON || (director->cut == CUT_SCORER && frame->phase_seconds > SKIP_GUARD))
        director->cut = CUT_NONE;
}

/* With no strength a shot stays where it would have ended. */
static ShotFraming framing_now(const Director *director, const Frame *frame)
{
    const CameraShot *shot = shot_of(frame, director->cut);
    const double left =
        square(ramp(shot_age(director, frame), max(shot->seconds, TICK_SECONDS), 0)) * director->strength;
    return (ShotFraming){lerp(shot->to.yaw, shot->from.yaw, left) * DEGREES,
                         lerp(shot->to.pitch, shot->from.pitch, left) * DEGREES,
                         lerp(shot->to.size, shot->from.size, left) * player_style_scale(&frame_scene(frame)->players)};
}

void director_begin_replay(Director *director, const Frame *frame, ReplaySubject subject)
{
    director->cut = CUT_REPLAY;
    director->caused_at = frame->time;
    director->replay = subject;
}

Camera director_replay_camera(const Director *director, const Frame *frame, double aspect)
{
    const ShotFraming framing = framing_now(director, frame);
    const ReplaySubject *replay = &director->replay;
    Camera camera = {.yaw =
                         framing_camera(frame, framing_replay_angle(frame->game), (Orbit){0}, aspect).yaw + framing.yaw,
                     .pitch = framing.pitch,
                     .lens = shot_of(frame, CUT_REPLAY)->lens * max(1.35 / aspect, 1)};
    const Vec3 aside = v3_scale(camera_right(&camera), framing.size);
    const bool is_duel = frame->seat_count == 2 && frame->best_rally + frame->rally > 0;
    Subject subject = {.count = 0};
    subject_add(&subject, v3_add_scaled(replay->path[REPLAY_PATH_POINTS - 1], V3_UP, -framing.size / 2));
    for (int i = 0; i < REPLAY_PATH_POINTS; i++)
        subject_add(&subject, v3_add_scaled(replay->path[i], V3_UP, framing.size / 3));
    for (int side = -1; side <= 1 && frame->balls[replay->ball].visible; side += 2)
        subject_add(&subject, v3_add_scaled(frame->balls[replay->ball].position, aside, side));
    for (int seat = 0; seat < frame->seat_count; seat++) {
        if (seat != replay->seat && !(is_duel && frame->seats[seat].player.visible)) continue;
        const Vec3 place = seat_position(&frame->seats[seat]);
        for (int side = -1; side <= 1; side += 2) {
            const Vec3 beside = v3_add_scaled(place, aside, side);
            subject_add(&subject, v3_at_height(beside, -framing.size / 4)); /* above the black bar */
            subject_add(&subject, v3_add_scaled(beside, V3_UP, 1.5 * framing.size));
        }
    }
    subject_frame(&subject, &camera, frame->game, aspect);
    return camera;
}

/* Inside a room's solid walls, which are all but the back one. */
static Vec3 within_room(Vec3 eye, const Frame *frame)
{
    static const double MARGIN = 0.4;
    if (!frame_scene(frame)->room) return eye;
    const Room room = frame_scene(frame)->room(frame);
    return v3(clamp(eye.x, MARGIN - room.half_x, room.half_x - MARGIN), eye.y, max(eye.z, MARGIN - room.half_z));
}

/* The player is set aside so that the rest of the picture has the middle of the court in it. The winner is never
 * mirrored, because the result's menu is on the left. */
static void choose_side(Director *director, const Frame *frame, const Camera *wide)
{
    const PlayerView *player = &frame->seats[director->seat].player;
    const Vec3 way =
        shot_of(frame, director->cut)->from_ahead ? v3_scale(player->facing, -1) : v3_sub(player->position, wide->eye);
    const Vec3 from_middle = v3_sub(player->position, v3_add_scaled(wide->eye, camera_forward(wide), wide->focus));
    director->yaw = atan2(way.z, way.x);
    director->mirror = director->cut != CUT_WINNER && v3_dot(from_middle, v3_cross(way, V3_UP)) < 0 ? -1 : 1;
}

static Camera close_up(const Director *director, const Frame *frame, double aspect)
{
    static const double CENTRE = 1.15; /* m up a player of scale 1, which leaves room above for the score */
    const CameraShot *shot = shot_of(frame, director->cut);
    const ShotFraming framing = framing_now(director, frame);
    const PlayerView *player = &frame->seats[director->seat].player;
    const Vec3 target =
        v3_add_scaled(player->position, V3_UP, CENTRE * player_style_scale(&frame_scene(frame)->players));
    const Camera wanted = {.yaw = director->yaw + director->mirror * framing.yaw, .pitch = framing.pitch};
    const Vec3 eye = within_room(v3_add_scaled(target, camera_forward(&wanted), -framing.size / shot->lens), frame);
    const Vec3 way = v3_sub(target, eye);
    const double distance = max(v3_length(way), 1);
    return (Camera){.eye = eye,
                    .yaw = atan2(way.z, way.x),
                    .pitch = atan2(-way.y, v3_length(v3_flat(way))),
                    .lens = framing.size / distance * max(1.2 / aspect, 1),
                    .shift = shot->shift * director->mirror,
                    .focus = distance,
                    .sharp = distance};
}

/* Where a point appears, from -1 to 1 across and up. */
static Vec3 on_screen(const Camera *camera, double aspect, Vec3 point)
{
    const Vec3 seen = camera_project(camera, aspect, point);
    return v3(2 * seen.x - 1, 1 - 2 * seen.y, 0);
}

/* Lowers a zoom about `centre` until it does not push a point past the safe edge. */
static double limit_zoom(double zoom, Vec3 centre, Vec3 point)
{
    const Vec3 away = v3_sub(point, centre);
    if (away.x != 0) zoom = min(zoom, (sign_of(away.x) * SAFE_EDGE - centre.x) / away.x);
    if (away.y != 0) zoom = min(zoom, (sign_of(away.y) * SAFE_EDGE - centre.y) / away.y);
    return max(zoom, 1);
}

/* Zooms about a point beyond the subject, which draws the subject toward the middle of the picture. */
static Camera pushed_in(const Director *director, const Frame *frame, Camera camera, double aspect)
{
    const Vec3 seen = v3_scale(on_screen(&camera, aspect, director->push_at), 1.6);
    const Vec3 centre = {clamp(seen.x, -SAFE_EDGE, SAFE_EDGE), clamp(seen.y, -SAFE_EDGE, SAFE_EDGE), 0};
    double zoom = 1 + director->push * director->strength;
    for (const BallView *ball = frame->balls; ball < frame->balls + MAX_BALLS; ball++)
        if (ball->visible) zoom = limit_zoom(zoom, centre, on_screen(&camera, aspect, ball->position));
    for (const SeatView *seat = frame->seats; seat < frame->seats + frame->seat_count; seat++) {
        if (!seat->bat.visible && !(seat->player.visible && (seat->human || frame->seat_count <= 2))) continue;
        for (int up = 0; up <= (seat->bat.visible ? 0 : 2); up += 2)
            zoom = limit_zoom(zoom, centre, on_screen(&camera, aspect, v3_add_scaled(seat_position(seat), V3_UP, up)));
    }
    camera.lens /= zoom;
    camera.shift += (zoom - 1) * (camera.shift - centre.x);
    camera.pitch -= atan(centre.y * camera.lens * zoom) - atan(centre.y * camera.lens);
    return camera;
}

static void follow_pushes(Director *director, const Frame *frame, double seconds)
{
    const GameCameras *cameras = game_view(frame->game)->cameras;
    double wanted = director->pulse;
    Vec3 at = director->pulse_at;
    for (int seat = 0; seat < frame->seat_count; seat++) {
        const SeatView *view = &frame->seats[seat];
        const double own = cameras->push_in ? cameras->push_in(frame, seat)
                                            : LEAP_PUSH * ease(view->player.position.y - view->player.ground, 1, 1.8);
        const double push = max(own, view->signature.stage == SIGNATURE_WINDING_UP ? SIGNATURE_PUSH : 0);
        if (push > wanted) at = v3_add_scaled(seat_position(view), V3_UP, view->player.visible);
        wanted = max(wanted, push);
    }
    const bool rises = wanted > director->push;
    const double gain = (wanted - director->push) * (1 - exp(-(rises ? PUSH_RATE : RELEASE_RATE) * seconds));
    director->push += gain;
    if (gain > 0) director->push_at = v3_lerp(director->push_at, at, gain / director->push);
}

Direction director_advance(Director *director, const Frame *frame, Angle angle, const Pane panes[], int pane_count,
                           double aspect, double seconds)
{
    const Camera *wide = &panes[0].camera;
    const bool showcase = angle == ANGLE_SHOWCASE;
    bool stands_back = game_rules(frame->game)->is_sandbox || angle == ANGLE_ORBIT || director->strength <= 0 ||
                       director->cut == CUT_REPLAY;
    for (int i = 0; i < pane_count; i++)
        stands_back |= panes[i].first_person || (i > 0 && !panes[i].minor);
    follow_pushes(director, frame, seconds);

    if (stands_back || (showcase && director->cut != CUT_WINNER)) return (Direction){*wide, CUT_NONE};
    if (director->may_cut && director->cut != CUT_NONE && shot_age(director, frame) >= 0) {
        if (director->mirror == 0) choose_side(director, frame, wide);
        return (Direction){close_up(director, frame, aspect), director->cut};
    }
    return (Direction){pushed_in(director, frame, *wide, aspect), CUT_NONE};
}

Performance director_performance(const Director *director, Direction direction, const Frame *frame, int seat)
{
    const bool stars = direction.close_up != CUT_NONE && seat == director->seat;
    const PerformanceKind kind = direction.close_up == CUT_WALK_ON ? PERFORM_WALK_ON
                                 : stars                           ? PERFORM_CELEBRATION
                                                                   : PERFORM_NOTHING;
    return (Performance){kind, max(shot_age(director, frame), 0), direction.camera.eye, director->is_posed};
}
