/* The Tour's map: a stop's events, with a card about the one in focus; and a rival's greeting. */
#include "app/flow/tour.h"
#include "app/screens/screens.h"
#include "engine/ui/paragraph.h"

enum { ROW_DAILY = FIRST_OWN_ROW, ROW_LADDER, ROW_REWARDS, ROW_PLAYERS, ROW_STOP, ROW_BACK, ROW_EVENT /* the first */ };

static const double LINE = 30;
static const double RIVAL_ACROSS = 0.73; /* of the page */

typedef struct {
    int stop;
    TourEvent daily;
} TourPage;

static bool is_open(const Ui *ui, int stop)
{
    return settings_whole(&ui->saves->settings, SETTING_UNLOCK_ALL) ||
           flow_count_all_stars(ui->flow) >= tour_get()->stops[stop].stars_needed;
}

static const Rules *find_ladder(void)
{
    for (int index = 0; index < game_count(); index++)
        if (game_at(index)->ladder) return game_at(index);
    return NULL;
}

static void list_rows(const Ui *ui, const Page *page, Menu *menu)
{
    const Tour *tour = tour_get();
    const TourPage *state = page->state;
    menu->accent = COLOUR_GOLD;
    menu_add_button(menu, ROW_DAILY, tr("Daily challenge"))->opens = true;
    menu_add_button(menu, ROW_LADDER, tr(game_view(find_ladder()->id)->name))->beside = true;
    menu_add_button(menu, ROW_REWARDS, tr("Rewards"));
    menu_add_button(menu, ROW_PLAYERS, tr("Players"))->beside = true;
    menu->rows[menu->count - 1].about = tr("Two can play the whole Tour as partners");
    menu_add_choice(menu, ROW_STOP, "", "%d. %s", state->stop + 1, tr(tour->stops[state->stop].title));
    for (int index = 0; index < tour->event_count; index++) {
        const TourEvent *event = &tour->events[index];
        if (event->stop != state->stop) continue;
        Row *row = menu_add_choice(
            menu, ROW_EVENT + index, tr(event->title), "%s",
            is_open(ui, state->stop) ? stars_text(flow_count_stars(ui->flow, event, GROUP_STARS)).text : tr("Locked"));
        row->accent = event->kind == TOUR_RIVAL ? COLOUR_GOLD : game_colour(event->legs[0].games[0]);
        row->shines = flow_count_stars(ui->flow, event, GROUP_STARS) > 0;
        row->has_badge = row->opens = true;
        row->badge = (Badge)event->kind;
    }
    menu_add_button(menu, ROW_BACK, tr("Back"));
}

/* NULL on any other row. */
static const TourEvent *event_of(const Page *page, int id)
{
    return id == ROW_DAILY   ? &((const TourPage *)page->state)->daily
           : id >= ROW_EVENT ? &tour_get()->events[id - ROW_EVENT]
                             : NULL;
}

/* It opens on the first event with no star, from the one that was last played on. */
static void open_tour(Ui *ui, Page *page)
{
    const Tour *tour = tour_get();
    const TourEvent *last = tour_find(ui->flow->tour.event.id), *end = tour->events + tour->event_count;
    const TourEvent *next = last ? last : tour->events;
    while (next + 1 < end && flow_count_stars(ui->flow, next, GROUP_STARS) > 0 && is_open(ui, next[1].stop))
        next++;
    *(TourPage *)page->state = (TourPage){.stop = next->stop, .daily = daily_event(date_today())};
    page->focus.row = ROW_STOP - ROW_DAILY;
    for (const TourEvent *event = tour->events; event <= next; event++)
        page->focus.row += event->stop == next->stop;
}

void open_event(Ui *ui, const TourEvent *event, const char *ghost)
{
    if (party_humans(&ui->flow->party) == 0) party_set_level(&ui->flow->party, 0, LEVEL_HUMAN);
    save_data_set(ui->saves, SETTING_OFFERS_DRILL, false);
    flow_choose_event(ui->flow, event, ghost);
    if (event->kind == TOUR_RIVAL)
        ui_push(ui, &RIVAL_SCREEN);
    else
        flow_start_match(ui->flow);
}

