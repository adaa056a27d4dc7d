/* Squash's cameras and insets. Only the main angle shows a whole rally, so replays keep to it. */
#include "engine/render/cameras.h"
#include "sports/squash/view/view.h"

static const CameraRig MATCH_RIG = {
    .angles[ANGLE_MAIN] = {N_("Back wall"), .yaw = AT_FRONT, .pitch = 19 * DEGREES, .lens = 0.5},
    .angles[ANGLE_SECOND] = {N_("Overhead"), .yaw = AT_FRONT, .pitch = 66 * DEGREES, .lens = 0.45},
    .angles[ANGLE_THIRD] = {N_("Front wall"), .yaw = -AT_FRONT, .pitch = 20 * DEGREES, .lens = 0.5},
    .angles[ANGLE_ORBIT] = {N_("Orbit"), .yaw = AT_FRONT, .pitch = 26 * DEGREES, .lens = 0.5},
    .angles[ANGLE_SHOWCASE] = {.yaw = AT_FRONT - 0.16, .pitch = 13 * DEGREES, .lens = 0.48},
    .low = {-12, 2.8, -12},
    .high = {12, 16, 11},
    .tall_pitch = 55 * DEGREES,
};

static const CameraRig OPEN_RIG = {
    .angles[ANGLE_MAIN] = {N_("Behind"), .yaw = AT_FRONT, .pitch = 15 * DEGREES, .lens = 0.5},
    .angles[ANGLE_SECOND] = {N_("Overhead"), .yaw = AT_FRONT, .pitch = 66 * DEGREES, .lens = 0.45},
    .angles[ANGLE_THIRD] = {N_("Corner"), .yaw = AT_FRONT - 0.5, .pitch = 20 * DEGREES, .lens = 0.5},
    .angles[ANGLE_ORBIT] = {N_("Orbit"), .yaw = AT_FRONT, .pitch = 26 * DEGREES, .lens = 0.5},
    .angles[ANGLE_SHOWCASE] = {.yaw = AT_FRONT - 0.3, .pitch = 10 * DEGREES, .lens = 0.48},
    .low = {-18, 1, -18},
    .high = {18, 40, 18},
    .tall_pitch = 42 * DEGREES,
};

static void list_court(Subject *subject, const Frame *frame, Angle angle)
{
    (void)angle;
    const SquashCourt *court = &squash_frame(frame)->court;
    subject_add_floor(subject, court->half_x - 0.2, court->half_z - 0.25);
    subject_add(subject, v3(0, frame->game == GAME_OPEN ? court->height : FRONT_OUT_LINE + 0.2, -court->half_z));
}

/* From far off, square on to a rectangle of the court, so that there is little perspective. */
static Pane square_on(Vec3 middle, double yaw, double pitch, double half_width, double half_height, double aspect)
{
    static const double DISTANCE = 18;
    const double lens = 1.1 * max(half_height, half_width / aspect) / DISTANCE;
    Camera camera = {.yaw = yaw, .pitch = pitch, .lens = lens, .focus = DISTANCE};
    camera.eye = v3_add_scaled(middle, camera_forward(&camera), -DISTANCE);
    return (Pane){.camera = camera};
}

static Pane from_the_top(const Frame *frame, double aspect)
{
    const SquashCourt *court = &squash_frame(frame)->court;
    return square_on(V3_ZERO, PI, 89 * DEGREES, court->half_z, court->half_x, aspect);
}

static Pane from_the_side(const Frame *frame, double aspect)
{
    const SquashCourt *court = &squash_frame(frame)->court;
    return square_on(v3(0, court->height / 2, 0), PI, 6 * DEGREES, 1.2 * court->half_z, 0.6 * court->height, aspect);
}

static Pane facing_front_wall(const Frame *frame, double aspect)
{
    const SquashCourt *court = &squash_frame(frame)->court;
    return square_on(v3(0, court->height / 2, -court->half_z), AT_FRONT, 0, court->half_x, court->height / 2, aspect);
}

static Camera looking_at(Vec3 eye, Vec3 target, double lens)
{
    const Vec3 way = v3_sub(target, eye);
    return (Camera){eye, atan2(way.z, way.x), atan2(-way.y, v3_length(v3_flat(way))), lens, .focus = 4};
}

/* The first ball in play, or where the next will come from. */
static Vec3 ball_to_watch(const Frame *frame)
{
    for (int number = 0; number < MAX_BALLS; number++)
        if (frame->balls[number].visible) return frame->balls[number].position;
    return squash_frame(frame)->court.launcher;
}

/* Those of the first human. */
static Pane through_eyes(const Frame *frame, double aspect)
{
    (void)aspect;
    int human = 0;
    for (int seat = frame->seat_count - 1; seat >= 0; seat--)
        if (frame->seats[seat].human) human = seat;
    const SeatView *seat = &frame->seats[human];
    const Vec3 eyes = seat->bat.visible ? seat->bat.position : v3_at_height(seat->player.position, 1.45);
    const Vec3 ahead = {eyes.x, 1.5, -squash_frame(frame)->court.half_z - 1};
    return (Pane){looking_at(eyes, v3_lerp(ahead, ball_to_watch(frame), 0.4), 0.7), .first_person = true,
                  .eyes_of = human};
}

static Pane behind_ball(const Frame *frame, double aspect)
{
    (void)aspect;
    const Vec3 ball = ball_to_watch(frame);
    return (Pane){.camera = looking_at(v3_add(ball, v3(0, 0.35, 1.2)), v3_add(ball, v3(0, 0, -1)), 0.6)};
}

enum { INSET_TOP = 1, INSET_SIDE };

static const Inset INSETS[] = {
    {.name = N_("Top"), .place = from_the_top},
    {.name = N_("Side"), .place = from_the_side},
    {.name = N_("Front wall"), .place = facing_front_wall},
    {.name = N_("Eyes"), .place = through_eyes},
    {.name = N_("Ball"), .place = behind_ball},
    {0},
};

/* On a dive, and on the swing of a signature stroke. */
static double push_in(const Frame *frame, int seat)
{
    const PlayerView *player = &frame->seats[seat].player;
    const bool is_signature = player->action == ACTION_FOLLOW_THROUGH && stroke_is_signature((StrokeKind)player->style);
    return player->action == ACTION_SQUASH_DIVE || is_signature ? 0.25 : 0;
}

/* The court is narrow, so these turn less than the defaults, and a replay is low enough to show the tin. */
static const CameraShot SCORER_SHOT = {
    .delay = 0.25, .seconds = 0.85, .from = {-7, 12, 1.9}, .to = {0, 7, 1.45}, .lens = 0.45, .shift = 0.55};
static const CameraShot REPLAY_SHOT = {.seconds = 2.8, .from = {-9, 15, 2}, .to = {7, 9, 1.4}, .lens = 0.42};

const GameCameras SQUASH_MATCH_CAMERAS = {.rig = &MATCH_RIG,
                                          .list_subject = list_court,
                                          .insets = INSETS,
                                          .default_inset = INSET_TOP,
                                          .shots = {[CUT_SCORER] = &SCORER_SHOT, [CUT_REPLAY] = &REPLAY_SHOT},
                                          .push_in = push_in};

const GameCameras OPEN_CAMERAS = {
    .rig = &OPEN_RIG, .list_subject = list_court, .insets = INSETS, .default_inset = INSET_SIDE};
