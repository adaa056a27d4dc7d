/* Lights out: a black sheet across the camera's view, which is clear round each ball and thinner round each player. */
#include "engine/render/actors/actors.h"
#include "engine/render/geometry/solids.h"

enum { COLUMNS = 44, ROWS = 26 };

static const double DARKEST = 0.86;     /* opacity */
static const double LIGHTS_ON_TIME = 1; /* seconds, at the end of a match */

/* Sizes are in half heights of the picture, so that a pool of light suits a court of any size. */
static const double BALL_REACH = 0.62, PLAYER_REACH = 0.3, PLAYER_LIGHT = 0.3;

/* Across and up from the middle of the lens, in half heights. */
static Vec3 on_sheet(const Camera *camera, Vec3 point)
{
    const Vec3 seen = camera_project(camera, 1, point);
    return v3(2 * seen.x - 1 - camera->shift, 1 - 2 * seen.y, 0);
}

static double light_at(Vec3 place, const Vec3 sources[], int count, double reach)
{
    double nearest = reach;
    for (int i = 0; i < count; i++)
        nearest = min(nearest, v3_distance(place, sources[i]));
    return square(ease(nearest, reach, 0));
}

void darkness_build(Mesh *mesh, const Scene *scene)
{
    const Frame *frame = scene->frame;
    const Camera *camera = scene->camera;
    Vec3 balls[MAX_BALLS], players[MAX_SEATS];
    int ball_count = 0;
    for (const BallView *ball = frame->balls; ball < frame->balls + MAX_BALLS; ball++)
        if (ball->visible) balls[ball_count++] = on_sheet(camera, ball->position);
    for (int seat = 0; seat < frame->seat_count; seat++)
        players[seat] = on_sheet(camera, v3_add_scaled(seat_position(&frame->seats[seat]), V3_UP, 0.7));

    const double darkest = DARKEST * (frame->phase == PHASE_OVER ? ramp(frame->phase_seconds, LIGHTS_ON_TIME, 0) : 1);
    const double size = scene->state->direction.close_up == CUT_NONE ? 1 : 3;
    const Axes axes = {camera_right(camera), camera_up(camera), camera_forward(camera)};
    for (int row = 0; row <= ROWS; row++)
        for (int column = 0; column <= COLUMNS; column++) {
            /* Its border is spread far out, for stereo views, which see past the camera's own edges. */
            const double spread = row % ROWS == 0 || column % COLUMNS == 0 ? 4 : 1.1;
            const Vec3 place = {(spread * (2.0 * column / COLUMNS - 1) - camera->shift) * scene->aspect,
                                spread * (2.0 * row / ROWS - 1), 0};
            const double light = max(light_at(place, balls, ball_count, size * BALL_REACH),
                                     PLAYER_LIGHT * light_at(place, players, frame->seat_count, size * PLAYER_REACH));
            const Vec3 ray = axes_apply(axes, v3(place.x * camera->lens, place.y * camera->lens, 1));
            mesh_add_vertex(mesh, v3_add_scaled(camera->eye, ray, max(camera->focus, 1)), V3_UP, 0, 0,
                            (Paint){colour_fade(HEX(0x010208), darkest * (1 - light)), .glow = 0.01 /* so no haze */});
        }
    mesh_stitch(mesh, COLUMNS, ROWS);
}
