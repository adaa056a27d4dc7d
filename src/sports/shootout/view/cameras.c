/* The shootout's cameras: on the half court, round a practice shot, and through the player's eyes in classic. */
#include "engine/render/cameras.h"
#include "sports/shootout/view/view.h"

static const CameraRig HALF_COURT = {
    .angles[ANGLE_MAIN] = {N_("Broadcast"), .yaw = ALONG_X, .pitch = 19 * DEGREES, .lens = 0.36},
    .angles[ANGLE_SECOND] = {N_("Sideline"), .yaw = AT_FRONT + 0.5, .pitch = 20 * DEGREES, .lens = 0.42},
    .angles[ANGLE_THIRD] = {N_("Rafters"), .yaw = ALONG_X, .pitch = 46 * DEGREES, .lens = 0.56},
    .angles[ANGLE_ORBIT] = {N_("Orbit"), .yaw = ALONG_X, .pitch = 26 * DEGREES, .lens = 0.5},
    .angles[ANGLE_SHOWCASE] = {.yaw = ALONG_X - 0.5, .pitch = 9 * DEGREES, .lens = 0.36},
    .low = {-17, 1.2, -11.2},
    .high = {17.5, 10.2, 11.2},
};

static const CameraRig WHOLE_COURT = {
    .angles[ANGLE_MAIN] = {N_("Sideline"), .yaw = AT_FRONT, .pitch = 17 * DEGREES, .lens = 0.5},
    .angles[ANGLE_SECOND] = {N_("Behind the ball"), .yaw = ALONG_X, .pitch = 8 * DEGREES, .lens = 0.5},
    .angles[ANGLE_THIRD] = {N_("Rafters"), .yaw = AT_FRONT, .pitch = 48 * DEGREES, .lens = 0.6},
    .angles[ANGLE_ORBIT] = {N_("Orbit"), .yaw = ALONG_X, .pitch = 16 * DEGREES, .lens = 0.55},
    .angles[ANGLE_SHOWCASE] = {.yaw = ALONG_X - 0.9, .pitch = 9 * DEGREES, .lens = 0.42},
    .low = {-17.5, 1.2, -11.2},
    .high = {17.5, 10.2, 11.2},
};

/* The board, the three-point line, the racks and the players. */
static void list_half_court(Subject *subject, const Frame *frame, Angle angle)
{
    const ShootoutFrame *view = shootout_frame(frame);
    subject_add(subject, v3(BOARD_X, BOARD_TOP + 0.9, 0));
    subject_add(subject, v3(RIM_X - THREE_POINT_RADIUS - 0.8, 0, 0));
    for (int side = -1; side <= 1 && angle != ANGLE_SHOWCASE; side += 2)
        subject_add(subject, v3(RIM_X - 3, 0, side * THREE_POINT_CORNER));
    for (int i = 0; i < view->rack_count && angle != ANGLE_SHOWCASE; i++)
        subject_add(subject, v3_add(v3_flat(view->racks[i].position), v3(-1.2, 0, 0)));
    for (int seat = 0; seat < frame->seat_count; seat++) {
        if (!frame->seats[seat].player.visible) continue;
        const Vec3 feet = v3_flat(frame->seats[seat].player.position);
        subject_add(subject, v3_add(feet, v3(-0.8, 0, sign_of(feet.z) * 0.8)));
        subject_add(subject, v3_add(feet, v3(0, 2.6, sign_of(feet.z) * 0.8)));
    }
}

/* The ball's spot, the hoop and the top of a shot between them. The orbit camera goes round the ball alone. */
static void list_practice(Subject *subject, const Frame *frame, Angle angle)
{
    const Vec3 spot = frame->seats[0].player.position, hoop = shootout_frame(frame)->hoop;
    const double room = angle == ANGLE_ORBIT ? 3 : 1.6;
    for (int corner = 0; corner < 4; corner++)
        subject_add(subject, v3_add_scaled(spot, v3_heading(corner * PI / 2), room));
    subject_add(subject, angle == ANGLE_ORBIT ? v3_at_height(spot, 4.5) : v3_at_height(v3_lerp(spot, hoop, 0.6), 6.2));
    if (angle != ANGLE_ORBIT) subject_add(subject, v3(1.2 * hoop.x, 0, 0));
}

static void aim_at_hoop(Camera *camera, const Frame *frame, Angle angle)
{
    const Vec3 ahead = v3_sub(shootout_frame(frame)->hoop, frame->seats[0].player.position);
    if (angle == ANGLE_SECOND) camera->yaw = atan2(ahead.z, ahead.x);
}

static Camera camera_at(Viewpoint view, double focus)
{
    return (Camera){.eye = view.eye, .yaw = view.yaw, .pitch = view.pitch, .lens = view.lens, .focus = focus};
}

/* The player's view above, and the roof camera below it, beside the panel. */
static int lay_out_classic(const Frame *frame, Angle angle, double aspect, Pane panes[MAX_PANES])
{
    (void)aspect;
    if (angle == ANGLE_SHOWCASE) return 0;
    const ShootoutFrame *view = shootout_frame(frame);
    const Rect above = {.width = 1, .height = CLASSIC_VIEW_HEIGHT};
    const Rect below = {.y = above.height, .width = CLASSIC_ROOF_WIDTH, .height = 1 - above.height};
    panes[0] = (Pane){camera_at(view->eyes, 5), above, .first_person = true, .eyes_of = frame->turn};
    panes[1] = (Pane){camera_at(view->roof, 12), below, .minor = true};
    return 2;
}

/* Only a dunk or a block is worth it: other players are shooting too, and under moon gravity every jump is high. */
static double push_in(const Frame *frame, int seat)
{
    const PlayerView *player = &frame->seats[seat].player;
    const Call *call = &frame->seats[seat].call;
    if (call->kind == CALL_BLOCKED && call->age < 0.45) return 0.4;
    const bool shoots = player->action == ACTION_WIND_UP || player->action == ACTION_FOLLOW_THROUGH;
    return shoots && player->style == SHOT_DUNK ? 0.6 * ramp(player->position.y, 0.2, 1.2) : 0;
}

const GameCameras HALF_COURT_CAMERAS = {
    .rig = &HALF_COURT,
    .list_subject = list_half_court,
    .replay_angle = ANGLE_SECOND,
    .insets = ANGLE_INSETS,
    .push_in = push_in,

    /* From low down, so that the hoop towers. */
    .shots[CUT_REPLAY] = &(const CameraShot){.seconds = 2.8, .lens = 0.42, .from = {-20, 10, 2.2}, .to = {14, 5, 1.6}},
};

const GameCameras CLASSIC_CAMERAS = {.rig = &HALF_COURT, .list_subject = list_half_court, .lay_out = lay_out_classic};

const GameCameras PRACTICE_CAMERAS = {
    .rig = &WHOLE_COURT,
    .list_subject = list_practice,
    .replay_angle = ANGLE_SECOND,
    .insets = ANGLE_INSETS,
    .aim = aim_at_hoop,
};
