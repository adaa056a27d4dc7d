#include "engine/render/projection.h"

static const double NEAR = 0.3, DEPTH = 300;
static const double FOREGROUND = 60; /* m; nothing is drawn further than this in front of the subject */

/* The distance between the eyes, over the distance to the subject. */
static const double EYE_SPACING = 1.0 / 45;

/* A rectangle in the world, through which an eye looks as through a window. */
typedef struct {
    Vec3 lower_left, right, up;
} Screen;

/* An off-axis projection. Two screens that share an edge show the same things along it. */
static View view_through(Screen screen, Vec3 eye, Rect area, Channels channels)
{
    const Vec3 right = v3_unit_or(screen.right, V3_X), up = v3_unit_or(screen.up, V3_UP);
    const Vec3 forward = v3_cross(up, right), corner = v3_sub(screen.lower_left, eye);
    const double near = max(NEAR, v3_dot(corner, forward) - FOREGROUND), to_near = near / v3_dot(corner, forward);
    const double left = v3_dot(corner, right), bottom = v3_dot(corner, up);
    return (View){
        .world_to_eye = glms_look(to_floats(eye), to_floats(forward), to_floats(up)),
        .projection = glms_frustum((float)(left * to_near), (float)((left + v3_length(screen.right)) * to_near),
                                   (float)(bottom * to_near), (float)((bottom + v3_length(screen.up)) * to_near),
                                   (float)near, (float)(near + DEPTH)),
        .eye = eye,
        .area = area,
        .channels = channels,
    };
}

static Rect half_of(Rect area, int half)
{
    return (Rect){area.x + half * area.width / 2, area.y, area.width / 2, area.height};
}

int views_of_pane(const Pane *pane, double aspect, Stereo stereo, View views[MAX_VIEWS_OF_PANE])
{
    const Camera *camera = &pane->camera;
    const Vec3 forward = camera_forward(camera), right = camera_right(camera), up = camera_up(camera);
    const double height = 2 * camera->lens * camera->focus;
    const double width = height * aspect * pane->area.width / pane->area.height;
    const Vec3 rise = v3_scale(up, height);
    const Vec3 foot = v3_add_scaled(v3_add_scaled(camera->eye, forward, camera->focus), rise, -0.5);
    const Screen flat = {v3_add_scaled(foot, right, -(1 + camera->shift) * width / 2), v3_scale(right, width), rise};
    if (stereo == STEREO_OFF) {
        views[0] = view_through(flat, camera->eye, pane->area, CHANNELS_ALL);
        return 1;
    }

    /* The wedge's screens meet at the subject's distance, and each comes toward the viewer at 45 degrees. */
    const double run = min(width / 2 * sqrt(0.5), 0.8 * camera->focus);
    const Vec3 left_wall = v3_scale(v3_add(right, forward), run), right_wall = v3_scale(v3_sub(right, forward), run);
    const Screen walls[2] = {{v3_sub(foot, left_wall), left_wall, rise}, {foot, right_wall, rise}};

    int count = 0;
    for (int side = 0; side < 2; side++) {
        const Vec3 eye = v3_add_scaled(camera->eye, right, (side - 0.5) * EYE_SPACING * camera->focus);
        const Channels channels = side == 0 ? CHANNELS_RED : CHANNELS_CYAN;
        if (stereo == STEREO_ANAGLYPH) views[count++] = view_through(flat, eye, pane->area, channels);
        if (stereo == STEREO_SIDE_BY_SIDE) {
            const Rect squeezed = {(side + pane->area.x) / 2, pane->area.y, pane->area.width / 2, pane->area.height};
            views[count++] = view_through(flat, eye, squeezed, CHANNELS_ALL);
        }
        for (int wall = 0; wall < 2 && stereo == STEREO_WEDGE; wall++)
            views[count++] = view_through(walls[wall], eye, half_of(pane->area, wall), channels);
    }
    return count;
}

View view_mirrored(const View *view)
{
    View mirrored = *view;
    mirrored.eye.y = -view->eye.y;
    mirrored.world_to_eye = glms_scale(view->world_to_eye, (vec3s){{1, -1, 1}});

    /* Tilts the near plane until it is the floor (Lengyel's oblique frustum): the depth row becomes the plane, scaled
     * so that the far corner of the view is still inside. */
    const vec4s plane =
        glms_mat4_mulv(glms_mat4_transpose(glms_mat4_inv(mirrored.world_to_eye)), (vec4s){{0, 1, 0, 0.01F}});
    const vec4s far_corner =
        glms_mat4_mulv(glms_mat4_inv(view->projection), (vec4s){{copysignf(1, plane.x), copysignf(1, plane.y), 1, 1}});
    const vec4s row = glms_vec4_scale(plane, 2 / glms_vec4_dot(plane, far_corner));
    for (int column = 0; column < 4; column++)
        mirrored.projection.raw[column][2] = row.raw[column] - view->projection.raw[column][3];
    return mirrored;
}

mat4s view_matrix(const View *view)
{
    return glms_mat4_mul(view->projection, view->world_to_eye);
}

mat4s view_unprojection(const View *view)
{
    const Rect area = view->area;
    const mat4s to_area =
        glms_scale(glms_translate_make(to_floats(v3(2 * area.x + area.width - 1, 1 - 2 * area.y - area.height, 0))),
                   to_floats(v3(area.width, area.height, 1)));
    return glms_mat4_inv(glms_mat4_mul(to_area, view_matrix(view)));
}

Viewport view_viewport(const View *view, int width, int height)
{
    const Rect area = view->area;
    const int left = (int)round(area.x * width), right = (int)round((area.x + area.width) * width);
    const int top = (int)round((1 - area.y) * height), bottom = (int)round((1 - area.y - area.height) * height);
    return (Viewport){left, bottom, right - left, top - bottom};
}
