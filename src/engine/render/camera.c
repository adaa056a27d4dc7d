#include "engine/render/camera.h"

static const double GLIDE_RATE = 4.5; /* 1/s */

Vec3 camera_forward(const Camera *camera)
{
    return v3_at_height(v3_scale(v3_heading(camera->yaw), cos(camera->pitch)), -sin(camera->pitch));
}

Vec3 camera_right(const Camera *camera)
{
    return v3_heading(camera->yaw + PI / 2);
}

Vec3 camera_up(const Camera *camera)
{
    return v3_cross(camera_right(camera), camera_forward(camera));
}

Vec3 camera_ear(const Camera *camera, double aspect)
{
    static const double FURTHEST = 22; /* m from the subject */
    const double closer = max(camera->focus - FURTHEST, 0);
    return v3_add_scaled(v3_add_scaled(camera->eye, camera_forward(camera), closer), camera_right(camera),
                         -camera->shift * camera->lens * aspect * closer);
}

Vec3 camera_project(const Camera *camera, double aspect, Vec3 point)
{
    const Vec3 offset = v3_sub(point, camera->eye);
    const double ahead = v3_dot(offset, camera_forward(camera)), half_height = camera->lens * max(ahead, 1e-3);
    return v3((1 + camera->shift + v3_dot(offset, camera_right(camera)) / (half_height * aspect)) / 2,
              (1 - v3_dot(offset, camera_up(camera)) / half_height) / 2, ahead);
}

Vec3 pane_project(const Pane *pane, double aspect, Vec3 point)
{
    const Rect area = pane->area;
    const Vec3 seen = camera_project(&pane->camera, aspect * area.width / area.height, point);
    return v3(area.x + seen.x * area.width, area.y + seen.y * area.height, seen.z);
}

Vec3 pane_ray(const Pane *pane, double aspect, double x, double y)
{
    const Camera *camera = &pane->camera;
    const Rect area = pane->area;
    const double right = (2 * (x - area.x) / area.width - 1 - camera->shift) * aspect * area.width / area.height;
    const double up = 1 - 2 * (y - area.y) / area.height;
    return v3_add_scaled(camera_forward(camera),
                         v3_add_scaled(v3_scale(camera_right(camera), right), camera_up(camera), up), camera->lens);
}

Camera camera_glide(Camera camera, Camera goal, double seconds)
{
    const double share = 1 - exp(-GLIDE_RATE * seconds);
    return (Camera){
        .eye = v3_lerp(camera.eye, goal.eye, share),
        .yaw = camera.yaw + remainder(goal.yaw - camera.yaw, 2 * PI) * share,
        .pitch = lerp(camera.pitch, goal.pitch, share),
        .lens = lerp(camera.lens, goal.lens, share),
        .shift = lerp(camera.shift, goal.shift, share),
        .focus = lerp(camera.focus, goal.focus, share),
        .sharp = goal.sharp,
    };
}
