/* Pong's cameras, which turn to suit where the humans sit. */
#include "engine/render/cameras.h"
#include "sports/pong/view/view.h"

static const CameraRig TABLE_RIG = {
    .angles[ANGLE_MAIN] = {N_("Table"), .yaw = AT_FRONT, .pitch = 39 * DEGREES, .lens = 0.42},
    .angles[ANGLE_SECOND] = {N_("Overhead"), .yaw = AT_FRONT, .pitch = 80 * DEGREES, .lens = 0.4},
    .angles[ANGLE_THIRD] = {N_IN("a camera", "Low"), .yaw = AT_FRONT, .pitch = 19 * DEGREES, .lens = 0.45},
    .angles[ANGLE_ORBIT] = {N_("Orbit"), .yaw = AT_FRONT, .pitch = 30 * DEGREES, .lens = 0.45},
    .angles[ANGLE_SHOWCASE] = {.yaw = AT_FRONT - 0.55, .pitch = 23 * DEGREES, .lens = 0.45},
    .low = {-30, 1, -30},
    .high = {30, 30, 30},
};

static const CameraRig TUNNEL_RIG = {
    .angles[ANGLE_MAIN] = {N_("Paddle"), .yaw = AT_FRONT, .lens = 0.42},
    .angles[ANGLE_SECOND] = {N_IN("a camera", "High"), .yaw = AT_FRONT, .pitch = 22 * DEGREES, .lens = 0.4},
    .angles[ANGLE_THIRD] = {N_("Corner"), .yaw = AT_FRONT - 0.45, .pitch = 10 * DEGREES, .lens = 0.4},
    .angles[ANGLE_ORBIT] = {N_("Orbit"), .yaw = AT_FRONT, .pitch = 14 * DEGREES, .lens = 0.45},
    .angles[ANGLE_SHOWCASE] = {.yaw = AT_FRONT - 0.35, .pitch = 8 * DEGREES, .lens = 0.45},
    .low = {-30, 1, -30},
    .high = {30, 30, 30},
};

static void list_table(Subject *subject, const Frame *frame, Angle angle)
{
    (void)angle;
    const double half = TABLE_HALF + (frame->seat_count > 2 ? TABLE_POST_RADIUS : 0.1);
    subject_add_floor(subject, half, half);
    for (int seat = 0; seat < frame->seat_count; seat++) /* room for its athlete */
        subject_add(subject, v3_scale(table_side(seat), TABLE_HALF + 1.1));
    subject_add(subject, v3(0, 4, 0)); /* sets the table low in the picture, under its horizon */
}

static void list_tunnel(Subject *subject, const Frame *frame, Angle angle)
{
    (void)frame, (void)angle;
    subject_add_floor(subject, TUNNEL_HALF_X, TUNNEL_HALF_Z);
    for (int corner = 0; corner < 4; corner++)
        subject_add(subject, v3_at_height(subject->points[corner], TUNNEL_HEIGHT));
}

/* A lone player looks from behind their paddle. Two face each other across the screen, and more look straight on. */
static void aim_for_humans(Camera *camera, const Frame *frame, Angle angle)
{
    int humans = 0, lone = 0;
    for (int seat = 0; seat < frame->seat_count; seat++)
        if (frame->seats[seat].human && humans++ == 0) lone = seat;
    const Vec3 side = table_side(table_side_of(frame->game, lone));
    if (humans == 1) camera->yaw += atan2(-side.z, -side.x) - AT_FRONT;
    if (frame->game == GAME_TUNNEL) return;
    if (humans > 1 && frame->seat_count == 2) camera->yaw -= PI / 2;
    if (angle == ANGLE_MAIN && frame->seat_count + humans > 3)
        camera->pitch = (humans > 1 && frame->seat_count > 2 ? 60 : 42) * DEGREES;
}

/* From behind one end of the tunnel. The eye drifts a little with the paddle, which shows the depth. */
static Pane behind_bat(const Frame *frame, int seat, Rect area, double aspect)
{
    static const double BACK = 7.5, FILL = 0.8; /* m, and the share of the pane's height that the end may take */
    const Vec3 bat = frame->seats[seat].bat.position, side = table_side(seat);
    const Vec3 eye = {0.1 * bat.x, lerp(TUNNEL_HEIGHT / 2 + 0.1, bat.y, 0.1), side.z * (TUNNEL_HALF_Z + BACK)};
    const double half_height =
        max(TUNNEL_HEIGHT / 2 / FILL, (TUNNEL_HALF_X + 0.4) * area.height / (area.width * aspect));
    return (Pane){{eye, .yaw = atan2(-side.z, 0), .lens = half_height / BACK, .focus = BACK + TUNNEL_HALF_Z},
                  .area = area};
}

/* Two humans split the screen. */
static int lay_out_tunnel(const Frame *frame, Angle angle, double aspect, Pane panes[MAX_PANES])
{
    if (angle != ANGLE_MAIN) return 0;
    if (!frame->seats[0].human || !frame->seats[1].human) {
        panes[0] = behind_bat(frame, frame->seats[1].human, WHOLE_PICTURE, aspect);
        return 1;
    }
    for (int seat = 0; seat < 2; seat++)
        panes[seat] =
            behind_bat(frame, seat, aspect > 1 ? (Rect){seat / 2.0, 0, 0.5, 1} : (Rect){0, seat / 2.0, 1, 0.5}, aspect);
    return 2;
}

/* From over the table, where the goal's blast shows first. The athlete has risen clear of the paddle by then. */
#define CLOSE_UP .lens = 0.45, .from_ahead = true
static const CameraShot SCORER = {
    .delay = 0.4, .seconds = 0.75, .from = {-34, 2, 2.1}, .to = {-20, 6, 1.7}, .shift = 0.5, CLOSE_UP};
static const CameraShot WINNER = {
    .delay = 0.45, .seconds = 2.5, .from = {40, 12, 2.5}, .to = {12, 4, 1.7}, .shift = 0.52, CLOSE_UP};
static const CameraShot WALK_ON = {
    .seconds = 1.4, .from = {36, 12, 1.7}, .to = {22, 18, 2}, .lens = 0.42, .shift = 0.55, .from_ahead = true};

#define CUBE_CAMERAS                                                            \
    .replay_angle = ANGLE_THIRD, .insets = ANGLE_INSETS, .aim = aim_for_humans, \
    .shots = {[CUT_WALK_ON] = &WALK_ON, [CUT_SCORER] = &SCORER, [CUT_WINNER] = &WINNER}

const GameCameras TABLE_CAMERAS = {.rig = &TABLE_RIG, .list_subject = list_table, CUBE_CAMERAS};
const GameCameras TUNNEL_CAMERAS = {
    .rig = &TUNNEL_RIG, .list_subject = list_tunnel, CUBE_CAMERAS, .is_quick = true, .lay_out = lay_out_tunnel};
