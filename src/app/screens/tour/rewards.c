/* What the Tour's stars have opened for each player to wear and do. */
#include "app/screens/screens.h"

static const double SHOWING_OFF = 3; /* seconds */

typedef struct {
    double celebrating[MAX_SEATS]; /* seconds left */
} RewardsPage;

static void list_rows(const Ui *ui, const Page *page, Menu *menu)
{
    (void)page;
    menu->accent = COLOUR_GOLD;
    for (int player = 0; player < ui->flow->party.count; player++)
        for (PlayerSetting part = PLAYER_OUTFIT; part <= PLAYER_CELEBRATION && party_is_human(&ui->flow->party, player);
             part++)
            page_mark_row(ui, setting_row_add(ui, menu, setting_of_player(player, part)), player);
    setting_row_add(ui, menu, SETTING_BALL_SKIN);
    menu_add_button(menu, FIRST_OWN_ROW, tr("Back"));
}

static void act(Ui *ui, Page *page, Outcome outcome)
{
    for (int player = 0; player < MAX_SEATS && outcome.kind == OUTCOME_CHANGED; player++)
        if (outcome.id == setting_of_player(player, PLAYER_CELEBRATION))
            ((RewardsPage *)page->state)->celebrating[player] = SHOWING_OFF;
    setting_row_change_or_leave(ui, page, outcome);
}

static void animate(Ui *ui, Page *page, double seconds)
{
    (void)ui;
    for (int player = 0; player < MAX_SEATS; player++)
        ((RewardsPage *)page->state)->celebrating[player] -= seconds;
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)page;
    const int stars = save_data_most_stars(ui->saves);
    const char *next = NULL;
    int least = INT_MAX;
    for (SettingId id = 0; id < setting_count(); id++) {
        const Setting *setting = setting_info(id);
        for (int choice = 0; setting->unlocks && setting->choices[choice].name; choice++) {
            if (setting->unlocks[choice] <= stars || setting->unlocks[choice] >= least) continue;
            least = setting->unlocks[choice];
            next = setting->choices[choice].label;
        }
    }
    page_draw_heading(list, menu, tr("Rewards"));
    Menu above = *menu; /* so that the note hides no hat */
    if (!list->compact) above.y = PAGE_MARGIN;
    page_draw_note(
        list, &above, COLOUR_WHITE,
        next ? phrase_format(tr("Next, at ★ %d: %s. Venues are chosen under a sport's Rules."), least, tr(next)).text
             : tr("Every reward has been won. Venues are chosen under a sport's Rules."));
}

static MenuSceneLayout arrange(const Ui *ui, const Page *page)
{
    const Party *party = &ui->flow->party;
    const DrawList *canvas = ui->canvas;
    const Menu menu = ui_menu(ui, page);
    const Rect stage =
        canvas->compact ? page_stage(canvas, &menu) : (Rect){0.47 * canvas->width, 0, 0.52 * canvas->width, 0};
    const double zoom =
        canvas->compact ? clamp(stage.height / 480, 0.3, stage.width / 640) : min(canvas->height / 720, 1);
    MenuSceneLayout layout = {.floor_y = canvas->compact ? stage.y + stage.height - 40 : page_y(canvas, 650),
                              .zoom = (party_humans(party) > 2 ? 0.8 : 1.5) * zoom,
                              .ball_x = stage.x + 0.89 * stage.width,
                              .ball_skin = settings_whole(&ui->saves->settings, SETTING_BALL_SKIN)};
    for (int player = 0, shown = 0; player < party->count; player++) {
        if (!party_is_human(party, player)) continue;
        const bool celebrates = ((const RewardsPage *)page->state)->celebrating[player] > 0;
        layout.models[player] = (Model){.present = true,
                                        .look = settings_look(&ui->saves->settings, player),
                                        .x = stage.x + 0.8 * stage.width * (shown++ + 0.5) / party_humans(party),
                                        .action = celebrates ? ACTION_CELEBRATE : ACTION_READY};
    }
    return layout;
}

const Screen REWARDS_SCREEN = {.top = 130,
                               .state_size = sizeof(RewardsPage),
                               .list_rows = list_rows,
                               .act = act,
                               .draw = draw,
                               .animate = animate,
                               .arrange = arrange};
