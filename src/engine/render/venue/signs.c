#include "engine/render/venue/signs.h"

#include "engine/render/scene.h"

static Rect sheet_area(Sign sign)
{
    switch (sign) {
    case SIGN_RIBBON: return (Rect){.width = 1000, .height = 110};
    case SIGN_STRIPES: return (Rect){.y = 118, .width = 1000, .height = 110};
    case SIGN_NAME: return (Rect){.y = 236, .width = 600, .height = 86};
    case SIGN_EMBLEM: return (Rect){.x = 890, .y = 330, .width = 380, .height = 380};
    case SIGN_SCOREBOARD: return (Rect){.width = SIGN_SHEET_WIDTH, .height = SIGN_SHEET_HEIGHT};
    default: return (Rect){.x = 10 + 220 * (double)(sign - SIGN_BANNER), .y = 330, .width = 200, .height = 380};
    }
}

void signs_hang(Venue *venue, Sign sign, Vec3 centre, Vec3 right, Vec3 up, double height, Colour tint)
{
    Mesh *mesh = venue_mesh(venue, sign == SIGN_SCOREBOARD ? LAYER_SCOREBOARD : LAYER_SIGNS);
    const Rect place = sheet_area(sign);
    const double width = height * place.width / place.height;
    for (int corner = 0; corner < 4; corner++) {
        const double across = corner & 1, along = corner >> 1;
        const Vec3 position =
            v3_add_scaled(v3_add_scaled(centre, right, (across - 0.5) * width), up, (along - 0.5) * height);
        mesh_add_vertex(mesh, position, V3_UP, (place.x + across * place.width) / SIGN_SHEET_WIDTH,
                        1 - (place.y + (1 - along) * place.height) / SIGN_SHEET_HEIGHT, paint_baked(tint, 0.2));
    }
    mesh_stitch(mesh, 1, 1);
}

static void draw_name(DrawList *list, Rect place, double size)
{
    draw_text(list, place.x + place.width / 2, place.y + place.height / 2,
              (TextStyle){size, COLOUR_WHITE, ALIGN_CENTRE, .italic = true, .max_width = place.width - 60}, "HARDWOOD");
}

static void draw_ribbon(DrawList *list, Rect place, Colour bright, int chevrons)
{
    const Colour deep = HEX(0x0c1f5c);
    draw_shade(list, (Rect){place.x, place.y, place.width / 2, place.height}, deep, bright);
    draw_shade(list, (Rect){place.x + place.width / 2, place.y, place.width / 2, place.height}, bright, deep);
    for (int stripe = 0; stripe < 2 * chevrons; stripe++) {
        const int inward = stripe / 2;
        const double x = place.width / 2 + (stripe % 2 ? 1 : -1) * (440 - 42 * inward);
        draw_plate(list, rect_centred(x, place.y + place.height / 2, 24, 52),
                   colour_fade(theme_kit_colour(1), (inward + 1.0) / chevrons));
    }
}

static void draw_banner(DrawList *list, Rect place, int seat)
{
    const double middle = place.x + place.width / 2;
    draw_box(list, place, 6, colour_light(theme_kit_colour(seat), 0.55));
    draw_outline(list, rect_centred(middle, place.y + place.height / 2, place.width - 24, place.height - 24), 4, 6,
                 COLOUR_WHITE);
    draw_badge(list, (Badge)seat, middle, place.y + 135, 52, 0, COLOUR_WHITE);
    draw_text(list, middle, place.y + 280,
              (TextStyle){.size = 36, .colour = COLOUR_WHITE, .align = ALIGN_CENTRE, .italic = true, .max_width = 146},
              "%s", theme_kit_name(seat));
}

void signs_draw_sheet(DrawList *list, int width, int height)
{
    draw_list_begin(list, width, height);
    draw_ribbon(list, sheet_area(SIGN_RIBBON), HEX(0x1655c4), 4);
    draw_name(list, sheet_area(SIGN_RIBBON), 52);
    draw_ribbon(list, sheet_area(SIGN_STRIPES), HEX(0x0c1f5c), 10);
    draw_name(list, sheet_area(SIGN_NAME), 62);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        draw_banner(list, sheet_area((Sign)(SIGN_BANNER + seat)), seat);

    const Rect emblem = sheet_area(SIGN_EMBLEM);
    const double x = emblem.x + emblem.width / 2, y = emblem.y + emblem.height / 2;
    draw_badge(list, BADGE_CIRCLE, x, y, 150, 0, theme_kit_colour(1));
    draw_badge(list, BADGE_CIRCLE, x, y, 182, 14, COLOUR_WHITE);
    draw_text(list, x, y, (TextStyle){.size = 170, .colour = COLOUR_WHITE, .align = ALIGN_CENTRE, .italic = true}, "H");
}

Scoreboard scoreboard_of(const Frame *frame)
{
    const GameScene *scene = frame_scene(frame);
    const int seconds = scene->is_timed && scene->is_timed(frame) ? (int)ceil(frame->clock) : (int)frame->time % 3600;
    Scoreboard board = {.seconds = seconds, .seat_count = frame->seat_count};
    for (int seat = 0; seat < frame->seat_count; seat++) {
        board.scores[seat] = frame->seats[seat].score;
        board.kits[seat] = frame_kit(frame, seat);
    }
    return board;
}

void scoreboard_draw(DrawList *list, const Scoreboard *board)
{
    draw_list_begin(list, SCOREBOARD_WIDTH, SCOREBOARD_HEIGHT);
    draw_box(list, (Rect){0, 0, list->width, list->height}, 0, HEX(0x05060c));
    draw_text(list, list->width / 2, 200, (TextStyle){.size = 250, .colour = HEX(0xff4a2e), .align = ALIGN_CENTRE},
              "%s", theme_clock(board->seconds).text);
    const double column = list->width / board->seat_count;
    TextStyle style = {.size = 200, .align = ALIGN_CENTRE, .max_width = column - 50};
    for (int seat = 0; seat < board->seat_count; seat++) {
        style.colour = theme_kit_colour(board->kits[seat]);
        draw_text(list, (seat + 0.5) * column, 540, style, "%d", board->scores[seat]);
    }
}
