/* Asks before something is thrown away. It opens on Cancel, and outlasts a double click. */
#include "app/flow.h"

#include "engine/ui/paragraph.h"

enum { ROW_CANCEL, ROW_YES };

static void list_rows(const App *app, const Page *page, Menu *menu)
{
    (void)app;
    menu_add_button(menu, ROW_CANCEL, "Cancel");
    menu_add_button(menu, ROW_YES, page->question->yes)->accent = COLOUR_BAD;
}

static void act(App *app, Page *page, Outcome outcome)
{
    const Question *question = page->question;
    if (outcome.kind == OUTCOME_MOVED) return;
    flow_pop(app);
    if (outcome.kind == OUTCOME_CHOSEN && outcome.id == ROW_YES) question->proceed(app);
}

static void draw(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)app, (void)seconds;
    const Rect last = menu_row_rect(menu, ROW_YES);
    screen_draw_heading(list, menu, page->question->heading);
    paragraph_draw(list, menu->x + 8, last.y + last.height + 18,
                   (TextStyle){13, COLOUR_WHITE, .max_width = menu->width - 16}, page->question->loss);
}

const Screen QUESTION_SCREEN = {.top = 270, .guard_seconds = 0.35, .list_rows = list_rows, .act = act, .draw = draw};
