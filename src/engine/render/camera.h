/* A camera, the part of the picture that it fills, and projection between the world and that picture. Both are plain
 * values. A camera never rolls. */
#pragma once

#include "engine/base/vec3.h"
#include "engine/ui/draw_list.h"

typedef struct {
    Vec3 eye;
    double yaw;   /* it looks along v3_heading(yaw)... */
    double pitch; /* ...and down by this much */
    double lens;  /* the tangent of half its field of view, top to bottom */
    double shift; /* moves the subject to the right, in half widths, to make room for a menu */
    double focus; /* how far off the subject is, which is where the two eyes of a stereo view meet */
    double sharp; /* depth of field, at `high`: things at this distance are sharp, and the rest blurred. 0 is off */
} Camera;

typedef struct {
    Camera camera;
    Rect area;         /* from 0 to 1 across and down */
    bool minor;        /* it is small, and does without reflections and the crowd */
    bool first_person; /* it looks through one seat's eyes, so that body is left out */
    int eyes_of;
    bool snaps; /* its camera is not eased from frame to frame */
} Pane;

#define WHOLE_PICTURE ((Rect){.width = 1, .height = 1})

/* Eases toward `goal` over `seconds`. */
Camera camera_glide(Camera camera, Camera goal, double seconds);

Vec3 camera_forward(const Camera *camera);
Vec3 camera_right(const Camera *camera);
Vec3 camera_up(const Camera *camera);

/* Where to listen from: the eye, or nearer if it has a long lens. */
Vec3 camera_ear(const Camera *camera, double aspect);

/* Where a point appears, from 0 to 1 across and down. z is its distance ahead, which is negative behind the camera. */
Vec3 camera_project(const Camera *camera, double aspect, Vec3 point);

/* The same within the whole picture, whose `aspect` this is. */
Vec3 pane_project(const Pane *pane, double aspect, Vec3 point);

/* The inverse: the direction from the eye through a place in the picture. */
Vec3 pane_ray(const Pane *pane, double aspect, double x, double y);