static void act(Ui *ui, Page *page, Outcome outcome)
{
    TourPage *state = page->state;
    if (outcome.kind == OUTCOME_MOVED) return;
    switch (outcome.kind == OUTCOME_BACK ? ROW_BACK : outcome.id) {
    case ROW_STOP: state->stop = cycled(state->stop, outcome.step, 0, tour_get()->stop_count - 1); break;
    case ROW_DAILY:
        flow_choose_daily(ui->flow, date_today(), NULL);
        flow_start_match(ui->flow);
        break;
    case ROW_LADDER:
        selection_choose(&ui->flow->selection, find_ladder()->id);
        flow_open_menu(ui->flow, MENU_AT_SETUP);
        break;
    case ROW_REWARDS: ui_push(ui, &REWARDS_SCREEN); break;
    case ROW_PLAYERS: open_players(ui); break;
    case ROW_BACK: ui_pop(ui); break;
    default:
        if (is_open(ui, state->stop)) open_event(ui, event_of(page, outcome.id), NULL);
        break;
    }
}

/* Left and right on any event go to the next stop. */
static bool intercept(Ui *ui, Page *page, Signal signal)
{
    const Menu menu = ui_menu(ui, page);
    const int step = (signal.kind == SIGNAL_RIGHT) - (signal.kind == SIGNAL_LEFT);
    if (step == 0 || menu.rows[page->focus.row].id < ROW_EVENT) return false;
    audio_play_menu_sound(ui->audio, MENU_SOUND_CHANGE);
    page->focus.row = ROW_STOP - ROW_DAILY + 1;
    act(ui, page, (Outcome){.kind = OUTCOME_CHANGED, .id = ROW_STOP, .step = step});
    return true;
}

static Phrase describe_threshold(Measure measure, int value)
{
    switch (measure) {
    case MEASURE_SCORE: return phrase_format(tr_plural("%d point", "%d points", value), value);
    case MEASURE_MARGIN: return value == 1 ? phrase_format("%s", tr("Win")) : phrase_format(tr("Win by %d"), value);
    case MEASURE_WINS: return phrase_format(tr_plural("%d win", "%d wins", value), value);
    default: return phrase_format("%d", value);
    }
}

static void draw_event(const Ui *ui, DrawList *list, const Menu *menu, const TourEvent *event, bool is_daily)
{
    const Leg *leg = &event->legs[0];
    const Phrase goal = leg->twist == TWIST_NONE
                            ? phrase_format("%s", tr(event->goal))
                            : phrase_format(tr("%s Twist: %s."), tr(event->goal), tr(TWIST_NAMES[leg->twist].label));
    TextStyle style = {15, COLOUR_WHITE, .max_width = page_card_width(list, menu)};
    const double text = paragraph_measure(style, goal.text).height,
                 picture = list->compact ? 104 : 0.26 * style.max_width;
    const int best = flow_count_stars(ui->flow, event, GROUP_BEST);
    const Rect card = page_draw_card(list, menu, picture + text + (MAX_STARS + (best > 0)) * LINE + 16);
    const int stars = flow_count_stars(ui->flow, event, is_daily ? GROUP_DAILY : GROUP_STARS);
    const double x = card.x + 1.6 * picture + 16, room = card.x + card.width - x;
    draw_picture(list, (Rect){card.x, card.y, 1.6 * picture, picture - 10}, game_picture(leg->games[0]).text,
                 COLOUR_WHITE);
    draw_text(list, x, card.y + 12, (TextStyle){12, COLOUR_GOLD, .max_width = room}, "%s",
              is_daily ? event->id : tr(TOUR_KIND_NAMES[event->kind].label));
    draw_text(list, x, card.y + 48, (TextStyle){24, COLOUR_WHITE, .italic = true, .max_width = room}, "%s",
              tr(event->title));
    draw_text(list, x, card.y + 84, (TextStyle){12, game_colour(leg->games[0]), .max_width = room}, "%s",
              event->leg_count > 1 ? tr("Every sport") : tr(game_view(leg->games[0])->name));
    double y = card.y + picture + paragraph_draw(list, card.x, card.y + picture, style, goal.text) - 4;
    for (int star = 0; star < MAX_STARS; star++) {
        y += LINE;
        style.colour = star < stars ? COLOUR_GOLD : COLOUR_MUTED;
        draw_text(list, card.x, y, style, "%s", stars_text(star + 1).text);
        draw_text(list, card.x + 84, y, style, "%s",
                  describe_threshold(event->objective.measure, event->objective.thresholds[star]).text);
    }
    style.colour = COLOUR_WHITE;
    if (best > 0) draw_text(list, card.x, y + LINE, style, tr("Your best: %d"), best);
}

