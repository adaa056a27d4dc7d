/* Keeps hints, meters, popups and legends off the players and off each other. It keeps no state: it reads what is
 * already in the DrawList, so what is drawn first has first pick. */
#include "engine/hud/parts.h"

static const double MARGIN = 8, GAP = 4, BADGE_ROOM = 16;
enum { MAX_OBSTACLES = 48 };

typedef struct {
    Rect rects[MAX_OBSTACLES];
    int count;
} Obstacles;

/* Negative if they overlap. */
static double gap_between(Rect a, Rect b)
{
    return max(max(a.x - b.x - b.width, b.x - a.x - a.width), max(a.y - b.y - b.height, b.y - a.y - a.height));
}

/* The part of the page that a seat's player or bat takes, with the badge over it. It is empty if none is seen. */
static Rect player_rect(const DrawList *list, const Hud *hud, int seat)
{
    const GameHud *layout = game_hud(hud->frame->game);
    const SeatView *view = &hud->frame->seats[seat];
    const HudBounds bounds = view->player.visible ? layout->body : view->bat.visible ? layout->bat : (HudBounds){0};
    if (bounds.radius <= 0 || (layout->hot_seat && seat == hud->frame->turn)) return (Rect){0};

    const Vec3 position = view->player.visible ? view->player.position : view->bat.position;
    const Vec3 base = v3_add(position, v3(0, -bounds.below, 0));
    Spot spot = hud_spot(list, hud, v3_add(position, v3(0, bounds.above, 0)));
    double left = spot.x, right = spot.x, top = spot.y - BADGE_ROOM, bottom = spot.y;
    for (int side = 0; side < 4 && spot.visible; side++) {
        spot = hud_spot(list, hud, v3_add_scaled(base, v3_heading(side * PI / 2), bounds.radius));
        left = min(left, spot.x);
        right = max(right, spot.x);
        top = min(top, spot.y);
        bottom = max(bottom, spot.y);
    }
    return spot.visible ? (Rect){left, top, right - left, bottom - top} : (Rect){0};
}

double placement_clearance(const DrawList *list, const Hud *hud, Rect box)
{
    double nearest = list->width;
    for (int seat = 0; seat < hud->frame->seat_count; seat++) {
        const Rect player = player_rect(list, hud, seat);
        if (player.width > 0) nearest = min(nearest, gap_between(box, player));
    }
    return nearest;
}

/* Skips a box that lies within another, such as a key's cap, and a fade that covers the whole page. */
static void add_obstacle(Obstacles *obstacles, const DrawList *list, Rect rect)
{
    bool needed = rect.width > 0 && rect.width < list->width && rect.y + rect.height > scoreboard_bottom(list);
    for (const Rect *known = obstacles->rects; known < obstacles->rects + obstacles->count; known++)
        needed &= !rect_holds(*known, rect.x, rect.y) ||
                  !rect_holds(*known, rect.x + rect.width - 1, rect.y + rect.height - 1);
    if (needed && obstacles->count < MAX_OBSTACLES) obstacles->rects[obstacles->count++] = rect;
}

static bool is_clear(const Obstacles *obstacles, Rect rect)
{
    for (int i = 0; i < obstacles->count; i++)
        if (gap_between(rect, obstacles->rects[i]) < 0) return false;
    return true;
}

static Obstacles list_obstacles(const DrawList *list, const Hud *hud)
{
    Obstacles obstacles = {.count = 0};
    for (int seat = 0; hud && seat < hud->frame->seat_count; seat++)
        add_obstacle(&obstacles, list, player_rect(list, hud, seat));
    for (const TapTarget *target = list->targets; target < list->targets + list->target_count; target++)
        add_obstacle(&obstacles, list, target->rect);
    for (const Draw *draw = list->draws; draw < list->draws + list->count; draw++)
        if (draw->kind == DRAW_BOX) add_obstacle(&obstacles, list, draw->rect);
    return obstacles;
}

bool placement_is_clear(const DrawList *list, const Hud *hud, Rect box)
{
    const Obstacles obstacles = list_obstacles(list, hud);
    return is_clear(&obstacles, box);
}

Rect placement_find(const DrawList *list, const Hud *hud, Rect wanted)
{
    const Obstacles obstacles = list_obstacles(list, hud);

    /* Along each axis, the nearest clear place is either the wanted one or against a side of an obstacle. */
    double xs[2 * MAX_OBSTACLES + 1] = {wanted.x}, ys[2 * MAX_OBSTACLES + 1] = {wanted.y};
    int count = 1;
    for (const Rect *rect = obstacles.rects; rect < obstacles.rects + obstacles.count; rect++) {
        xs[count] = rect->x - GAP - wanted.width;
        ys[count++] = rect->y - GAP - wanted.height;
        xs[count] = rect->x + rect->width + GAP;
        ys[count++] = rect->y + rect->height + GAP;
    }

    Rect best = wanted;
    double least = INFINITY;
    for (int i = 0; i < count * count; i++) {
        const Rect rect = {clamp(xs[i % count], MARGIN, list->width - MARGIN - wanted.width),
                           clamp(ys[i / count], scoreboard_bottom(list), list->height - MARGIN - wanted.height),
                           wanted.width, wanted.height};
        const double moved = square(rect.x - wanted.x) + square(rect.y - wanted.y);
        if (i == 0) best = rect; /* kept if no place is clear */
        if (moved >= least || !is_clear(&obstacles, rect)) continue;
        best = rect;
        least = moved;
    }
    return best;
}
