/* Who won, how, and what it earned them, over the celebrations. */
#include "app/flow.h"
#include "app/online/flow_online.h"
#include "app/storage/recording.h"
#include "sports/interim.h"

enum { ROW_REMATCH, ROW_CUP, ROW_SETUP, ROW_READY, ROW_ROOM, ROW_KEEP, ROW_MENU };

static const double AWARD_HEIGHT = 62, AWARD_WIDTH = 420;

static void list_rows(const App *app, const Page *page, Menu *menu)
{
    (void)page;
    if (app->in_cup) {
        menu_add_button(menu, ROW_CUP, cup_is_over(&app->cup) ? "To the podium" : "Standings");
    } else if (app->online) {
        menu_add_button(menu, ROW_READY, app->online->session.ready ? "Waiting for the others" : "Rematch");
        menu_add_button(menu, ROW_ROOM, "Back to the lobby");
    } else if (!flow_is_online(app)) {
        const bool climbs = any_caveman(&app->live.viewer.frame)->rung > 0 &&
                            any_caveman(&app->live.viewer.frame)->rung < settings_whole(&app->settings, SETTING_RUNG);
        menu_add_button(menu, ROW_REMATCH, climbs ? "On to the next tribe" : "Rematch");
        menu_add_button(menu, ROW_SETUP, "Change game or players");
    }
    if (*app->last_replay.name)
        menu_add_button(menu, ROW_KEEP, app->last_replay.kept ? "The replay is kept" : "Keep the replay");
    menu_add_button(menu, ROW_MENU, "Main menu");
}

static void act(App *app, Page *page, Outcome outcome)
{
    (void)page;
    if (outcome.kind == OUTCOME_MOVED) return;
    switch (outcome.kind != OUTCOME_BACK ? outcome.id : app->in_cup ? ROW_CUP : app->online ? ROW_ROOM : ROW_MENU) {
    case ROW_REMATCH: flow_start_match(app); break;
    case ROW_CUP: flow_open_cup(app); break;
    case ROW_READY: session_set_ready(&app->online->session, !app->online->session.ready); break;
    case ROW_ROOM: flow_open_lobby(app); break;
    case ROW_KEEP: recording_keep(app); break;
    case ROW_SETUP:
        flow_open_menu(app);
        flow_push(app, &SETUP_SCREEN);
        break;
    default: flow_open_menu(app); break;
    }
}

static void draw_award(DrawList *list, Rect card, const Award *award, const SeatLabels *labels)
{
    const Medal medal = record_medal(award->result);
    const TextStyle style = {14, theme_kit_colour(labels->look.kit), .italic = true, .max_width = card.width - 84};
    const Phrase news = award->beaten != BEAT_NOTHING ? award_describe(award)
                        : medal != MEDAL_NONE         ? phrase_format("%s", record_medal_name(medal))
                                                      : (Phrase){""};
    draw_box(list, card, 10, colour_fade(COLOUR_INK, 0.88));
    if (award->beaten != BEAT_NOTHING) draw_outline(list, card, 10, 2, COLOUR_GOLD);
    screen_draw_medal(list, medal, card.x + 34, card.y + card.height / 2, 19);
    draw_text(list, card.x + 68, card.y + 21, style, "%s%s%s", labels->name, *news.text ? ".  " : "", news.text);
    draw_text(list, card.x + 68, card.y + 44, (TextStyle){11, COLOUR_MUTED, .max_width = style.max_width}, "%s",
              award->held == MEDAL_GOLD
                  ? "Holds the gold medal"
                  : phrase_format("Next: %s", record_describe_medal(award->result.game, award->held + 1).text).text);
}

static void draw(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)page, (void)seconds;
    const Frame *frame = &app->live.viewer.frame;
    SeatLabels labels[MAX_SEATS];
    live_match_list_labels(&app->live, labels);
    hud_draw_summary(list, frame, &app->live.play.highlights, labels, menu->x, menu->y - 18, menu->width);

    Rect card = {list->width - SCREEN_MARGIN - AWARD_WIDTH, list->height - SCREEN_MARGIN - AWARD_HEIGHT, AWARD_WIDTH,
                 AWARD_HEIGHT};
    for (int seat = frame->seat_count - 1; seat >= 0; seat--) {
        const bool may_earn =
            !record_is_duel(frame->game) || record_opposition(&app->live.play.line_up, seat) != LEVEL_HUMAN;
        if (!frame->seats[seat].human || !may_earn || flow_is_online(app)) continue;
        draw_award(list, card, &app->awards.seats[seat], &labels[seat]);
        card.y -= AWARD_HEIGHT + 8;
    }
}

const Screen RESULT_SCREEN = {.top = 450, .guard_seconds = 0.5, .list_rows = list_rows, .act = act, .draw = draw};
