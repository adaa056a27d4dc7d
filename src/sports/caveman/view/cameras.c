/* Caveman's cameras, which follow the ball up and down the court. */
#include "engine/render/cameras.h"
#include "sports/caveman/view/view.h"

/* A little ahead of the ball, toward the nearer hoop. */
static double middle_of_play(const Frame *frame)
{
    const int holder = caveman_frame(frame)->holder;
    return clamp(1.12 * (holder == NO_SEAT ? frame->balls[0].position.x : frame->seats[holder].player.position.x),
                 -BASKETBALL_HALF_X, BASKETBALL_HALF_X);
}

/* The eye stays over the half-way line, and follows the ball by shifting its lens. So the sidelines stay level, and a
 * line across the court at x always leans in by atan(x cos(pitch) / height). That sets the height. */
static Camera from_the_sideline(const Frame *frame, double pitch, double aspect)
{
    static const double END_LEAN = 10 * DEGREES;
    static const double HALF_HEIGHT = 6.1, LEAST_HALF_WIDTH = 8, REACH = 16.4, RAISED = 2.35; /* m */
    const double distance = (BASKETBALL_HALF_X / tan(END_LEAN) - RAISED) / tan(pitch);
    const double half_height = max(HALF_HEIGHT, LEAST_HALF_WIDTH / aspect), half_width = half_height * aspect,
                 travel = max(REACH - half_width, 0);
    Camera camera = {.yaw = AT_FRONT, .pitch = pitch, .lens = half_height / distance, .focus = distance};
    camera.shift = -clamp(middle_of_play(frame), -travel, travel) / half_width;
    camera.eye = v3_add_scaled(v3_scale(camera_up(&camera), RAISED), camera_forward(&camera), -distance);
    return camera;
}

static const CameraRig RIG = {
    .angles[ANGLE_MAIN] = {N_("Sideline"), .yaw = AT_FRONT, .pitch = 25 * DEGREES, .place = from_the_sideline},
    .angles[ANGLE_SECOND] = {N_("Close"), .yaw = AT_FRONT, .pitch = 21 * DEGREES, .lens = 0.42},
    .angles[ANGLE_THIRD] = {N_("Pterodactyl"), .yaw = AT_FRONT, .pitch = 48 * DEGREES, .lens = 0.45},
    .angles[ANGLE_ORBIT] = {N_("Orbit"), .yaw = AT_FRONT, .pitch = 22 * DEGREES, .lens = 0.5},
    .angles[ANGLE_SHOWCASE] = {.yaw = AT_FRONT, .pitch = 15 * DEGREES, .lens = 0.4},
    .low = {-17, 1.5, -9},
    .high = {17, 30, 30},
    .tall_pitch = 42 * DEGREES,
};

static void list_play(Subject *subject, const Frame *frame, Angle angle)
{
    subject_add_floor(subject, angle == ANGLE_SHOWCASE ? 3.5 : 6, angle == ANGLE_SHOWCASE ? 4.5 : 6.5);
    subject_add(subject, v3(0, 4.5, -4));
    for (int i = 0; i < subject->count; i++)
        subject->points[i].x += clamp(middle_of_play(frame), -9, 9);
}

/* From a dunk's take-off to the end of its hang, and further for a showier one. */
static double push_in(const Frame *frame, int seat)
{
    const PlayerView *player = &frame->seats[seat].player;
    return player->action == ACTION_DUNK ? (0.4 + 0.06 * player->style) * ease(player->phase, 0, 0.5) : 0;
}

/* From low down, so that a leap is seen against the sky. */
static const CameraShot REPLAY_SHOT = {.seconds = 2.8, .from = {-20, 12, 2}, .to = {14, 5, 1.5}, .lens = 0.45};

/* Wide enough for a leap or a tail. */
static const CameraShot WINNER_SHOT = {
    .delay = 0.35, .seconds = 2.5, .from = {18, 8, 2.3}, .to = {0, 3, 1.85}, .lens = 0.45, .shift = 0.52};

const GameCameras CAVEMAN_CAMERAS = {.rig = &RIG,
                                     .list_subject = list_play,
                                     .replay_angle = ANGLE_SECOND,
                                     .insets = ANGLE_INSETS,
                                     .shots = {[CUT_WINNER] = &WINNER_SHOT, [CUT_REPLAY] = &REPLAY_SHOT},
                                     .push_in = push_in};
