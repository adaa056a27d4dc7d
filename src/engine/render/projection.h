/* Turns a pane's camera into view and projection matrices: one View, or for stereo, one for each eye and screen. It
 * keeps no state. */
#pragma once

#include "engine/render/camera.h"
#include "engine/render/video_settings.h"

#include <cglm/struct.h>

typedef enum { CHANNELS_ALL, CHANNELS_RED, CHANNELS_CYAN } Channels;

typedef struct {
    mat4s world_to_eye, projection;
    Vec3 eye;
    Rect area;
    Channels channels;
} View;

enum { MAX_VIEWS_OF_PANE = 4 };

/* `aspect` is that of the whole picture. Returns how many views it wrote. */
int views_of_pane(const Pane *pane, double aspect, Stereo stereo, View views[MAX_VIEWS_OF_PANE]);

/* The view from as far under the floor as the eye is over it, with all that is below the floor cut away. */
View view_mirrored(const View *view);

mat4s view_matrix(const View *view);

/* Back to the world from the clip space of the whole picture, of which the view may fill only a part. */
mat4s view_unprojection(const View *view);

/* A view's part of a picture, in pixels from the bottom left. */
typedef struct {
    int left, bottom, width, height;
} Viewport;

Viewport view_viewport(const View *view, int width, int height);

static inline vec3s to_floats(Vec3 v)
{
    return (vec3s){{(float)v.x, (float)v.y, (float)v.z}};
}