/* The stops in a line, which is gold as far as they are open. One that is not shows the stars that it needs. */
static void draw_route(const Ui *ui, DrawList *list, const Menu *menu, int chosen)
{
    const Tour *tour = tour_get();
    Menu above = *menu;
    if (!list->compact) above.y -= 74;
    const Rect line = page_draw_card(list, &above, 22);
    const double pitch = (line.width - 36) / (tour->stop_count - 1), y = line.y + 4;
    for (int stop = tour->stop_count - 1; stop >= 0; stop--) {
        const bool open = is_open(ui, stop);
        const double x = line.x + 18 + stop * pitch;
        const Colour colour = open ? COLOUR_GOLD : HEX(0x39426a);
        if (stop > 0) draw_box(list, (Rect){x - pitch, y - 2, pitch, 4}, 0, colour);
        if (stop == chosen) draw_badge(list, BADGE_CIRCLE, x, y, 19, 0, COLOUR_WHITE);
        draw_badge(list, BADGE_CIRCLE, x, y, 15, 0, colour);
        draw_text(list, x, y, (TextStyle){14, open ? COLOUR_INK : COLOUR_WHITE, .align = ALIGN_CENTRE}, "%d", stop + 1);
        if (!open)
            draw_text(list, x, y + 29, (TextStyle){11, COLOUR_MUTED, .align = ALIGN_CENTRE}, "★ %d",
                      tour->stops[stop].stars_needed);
    }
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    const TourPage *state = page->state;
    const Tour *tour = tour_get();
    const int id = menu->rows[min_int(page->focus.row, menu->count - 1)].id, stars = flow_count_all_stars(ui->flow);
    page_draw_heading_with(list, menu, tr("Tour"),
                           phrase_format("★ %d / %d", stars, MAX_STARS * tour->event_count).text);
    draw_route(ui, list, menu, state->stop);
    const int needed = tour->stops[state->stop].stars_needed - stars;
    if (id != ROW_DAILY && !is_open(ui, state->stop))
        page_draw_note(list, menu, COLOUR_WHITE,
                       phrase_format(tr_plural("%d more star, from any event, opens this stop.",
                                               "%d more stars, from any events, open this stop.", needed),
                                     needed)
                           .text);
    else if (event_of(page, id))
        draw_event(ui, list, menu, event_of(page, id), id == ROW_DAILY);
}

const Screen TOUR_SCREEN = {.top = 100,
                            .previews = true,
                            .state_size = sizeof(TourPage),
                            .open = open_tour,
                            .list_rows = list_rows,
                            .act = act,
                            .draw = draw,
                            .intercept = intercept};

static const Stop *chosen_stop(const Ui *ui)
{
    return &tour_get()->stops[ui->flow->tour.event.stop];
}

static void list_rival_rows(const Ui *ui, const Page *page, Menu *menu)
{
    (void)page;
    menu->accent = COLOUR_GOLD;
    menu_add_button(menu, ROW_EVENT, tr("Play"))->caption = tr(ui->flow->tour.event.title);
    menu_add_button(menu, ROW_BACK, tr("Back"));
}

