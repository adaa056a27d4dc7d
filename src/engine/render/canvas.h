/* Draws a DrawList with OpenGL: the HUD, the menus and the venue's signs. A Canvas owns its mesh, glyphs and pictures.
 */
#pragma once

#include "engine/render/gpu/programs.h"
#include "engine/ui/draw_list.h"

typedef struct Canvas Canvas;

Canvas *canvas_create(void);
void canvas_destroy(Canvas *canvas);

/* Draws over the whole of the current viewport. */
void canvas_draw(Canvas *canvas, Programs *programs, const DrawList *list);
