/* The lettering and emblems in a venue. They are drawn with the game's font into one texture, the sheet; the scoreboard
 * has a texture of its own, which is drawn again whenever it changes. The renderer owns both. */
#pragma once

#include "engine/render/venue/venue.h"
#include "engine/ui/draw_list.h"

typedef enum {
    SIGN_RIBBON,
    SIGN_STRIPES,
    SIGN_NAME,
    SIGN_EMBLEM,
    SIGN_BANNER,
    SIGN_SCOREBOARD = SIGN_BANNER + MAX_SEATS
} Sign;

enum { SIGN_SHEET_WIDTH = 1280, SIGN_SHEET_HEIGHT = 720, SCOREBOARD_WIDTH = 256, SCOREBOARD_HEIGHT = 144 };

/* What the scoreboard shows. */
typedef struct {
    int seconds;
    int seat_count;
    int scores[MAX_SEATS], kits[MAX_SEATS];
} Scoreboard;

/* Hangs a sign, `height` metres tall, facing along right x up. Both are unit vectors. */
void signs_hang(Venue *venue, Sign sign, Vec3 centre, Vec3 right, Vec3 up, double height, Colour tint);

/* For a texture of this size, which has the shape of SIGN_SHEET_WIDTH by SIGN_SHEET_HEIGHT. */
void signs_draw_sheet(DrawList *list, int width, int height);

Scoreboard scoreboard_of(const Frame *frame);
void scoreboard_draw(DrawList *list, const Scoreboard *board);
