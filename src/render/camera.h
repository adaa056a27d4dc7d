/* Where each mode is watched from. Cameras frame the things that must be seen, so they suit any shape of window. */
#pragma once

#include "frame/frame.h"

typedef struct {
    Vec3 eye;
    double yaw;   /* it looks along v3_heading(yaw)... */
    double pitch; /* ...and down by this much */
    double lens;  /* the tangent of half its field of view, top to bottom */
    double shift; /* moves the subject to the right, in half widths, to make room for a menu */
    double focus; /* how far off the subject is, which is where the two eyes of a stereo view meet */
} Camera;

typedef enum {
    ANGLE_MAIN,
    ANGLE_SECOND,
    ANGLE_THIRD,
    ANGLE_ORBIT,
    PLAYER_ANGLES,                  /* those above are the ones that a player cycles through */
    ANGLE_SHOWCASE = PLAYER_ANGLES, /* behind the menus */
} Angle;

/* How far the player has turned the orbit camera, in radians. */
typedef struct {
    double yaw, pitch;
} Orbit;

Camera camera_for(const Frame *frame, Angle angle, Orbit orbit, double aspect);
const char *camera_angle_name(Mode mode, Angle angle);

Orbit orbit_turned(Orbit orbit, double yaw, double pitch);

/* Eases toward `goal` over `seconds`. */
Camera camera_glide(Camera camera, Camera goal, double seconds);

Vec3 camera_forward(const Camera *camera);
Vec3 camera_right(const Camera *camera);
Vec3 camera_up(const Camera *camera);

/* Where a point appears, from 0 to 1 across and down. z is its distance ahead, which is negative behind the camera. */
Vec3 camera_project(const Camera *camera, double aspect, Vec3 point);