static void answer_rival(Ui *ui, Page *page, Outcome outcome)
{
    (void)page;
    if (outcome.kind == OUTCOME_CHOSEN && outcome.id == ROW_EVENT)
        flow_start_match(ui->flow);
    else if (outcome.kind != OUTCOME_MOVED)
        flow_open_menu(ui->flow, MENU_AT_TOUR);
}

/* A speech bubble whose tail points down: from x and y, or on a compact page from its place among the cards. */
static void draw_speech(DrawList *list, const Menu *menu, double x, double y, const char *text)
{
    const double room = list->compact ? page_aside(list, menu).width : 0.45 * list->width;
    const TextStyle style = {list->compact ? 14 : 17, COLOUR_INK, .max_width = room - 2 * PAGE_MARGIN};
    const Rect size = paragraph_measure(style, text), place = page_stack(list, menu, size.height + PAGE_MARGIN);
    if (list->compact) x = place.x + place.width / 2, y = place.y + place.height;
    const Rect bubble = {x - size.width / 2 - PAGE_MARGIN, y - place.height, size.width + 2 * PAGE_MARGIN,
                         place.height};
    draw_badge(list, BADGE_DIAMOND, x, y, 14, 0, COLOUR_WHITE);
    draw_box(list, bubble, 18, COLOUR_WHITE);
    paragraph_draw(list, bubble.x + PAGE_MARGIN, bubble.y + PAGE_MARGIN / 2, style, text);
}

/* The goal and the rival's habit are under the rows, unless those are at the bottom. */
static void draw_rival(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    (void)page;
    const Stop *stop = chosen_stop(ui);
    const Rect last = menu_row_rect(menu, menu->count - 1);
    const TextStyle style = {list->compact ? 13 : 15, COLOUR_WHITE, .max_width = menu->width - 16};
    const double height = paragraph_measure(style, tr(ui->flow->tour.event.goal)).height +
                          paragraph_measure(style, tr(stop->habit)).height + 40;
    double y = draw_list_is_upright(list) ? page_stack(list, menu, height).y : last.y + last.height + 16;
    page_draw_heading(list, menu, tr(stop->rival.name));
    draw_speech(list, menu, RIVAL_ACROSS * list->width, page_y(list, 170), tr(stop->greeting));
    draw_box(list, (Rect){menu->x - 8, y, menu->width + 16, height}, 12, colour_fade(COLOUR_INK, 0.9));
    y += 12 + paragraph_draw(list, menu->x + 8, y + 12, style, tr(ui->flow->tour.event.goal));
    paragraph_draw(list, menu->x + 8, y + 16, style, tr(stop->habit));
}

static MenuSceneLayout arrange_rival(const Ui *ui, const Page *page)
{
    const LineUp line_up = flow_line_up(ui->flow);
    const Sport *sport = game_sport(line_up.game);
    int seat = line_up.seat_count - 1;
    while (seat > 0 && !line_up_opponent_name(&line_up, seat))
        seat--;
    const Menu menu = ui_menu(ui, page);
    const Rect stage = page_stage(ui->canvas, &menu);
    const bool compact = ui->canvas->compact;
    return (MenuSceneLayout){.floor_y = compact ? stage.y + stage.height - 20 : page_y(ui->canvas, 670),
                             .zoom =
                                 compact ? clamp(stage.height / 300, 0.3, 1.9) : 1.9 * min(ui->canvas->height / 720, 1),
                             .cast = sport->character_setting ? sport : NULL,
                             .models = {{.present = true,
                                         .look = line_up_look(&line_up, &ui->saves->settings, seat),
                                         .x = compact ? stage.x + stage.width / 2 : RIVAL_ACROSS * ui->canvas->width,
                                         .action = page->age < 2.5 ? ACTION_CELEBRATE : ACTION_READY}}};
}

const Screen RIVAL_SCREEN = {
    .top = 130, .list_rows = list_rival_rows, .act = answer_rival, .draw = draw_rival, .arrange = arrange_rival};
