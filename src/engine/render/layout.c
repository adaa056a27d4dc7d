#include "engine/render/layout.h"

#include "engine/render/cameras.h"

#include <assert.h>

static const Rect INSET_AREA = {.x = 0.775, .y = 0.12, .width = 0.21, .height = 0.25};

const Inset ANGLE_INSETS[] = {{.angle = ANGLE_SECOND}, {.angle = ANGLE_THIRD}, {0}};

int layout_inset_count(GameId game)
{
    const Inset *insets = game_view(game)->cameras->insets;
    int count = 0;
    while (insets && (insets[count].angle != ANGLE_MAIN || insets[count].place))
        count++;
    return count;
}

static const Inset *inset_of(GameId game, int number)
{
    assert(number > NO_INSET && number <= layout_inset_count(game));
    return &game_view(game)->cameras->insets[number - 1];
}

int layout_default_inset(GameId game)
{
    return game_view(game)->cameras->default_inset;
}

const char *layout_inset_name(GameId game, int number)
{
    if (number == NO_INSET) return "";
    const Inset *inset = inset_of(game, number);
    return inset->place ? tr(inset->name) : framing_angle_name(game, inset->angle);
}

int layout_pane_of_seat(const Pane panes[], int count, int seat)
{
    return count > 1 && !panes[1].minor ? seat : 0;
}

static Pane inset_pane(const Frame *frame, const Inset *inset, double aspect)
{
    Pane pane = inset->place ? inset->place(frame, aspect)
                             : (Pane){.camera = framing_camera(frame, inset->angle, (Orbit){0}, aspect)};
    pane.area = INSET_AREA;
    pane.minor = true;
    pane.snaps = inset->place != NULL;
    return pane;
}

int layout_panes(const Frame *frame, Viewing viewing, double aspect, Pane panes[MAX_PANES])
{
    const GameCameras *cameras = game_view(frame->game)->cameras;
    const int count = cameras->lay_out ? cameras->lay_out(frame, viewing.angle, aspect, panes) : 0;
    if (count == MAX_PANES) return count;
    if (count == 0)
        panes[0] = (Pane){framing_camera(frame, viewing.angle, viewing.orbit, aspect), .area = WHOLE_PICTURE};
    if (viewing.inset == NO_INSET || viewing.angle == ANGLE_SHOWCASE) return 1;

    panes[1] = inset_pane(frame, inset_of(frame->game, viewing.inset), aspect * INSET_AREA.width / INSET_AREA.height);
    return 2;
}
