#include "engine/render/layout.h"

#include "sports/interim.h"

static const Rect WHOLE = {0, 0, 1, 1}, INSET_AREA = {0.775, 0.12, 0.21, 0.25};

/* Squash has insets of its own. Other games offer their second and third cameras. */
typedef enum { INSET_TOP = 1, INSET_SIDE, INSET_FRONT_WALL, INSET_EYES, INSET_BALL } SquashInset;

static bool is_squash(GameId game)
{
    return game == GAME_SQUASH_MATCH || game == GAME_OPEN;
}

int layout_inset_count(GameId game)
{
    return is_squash(game) ? INSET_BALL : game == GAME_CLASSIC ? 0 : ANGLE_THIRD;
}

int layout_default_inset(GameId game)
{
    return game == GAME_SQUASH_MATCH ? INSET_TOP : game == GAME_OPEN ? INSET_SIDE : NO_INSET;
}

const char *layout_inset_name(GameId game, int inset)
{
    static const char *const NAMES[] = {"", "Top", "Side", "Front wall", "Eyes", "Ball"};
    return is_squash(game) ? NAMES[inset] : framing_angle_name(game, (Angle)inset);
}

/* From far off, square on to a rectangle of the court, so that there is little perspective. */
static Camera square_on(Vec3 middle, double yaw, double pitch, double half_width, double half_height, double aspect)
{
    static const double DISTANCE = 18;
    Camera camera = {middle, yaw, pitch, 1.1 * max(half_height, half_width / aspect) / DISTANCE, .focus = DISTANCE};
    camera.eye = v3_add_scaled(middle, camera_forward(&camera), -DISTANCE);
    return camera;
}

static Camera looking_at(Vec3 eye, Vec3 target, double lens)
{
    const Vec3 way = v3_sub(target, eye);
    return (Camera){eye, atan2(way.z, way.x), atan2(-way.y, v3_length(v3_flat(way))), lens, .focus = 4};
}

static Pane squash_inset(const Frame *frame, SquashInset inset, double aspect)
{
    const SquashCourt *court = &any_squash(frame)->court;
    const Vec3 middle = {0, court->height / 2, 0}, front = {0, court->height / 2, -court->half_z};
    Pane pane = {.area = INSET_AREA, .minor = true, .first_person = inset == INSET_EYES};
    Vec3 ball = court->launcher;
    for (int number = MAX_BALLS - 1; number >= 0; number--)
        if (frame->balls[number].visible) ball = frame->balls[number].position;
    for (int seat = frame->seat_count - 1; seat >= 0; seat--)
        if (frame->seats[seat].human) pane.eyes_of = seat;
    const SeatView *seat = &frame->seats[pane.eyes_of];
    const Vec3 eyes = seat->bat.visible ? seat->bat.position : v3_at_height(seat->player.position, 1.45);

    switch (inset) {
    case INSET_TOP: pane.camera = square_on(V3_ZERO, PI, 89 * DEGREES, court->half_z, court->half_x, aspect); break;
    case INSET_SIDE:
        pane.camera = square_on(middle, PI, 6 * DEGREES, 1.2 * court->half_z, 0.6 * court->height, aspect);
        break;
    case INSET_FRONT_WALL: pane.camera = square_on(front, -PI / 2, 0, court->half_x, court->height / 2, aspect); break;
    case INSET_EYES: pane.camera = looking_at(eyes, v3_lerp(v3(eyes.x, 1.5, front.z - 1), ball, 0.4), 0.7); break;
    case INSET_BALL: pane.camera = looking_at(v3_add(ball, v3(0, 0.35, 1.2)), v3_add(ball, v3(0, 0, -1)), 0.6); break;
    }
    return pane;
}

int layout_pane_of_seat(const Pane panes[], int count, int seat)
{
    return count > 1 && !panes[1].minor ? seat : 0;
}

/* From behind one end of the tunnel. The eye drifts a little with the paddle, which shows the depth. */
static Pane behind_bat(const Frame *frame, int seat, Rect area, double aspect)
{
    static const double BACK = 7.5,
                        FILL = 0.8; /* m, and the share of the pane's height that the tunnel's end may take */
    const Vec3 bat = frame->seats[seat].bat.position, side = table_side(seat);
    const Vec3 eye = {0.1 * bat.x, lerp(TUNNEL_HEIGHT / 2 + 0.1, bat.y, 0.1), side.z * (TUNNEL_HALF_Z + BACK)};
    const double half_height =
        max(TUNNEL_HEIGHT / 2 / FILL, (TUNNEL_HALF_X + 0.4) * area.height / (area.width * aspect));
    return (Pane){{eye, atan2(-side.z, 0), 0, half_height / BACK, .focus = BACK + TUNNEL_HALF_Z}, .area = area};
}

static int tunnel_panes(const Frame *frame, double aspect, Pane panes[MAX_PANES])
{
    if (!frame->seats[0].human || !frame->seats[1].human) {
        panes[0] = behind_bat(frame, frame->seats[1].human, WHOLE, aspect);
        return 1;
    }
    for (int seat = 0; seat < 2; seat++)
        panes[seat] =
            behind_bat(frame, seat, aspect > 1 ? (Rect){seat / 2.0, 0, 0.5, 1} : (Rect){0, seat / 2.0, 1, 0.5}, aspect);
    return 2;
}

static Camera camera_at(Viewpoint view, double focus)
{
    return (Camera){view.eye, view.yaw, view.pitch, view.lens, .focus = focus};
}

static int classic_panes(const Frame *frame, Pane panes[MAX_PANES])
{
    const ShootoutFrame *view = any_shootout(frame);
    panes[0] =
        (Pane){camera_at(view->eyes, 5), {0, 0, 1, CLASSIC_VIEW_HEIGHT}, .first_person = true, .eyes_of = frame->turn};
    panes[1] = (Pane){camera_at(view->roof, 12),
                      {0, CLASSIC_VIEW_HEIGHT, CLASSIC_ROOF_WIDTH, 1 - CLASSIC_VIEW_HEIGHT},
                      .minor = true};
    return 2;
}

int layout_panes(const Frame *frame, Viewing viewing, double aspect, Pane panes[MAX_PANES])
{
    int count = 1;
    if (frame->game == GAME_CLASSIC && viewing.angle != ANGLE_SHOWCASE)
        count = classic_panes(frame, panes);
    else if (frame->game == GAME_TUNNEL && viewing.angle == ANGLE_MAIN)
        count = tunnel_panes(frame, aspect, panes);
    else
        panes[0] = (Pane){framing_camera(frame, viewing.angle, viewing.orbit, aspect), .area = WHOLE};
    if (count > 1 || viewing.inset == NO_INSET || viewing.angle == ANGLE_SHOWCASE) return count;

    const double inset_aspect = aspect * INSET_AREA.width / INSET_AREA.height;
    panes[1] = is_squash(frame->game) ? squash_inset(frame, (SquashInset)viewing.inset, inset_aspect)
                                      : (Pane){framing_camera(frame, (Angle)viewing.inset, (Orbit){0, 0}, inset_aspect),
                                               INSET_AREA, .minor = true};
    return 2;
}
