#include "render/layout.h"

static const Rect WHOLE = {0, 0, 1, 1}, INSET_AREA = {0.775, 0.12, 0.21, 0.25};

int layout_inset_count(GameKind game)
{
    return game == GAME_CLASSIC ? 0 : ANGLE_THIRD;
}

const char *layout_inset_name(GameKind game, int inset)
{
    return framing_angle_name(game, (Angle)inset);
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
    const Vec3 bat = frame->seats[seat].paddle.position, side = table_side(seat);
    const Vec3 eye = {0.1 * bat.x, lerp(TUNNEL_HEIGHT / 2 + 0.1, bat.y, 0.1), side.z * (TUNNEL_HALF_Z + BACK)};
    const double half_height =
        greater(TUNNEL_HEIGHT / 2 / FILL, (TUNNEL_HALF_X + 0.4) * area.height / (area.width * aspect));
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

static int classic_panes(const ShootoutView *view, Pane panes[MAX_PANES])
{
    panes[0] = (Pane){camera_at(view->eyes, 5), {0, 0, 1, CLASSIC_VIEW_HEIGHT}, .first_person = true};
    panes[1] = (Pane){camera_at(view->roof, 12),
                      {0, CLASSIC_VIEW_HEIGHT, CLASSIC_ROOF_WIDTH, 1 - CLASSIC_VIEW_HEIGHT},
                      .minor = true};
    return 2;
}

int layout_panes(const Frame *frame, Viewing viewing, double aspect, Pane panes[MAX_PANES])
{
    int count = 1;
    if (frame->game == GAME_CLASSIC && viewing.angle != ANGLE_SHOWCASE)
        count = classic_panes(&frame->shootout, panes);
    else if (frame->game == GAME_TUNNEL && viewing.angle == ANGLE_MAIN)
        count = tunnel_panes(frame, aspect, panes);
    else
        panes[0] = (Pane){framing_camera(frame, viewing.angle, viewing.orbit, aspect), .area = WHOLE};
    if (count > 1 || viewing.inset == NO_INSET || viewing.angle == ANGLE_SHOWCASE) return count;

    const double inset_aspect = aspect * INSET_AREA.width / INSET_AREA.height;
    panes[1] =
        (Pane){framing_camera(frame, (Angle)viewing.inset, (Orbit){0, 0}, inset_aspect), INSET_AREA, .minor = true};
    return 2;
}
