/* Who won, how, and what it earned them, over the celebrations. */
#include "app/flow/cup.h"
#include "app/screens/screens.h"

enum { ROW_REMATCH, ROW_CUP, ROW_SETUP, ROW_READY, ROW_LOBBY, ROW_KEEP, ROW_MENU };

static const double AWARD_HEIGHT = 62, AWARD_WIDTH = 420;

static void list_rows(const Ui *ui, const Page *page, Menu *menu)
{
    (void)page;
    if (ui->flow->in_cup) {
        menu_add_button(menu, ROW_CUP, cup_is_over(&ui->flow->cup) ? tr("To the podium") : tr("Standings"));
    } else if (ui->flow->online) {
        menu_add_button(menu, ROW_READY,
                        ui->flow->online->session.ready ? tr("Waiting for the others") : tr("Rematch"));
        menu_add_button(menu, ROW_LOBBY, tr("Back to the lobby"));
    } else if (!flow_is_online(ui->flow)) {
        const Setup *setup = &ui->flow->live.play.game.match.setup;
        const Ladder *ladder = game_rules(setup->game)->ladder;
        const bool climbs =
            ladder && setup_rung(setup) < settings_whole(&ui->saves->settings, setting_of_sport(ladder->rung, NO_SEAT));
        menu_add_button(menu, ROW_REMATCH, climbs ? tr(game_view(setup->game)->ladder.climb) : tr("Rematch"));
        menu_add_button(menu, ROW_SETUP, tr("Change game or players"));
    }
    if (*ui->flow->recording.location.name)
        menu_add_button(menu, ROW_KEEP,
                        ui->flow->recording.location.kept ? tr("The replay is kept") : tr("Keep the replay"));
    if (!ui->flow->in_cup) menu_add_button(menu, ROW_MENU, tr("Main menu"));
}

static void act(Ui *ui, Page *page, Outcome outcome)
{
    (void)page;
    if (outcome.kind == OUTCOME_MOVED) return;
    switch (outcome.kind != OUTCOME_BACK ? outcome.id
            : ui->flow->in_cup           ? ROW_CUP
            : ui->flow->online           ? ROW_LOBBY
                                         : ROW_MENU) {
    case ROW_REMATCH: flow_start_match(ui->flow); break;
    case ROW_CUP: flow_open_cup(ui->flow); break;
    case ROW_READY: session_set_ready(&ui->flow->online->session, !ui->flow->online->session.ready); break;
    case ROW_LOBBY: flow_open_lobby(ui->flow); break;
    case ROW_KEEP: recording_keep(&ui->flow->recording, ui->saves); break;
    case ROW_SETUP: flow_open_menu(ui->flow, MENU_AT_SETUP); break;
    default: flow_open_menu(ui->flow, MENU_AT_TITLE); break;
    }
}

static void draw_award(DrawList *list, Rect card, double widest, const Award *award, const SeatLabels *labels)
{
    const Medal medal = record_medal(award->result);

    const Phrase news = award->beaten != BEAT_NOTHING ? award_describe(award)
                        : medal != MEDAL_NONE         ? phrase_format("%s", medal_label(medal))
                                                      : (Phrase){""};
    const Phrase headline = phrase_format("%s%s%s", labels->name, *news.text ? ".  " : "", news.text);

    /* The card grows to the left for a long name. */
    const double extra =
        clamp(draw_text_width(list, headline.text, LEGIBLE_SIZE) + 84, card.width, max(widest, card.width)) -
        card.width;
    card.x -= extra;
    card.width += extra;
    const TextStyle style = {14, theme_kit_colour(labels->look.kit), .italic = true, .max_width = card.width - 84,
                             .wraps = true};
    draw_box(list, card, 10, colour_fade(COLOUR_INK, 0.88));
    if (award->beaten != BEAT_NOTHING) draw_outline(list, card, 10, 2, COLOUR_GOLD);
    page_draw_medal(list, medal, card.x + 34, card.y + card.height / 2, 19);
    draw_text(list, card.x + 68, card.y + (card.height - 20) / 2, style, "%s", headline.text);
    draw_text(
        list, card.x + 68, card.y + card.height - 18, (TextStyle){11, COLOUR_MUTED, .max_width = style.max_width}, "%s",
        award->held == MEDAL_GOLD
            ? tr("Holds the gold medal")
            : phrase_format(tr("Next: %s"), record_describe_medal(award->result.game, award->held + 1).text).text);
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)page;
    const Frame *frame = &ui->flow->live.viewer.frame;
    SeatLabels labels[MAX_SEATS];
    live_match_list_labels(&ui->flow->live, labels);
    const Rect room = list->compact ? page_stack(list, menu, hud_summary_height(frame))
                                    : (Rect){menu->x, menu->y - 18, menu->width, 0};
    hud_draw_summary(list, frame, &ui->flow->live.play.highlights, labels, room.x, room.y + room.height, room.width);

    Rect card = {list->width - PAGE_MARGIN - AWARD_WIDTH, list->height - PAGE_MARGIN - AWARD_HEIGHT, AWARD_WIDTH,
                 AWARD_HEIGHT};
    for (int seat = frame->seat_count - 1; seat >= 0; seat--) {
        const bool may_earn =
            !record_is_for_winning(frame->game) || record_opposition(&ui->flow->live.play.line_up, seat) != LEVEL_HUMAN;
        if (!labels[seat].human || !may_earn || flow_is_online(ui->flow) || ui->flow->in_cup ||
            frame->twist != TWIST_NONE)
            continue;
        if (list->compact) card = page_stack(list, menu, AWARD_HEIGHT + 16);
        draw_award(list, card, list->compact ? card.width : page_aside(list, menu).width + PAGE_MARGIN,
                   &ui->flow->awards[seat], &labels[seat]);
        card.y -= AWARD_HEIGHT + 8;
    }
}

static void advance(Ui *ui, Page *page, double seconds)
{
    (void)seconds;
    if (ui->flow->in_cup && page_is_unattended(ui, page)) flow_open_cup(ui->flow);
}

const Screen RESULT_SCREEN = {
    .advance = advance, .top = 450, .guard_seconds = 0.5, .list_rows = list_rows, .act = act, .draw = draw};
