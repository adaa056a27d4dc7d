/* The first page: a card for each sport, over a computer match of the one in focus. */
#include "app/flow/cup.h"
#include "app/screens/screens.h"
#include "engine/platform/labels.h"
#include "engine/platform/system.h"

/* In order, after the cards, whose ids are their sports' indexes. */
enum { ROW_CUP = MAX_SPORTS, ROW_TOUR, ROW_ONLINE, ROW_PLAYERS, ROW_REPLAYS, ROW_RECORDS, ROW_OPTIONS, ROW_QUIT };

static const double PICTURE_ROOM = 80;

enum { LAST_ROW = IN_BROWSER ? ROW_OPTIONS : ROW_QUIT };

static void list_rows(const Ui *ui, const Page *page, Menu *menu)
{
    (void)page;
    menu->width += PICTURE_ROOM;
    menu->accent = game_colour(selection_game(&ui->flow->selection));
    for (int sport = 0; sport < sport_count(); sport++) {
        Row *card = menu_add_button(menu, sport, tr(SPORT_VIEWS[sport]->title));
        card->caption = tr(SPORT_VIEWS[sport]->caption);
        text_append(card->picture, sizeof card->picture, game_picture(SPORTS[sport]->games->id).text);
        card->accent = HEX(SPORT_VIEWS[sport]->accent);
    }
    const char *const labels[] = {flow_has_cup(ui->flow) ? tr("Back to the cup") : tr("Party Cup"),
                                  tr("Tour"),
                                  tr("Online"),
                                  tr("Players"),
                                  tr("Replays"),
                                  tr("Records"),
                                  tr("Options"),
                                  tr("Quit")};
    for (int id = ROW_CUP; id <= LAST_ROW; id++) {
        Row *row = menu_add_button(menu, id, labels[id - ROW_CUP]);
        row->accent = id <= ROW_TOUR ? COLOUR_GOLD : id == ROW_ONLINE ? COLOUR_GOOD : COLOUR_WHITE;
        row->beside = (id - ROW_CUP) % 2 == 1;
    }
}

static void act(Ui *ui, Page *page, Outcome outcome)
{
    if (outcome.kind == OUTCOME_BACK) {
        if (!IN_BROWSER) page->focus.row = sport_count() + ROW_QUIT - ROW_CUP;
        return;
    }
    const Selection *selection = &ui->flow->selection;
    if (outcome.id < ROW_CUP && outcome.id != selection->sport)
        flow_choose_game(ui->flow, selection->games[outcome.id]);
    if (outcome.kind != OUTCOME_CHOSEN) return;
    switch (outcome.id) {
    case ROW_CUP:
        if (flow_has_cup(ui->flow))
            flow_open_cup(ui->flow);
        else
            ui_push(ui, &CUP_SETUP_SCREEN);
        break;
    case ROW_TOUR: ui_push(ui, &TOUR_SCREEN); break;
    case ROW_PLAYERS: open_players(ui); break;
    case ROW_ONLINE: ui_push(ui, &ONLINE_SCREEN); break;
    case ROW_REPLAYS: ui_push(ui, &REPLAYS_SCREEN); break;
    case ROW_RECORDS:
        ui_push(ui, &RECORDS_SCREEN)->focus.row =
            game_index(selection->games[settings_whole(&ui->saves->settings, SETTING_MENU_SPORT)]);
        break;
    case ROW_OPTIONS: ui_push(ui, &OPTIONS_SCREEN); break;
    case ROW_QUIT: ui->flow->running = false; break;
    default: ui_push(ui, &SETUP_SCREEN); break;
    }
}

/* To one who has not played before. Starting any match declines it too. */
static bool offers_drill(const Ui *ui)
{
    bool has_record = false;
    for (int index = 0; index < game_count(); index++)
        has_record |= records_medal(&ui->saves->records, game_at(index)->id) != MEDAL_NONE;
    return settings_whole(&ui->saves->settings, SETTING_OFFERS_DRILL) && ui->flow->matches_begun == 0 && !has_record &&
           !progress_profiles(&ui->saves->progress);
}

static bool answer_offer(Ui *ui, Page *page, Signal signal)
{
    (void)page;
    if (!offers_drill(ui) || (signal.kind != SIGNAL_JOIN && ui_nav(ui, signal).kind != NAV_BACK)) return false;
    save_data_set(ui->saves, SETTING_OFFERS_DRILL, false);
    ui->toast->seconds_left = 0;
    if (signal.kind == SIGNAL_JOIN) open_event(ui, tour_get()->events, NULL);
    return true;
}

static void draw_offer(const Ui *ui, DrawList *list, const Menu *menu)
{
    static const double WIDEST = 440, PADDING = 20, WORDS = 78;
    const Device *device = &ui->devices->all[party_device_in_hand(&ui->flow->party, ui->devices, 0)];
    const Phrase key = device_action_label(device, INPUT_B);
    const PageButton buttons[] = {{SIGNAL_JOIN, tr("Teach me"), .key = device->kind == DEVICE_KEYS ? key.text : NULL},
                                  {SIGNAL_BACK, .label = tr("No thanks")}};
    const Rect room =
        list->compact ? page_aside(list, menu) : (Rect){0, 0, list->width - PAGE_MARGIN, list->height - PAGE_MARGIN};
    const double width = draw_list_is_upright(list) ? room.width : min(room.width, WIDEST),
                 inside = width - 2 * PADDING;
    const double height = WORDS + page_buttons_height(ui, inside, buttons, COUNT_OF(buttons)) + 12;
    const Rect card = {room.x + room.width - width, room.y + room.height - height, width, height};
    draw_box(list, card, 12, colour_fade(COLOUR_INK, 0.92));
    draw_outline(list, card, 12, 2, COLOUR_GOLD);
    draw_text(list, card.x + PADDING, card.y + 28, (TextStyle){22, COLOUR_GOLD, .italic = true, .max_width = inside},
              "%s", tr("New here?"));
    draw_text(list, card.x + PADDING, card.y + 60, (TextStyle){13, COLOUR_WHITE, .max_width = inside}, "%s",
              tr("The first drill takes under a minute"));
    page_draw_buttons(ui, list, (Rect){card.x + PADDING, card.y + WORDS, inside, 0}, buttons, COUNT_OF(buttons));
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)page;
    if (offers_drill(ui)) draw_offer(ui, list, menu);
    const double size = list->compact ? 36 : 56, y = list->compact ? 30 : max(menu->y - 88, 54);
    const TextStyle style = {size, COLOUR_WHITE, .italic = true, .shadowed = true};
    TextStyle accented = style;
    accented.colour = menu->accent;
    list->clip = (Rect){0};
    double width = draw_text(list, menu->x + 6, y, style, "HARD");
    width += draw_text(list, menu->x + 6 + width, y, accented, "WOOD");

    /* A board of a floor for each sport. */
    for (int sport = 0; sport < sport_count(); sport++) {
        const double from = sqrt((double)sport / sport_count()) * width,
                     to = sqrt((double)(sport + 1) / sport_count()) * width;
        draw_plate(list, (Rect){menu->x + from, y + size * 11 / 14, to - from - 6, size / 7},
                   HEX(SPORT_VIEWS[sport]->accent));
    }
}

const Screen TITLE_SCREEN = {
    .top = 160, .is_first = true, .list_rows = list_rows, .act = act, .draw = draw, .intercept = answer_offer};
