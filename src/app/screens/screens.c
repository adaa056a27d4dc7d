/* Which pages each of the flow's states opens with. */
#include "app/screens/screens.h"

#include "app/flow/cup.h"

static void open_menus(Ui *ui)
{
    const Flow *flow = ui->flow;
    const bool from_tour = flow->state == STATE_MENU && flow->menu_start == MENU_AT_TOUR;
    const int cup_row = sport_count(), tour_row = cup_row + 1;
    ui_push(ui, &TITLE_SCREEN)->focus.row = from_tour                                        ? tour_row
                                            : flow->state == STATE_CUP || flow_has_cup(flow) ? cup_row
                                                                                             : flow->selection.sport;
    if (flow->state == STATE_CUP)
        ui_push(ui, cup_is_over(&flow->cup)                     ? &PODIUM_SCREEN
                    : flow_has_cup(flow) || flow->cup_is_online ? &STANDINGS_SCREEN
                                                                : &CUP_SETUP_SCREEN);
    if (flow->state == STATE_CUP && !flow_has_cup(flow)) open_next_round(ui);
    if (flow->state == STATE_MENU && flow->menu_start == MENU_AT_SETUP) ui_push(ui, &SETUP_SCREEN);
    if (flow->state == STATE_MENU && flow->menu_start == MENU_AT_ONLINE) ui_push(ui, &ONLINE_SCREEN);
    if (from_tour) ui_push(ui, &TOUR_SCREEN);
    if (flow->state == STATE_LOBBY) ui_push(ui, &LOBBY_SCREEN);
}

void screens_follow_flow(Ui *ui)
{
    if (ui->state_changes == ui->flow->state_changes) return;
    ui_clear(ui);
    switch (ui->flow->state) {
    case STATE_MENU:
    case STATE_CUP:
    case STATE_LOBBY: open_menus(ui); break;
    case STATE_PLAYING: break;
    case STATE_PAUSED: ui_push(ui, &PAUSE_SCREEN); break;
    case STATE_INSTANT_REPLAY: ui_push(ui, &INSTANT_REPLAY_SCREEN); break;
    case STATE_RESULT: ui_push(ui, ui->flow->in_tour ? &TOUR_RESULT_SCREEN : &RESULT_SCREEN); break;
    }
}
