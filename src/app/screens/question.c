/* Asks before something is thrown away. It opens on Cancel, and outlasts a double click. */
#include "app/screens/screens.h"
#include "engine/ui/paragraph.h"

enum { ROW_CANCEL, ROW_YES };

void open_question(Ui *ui, const Question *question)
{
    *(Question *)ui_push(ui, &QUESTION_SCREEN)->state = *question;
    if (question->no) ui_top(ui)->focus.row = ROW_YES;
}

static void list_rows(const Ui *ui, const Page *page, Menu *menu)
{
    (void)ui;
    const Question *question = page->state;
    menu_add_button(menu, ROW_CANCEL, question->no ? tr(question->no) : tr("Cancel"));
    menu_add_button(menu, ROW_YES, tr(question->yes))->accent = question->no ? COLOUR_GOOD : COLOUR_BAD;
}

static void act(Ui *ui, Page *page, Outcome outcome)
{
    const Question question = *(const Question *)page->state;
    if (outcome.kind == OUTCOME_MOVED) return;
    ui_pop(ui);
    if (outcome.kind == OUTCOME_CHOSEN && outcome.id == ROW_YES) question.proceed(ui);
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)ui;
    const Question *question = page->state;
    const Rect last = menu_row_rect(menu, ROW_YES);
    page_draw_heading(list, menu, tr(question->heading));
    if (list->compact)
        page_draw_note(list, menu, COLOUR_WHITE, tr(question->loss));
    else
        paragraph_draw(list, menu->x + 8, last.y + last.height + 18,
                       (TextStyle){13, COLOUR_WHITE, .max_width = menu->width - 16}, tr(question->loss));
}

const Screen QUESTION_SCREEN = {.top = 270,
                                .guard_seconds = 0.35,
                                .state_size = sizeof(Question),
                                .list_rows = list_rows,
                                .act = act,
                                .draw = draw};
