#include "engine/render/framing.h"

#include "engine/render/cameras.h"

#include <assert.h>

/* The shares of the picture's half height and half width that a subject may fill. The HUD has the top. */
static const double FILL_TOP = 0.76, FILL_BOTTOM = 0.86, FILL_SIDE = 0.92;
static const double TALL_ASPECT = 9.0 / 16;

void subject_add(Subject *subject, Vec3 point)
{
    assert(subject->count < MAX_SUBJECT_POINTS);
    subject->points[subject->count++] = point;
}

void subject_add_floor(Subject *subject, double half_x, double half_z)
{
    for (int corner = 0; corner < 4; corner++)
        subject_add(subject, v3(corner & 1 ? half_x : -half_x, 0, corner & 2 ? half_z : -half_z));
}

Orbit orbit_turned(Orbit orbit, double yaw, double pitch)
{
    return (Orbit){orbit.yaw + yaw, clamp(orbit.pitch + pitch, -14 * DEGREES, 45 * DEGREES)};
}

/* Slides the four sides of the view inward until each pair holds the subject, and puts the eye where they meet. */
static void fit_subject(Camera *camera, const Subject *subject, double aspect)
{
    const Vec3 right = camera_right(camera), up = camera_up(camera), forward = camera_forward(camera);
    const double side = camera->lens * aspect * (FILL_SIDE - camera->shift * 0.8);
    const double top = camera->lens * FILL_TOP, bottom = camera->lens * FILL_BOTTOM;
    double left_edge = INFINITY, right_edge = -INFINITY, bottom_edge = INFINITY, top_edge = -INFINITY, depth = 0;
    for (int i = 0; i < subject->count; i++) {
        const Vec3 point = subject->points[i];
        const double x = v3_dot(point, right), y = v3_dot(point, up), z = v3_dot(point, forward);
        left_edge = min(left_edge, x + side * z);
        right_edge = max(right_edge, x - side * z);
        bottom_edge = min(bottom_edge, y + bottom * z);
        top_edge = max(top_edge, y - top * z);
        depth += z / subject->count;
    }
    const double z = min((left_edge - right_edge) / (2 * side), (bottom_edge - top_edge) / (top + bottom));
    const double x = (left_edge + right_edge) / 2, y = (bottom_edge - bottom * z + top_edge + top * z) / 2;
    camera->eye = v3_add_scaled(v3_add_scaled(v3_scale(right, x), up, y), forward, z);
    camera->focus = depth - z;
}

/* Where the rig holds the eye closer than it would like, the lens widens to keep the subject in. */
static void keep_within(Camera *camera, const CameraRig *rig, const Subject *subject, double aspect)
{
    const Vec3 forward = camera_forward(camera), eye = camera->eye;
    const double overshoots[] = {
        (clamp(eye.x, rig->low.x, rig->high.x) - eye.x) * forward.x / (square(forward.x) + 0.02),
        (min(eye.y, rig->high.y) - eye.y) * forward.y / (square(forward.y) + 0.02),
        (clamp(eye.z, rig->low.z, rig->high.z) - eye.z) * forward.z / (square(forward.z) + 0.02),
    };
    const double closer = clamp(max(max(overshoots[0], overshoots[1]), overshoots[2]), 0, camera->focus / 2);
    const Vec3 moved = v3_add_scaled(eye, forward, closer);
    camera->eye = v3(clamp(moved.x, rig->low.x, rig->high.x), clamp(moved.y, rig->low.y, rig->high.y),
                     clamp(moved.z, rig->low.z, rig->high.z));
    camera->focus -= closer;

    double needed = 1;
    for (int i = 0; i < subject->count; i++) {
        const Vec3 seen = camera_project(camera, aspect, subject->points[i]);
        needed = max(needed, max(fabs(2 * seen.x - 1 - camera->shift), fabs(2 * seen.y - 1)));
    }
    camera->lens *= min(needed, 2);
}

void subject_frame(const Subject *subject, Camera *camera, GameId game, double aspect)
{
    const CameraRig *rig = game_view(game)->cameras->rig;
    assert(subject->count > 0);
    fit_subject(camera, subject, aspect);
    if (rig->high.y > rig->low.y) keep_within(camera, rig, subject, aspect);
}

static const CameraAngle *angle_of(GameId game, Angle angle)
{
    assert(angle < ANGLE_COUNT);
    const CameraAngle *angles = game_view(game)->cameras->rig->angles;
    return &angles[angles[angle].lens > 0 || angles[angle].place ? angle : ANGLE_MAIN];
}

Camera framing_camera(const Frame *frame, Angle angle, Orbit orbit, double aspect)
{
    const GameCameras *cameras = game_view(frame->game)->cameras;
    const CameraRig *rig = cameras->rig;
    const CameraAngle *chosen = angle_of(frame->game, angle);
    const double pitch = lerp(chosen->pitch, max(chosen->pitch, rig->tall_pitch), ramp(aspect, 1.1, TALL_ASPECT));
    if (chosen->place) return chosen->place(frame, pitch, aspect);

    Camera camera = {.yaw = chosen->yaw, .pitch = pitch, .lens = chosen->lens * max(1.35 / aspect, 1)};
    if (angle == ANGLE_SHOWCASE) {
        camera.yaw += 0.1 * sin(frame->time * 0.2);
        camera.shift = 0.4;
    } else if (cameras->aim) {
        cameras->aim(&camera, frame, angle);
    }
    if (angle == ANGLE_ORBIT) {
        camera.yaw += orbit.yaw;
        camera.pitch += orbit.pitch;
    }

    Subject subject = {.count = 0};
    cameras->list_subject(&subject, frame, angle);
    subject_frame(&subject, &camera, frame->game, aspect);
    return camera;
}

const char *framing_angle_name(GameId game, Angle angle)
{
    return angle == ANGLE_SHOWCASE ? "" : tr(angle_of(game, angle)->name);
}

Angle framing_replay_angle(GameId game)
{
    return game_view(game)->cameras->replay_angle;
}
