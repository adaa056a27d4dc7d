/* The stars that an event has earned, what they have opened, and the rival's last word. */
#include "app/flow/tour.h"
#include "app/screens/screens.h"

enum { ROW_NEXT, ROW_RETRY, ROW_KEEP, ROW_TOUR };

static const double STAR_PAUSE = 0.3; /* seconds between the stars' arrivals */
static const double BURST_SECONDS = 0.5;

/* The first event after this one that has no star, if its stop is open. */
static const TourEvent *next_event(const Ui *ui)
{
    const Tour *tour = tour_get();
    const TourEvent *event = tour_find(ui->flow->tour.event.id);
    while (event && ++event < tour->events + tour->event_count) {
        if (flow_count_all_stars(ui->flow) < tour->stops[event->stop].stars_needed) break;
        if (flow_count_stars(ui->flow, event, GROUP_STARS) == 0) return event;
    }
    return NULL;
}

/* Retry comes first until every star is won, so that it takes one press. */
static void list_rows(const Ui *ui, const Page *page, Menu *menu)
{
    (void)page;
    const bool is_perfect = frame_stars(&ui->flow->live.play.now) == MAX_STARS;
    menu->accent = COLOUR_GOLD;
    if (flow_has_next_leg(ui->flow)) {
        menu_add_button(menu, ROW_RETRY, tr("Next match"))->caption = tr(game_view(flow_line_up(ui->flow).game)->name);
    } else {
        if (!is_perfect) menu_add_button(menu, ROW_RETRY, tr("Retry"));
        if (next_event(ui)) menu_add_button(menu, ROW_NEXT, tr("Next event"))->caption = tr(next_event(ui)->title);
        if (is_perfect) menu_add_button(menu, ROW_RETRY, tr("Retry"));
    }
    if (*ui->flow->recording.location.name)
        menu_add_button(menu, ROW_KEEP,
                        ui->flow->recording.location.kept ? tr("The replay is kept") : tr("Keep the replay"));
    menu_add_button(menu, ROW_TOUR, tr("Back to the Tour"));
}

static void act(Ui *ui, Page *page, Outcome outcome)
{
    (void)page;
    if (outcome.kind == OUTCOME_MOVED) return;
    switch (outcome.kind == OUTCOME_BACK ? ROW_TOUR : outcome.id) {
    case ROW_NEXT: open_event(ui, next_event(ui), NULL); break;
    case ROW_RETRY: flow_start_match(ui->flow); break;
    case ROW_KEEP: recording_keep(&ui->flow->recording, ui->saves); break;
    default: flow_open_menu(ui->flow, MENU_AT_TOUR); break;
    }
}

/* The last stop or reward that the event's stars have reached, or empty. */
static Phrase describe_unlocked(const Ui *ui)
{
    const int before = ui->flow->tour.stars_before, now = save_data_most_stars(ui->saves);
    Phrase news = {""};
    for (SettingId id = 0; id < setting_count(); id++) {
        const Setting *setting = setting_info(id);
        for (int choice = 0; setting->unlocks && setting->choices[choice].name; choice++)
            if (setting->unlocks[choice] > before && setting->unlocks[choice] <= now)
                news = phrase_format(tr("A new reward: %s"), tr(setting->choices[choice].label));
    }
    for (const Stop *stop = tour_get()->stops; stop < tour_get()->stops + tour_get()->stop_count; stop++)
        if (stop->stars_needed > before && stop->stars_needed <= now)
            news = phrase_format(tr("A new stop is open: %s"), tr(stop->title));
    return news;
}

/* The page's state counts the stars that have landed. */
static void land_stars(Ui *ui, Page *page, double seconds)
{
    (void)seconds;
    int *landed = page->state;
    if (*landed < min(frame_stars(&ui->flow->live.play.now), floor(page->age / STAR_PAUSE)))
        audio_play_star(ui->audio, ++*landed);
}

/* A ring and sparks fly out from a star as it lands. */
static void draw_burst(DrawList *list, double x, double y, double share, double strength)
{
    enum { SPARKS = 8 };
    const double out = sqrt(share);
    const Colour colour = colour_fade(COLOUR_GOLD, strength * (1 - share));
    draw_badge(list, BADGE_CIRCLE, x, y, lerp(24, 62, out), 3, colour);
    for (int spark = 0; spark < SPARKS; spark++) {
        const Vec3 way = v3_scale(v3_heading(2 * PI * spark / SPARKS), lerp(30, 84, out));
        draw_badge(list, BADGE_DIAMOND, x + way.x, y + way.z, lerp(8, 2, share), 0, colour);
    }
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    const Frame *frame = &ui->flow->live.play.now;
    const TourEvent *event = &ui->flow->tour.event;
    const int stars = frame_stars(frame);
    const Rect room = list->compact ? page_draw_card(list, menu, 226) : (Rect){menu->x, menu->y - 244, menu->width, 0};
    const double x = room.x + room.width / 2, top = room.y + 14;
    TextStyle style = {34, COLOUR_WHITE, ALIGN_CENTRE, .italic = true, .shadowed = true, .max_width = room.width};
    draw_text(list, x, top, style, "%s", tr(event->title));
    for (int star = 0; star < MAX_STARS; star++) {
        const double age = page->age - (star + 1) * STAR_PAUSE, across = x + 110 * (star - 1);
        const bool lit = star < stars && age > 0;
        if (lit && age < BURST_SECONDS)
            draw_burst(list, across, top + 76, age / BURST_SECONDS,
                       settings_share(&ui->saves->settings, SETTING_FLASHES));
        draw_text(list, across, top + 76,
                  (TextStyle){60, lit ? COLOUR_GOLD : HEX(0x39426a), ALIGN_CENTRE,
                              .swell = lit ? 0.6 * ease(age, 0.2, 0) : 0},
                  "★");
        draw_text(list, across, top + 132, (TextStyle){13, COLOUR_MUTED, .align = ALIGN_CENTRE}, "%d",
                  event->objective.thresholds[star]);
    }
    style.size = 17;
    if (event->objective.measure == MEASURE_MARGIN && frame->progress == 0)
        draw_text(list, x, top + 170, style, "%d – %d", frame->seats[0].score,
                  frame->seats[frame->seat_count - 1].score);
    else
        draw_text(list, x, top + 170, style, tr("This time: %d. Your best: %d"), frame->progress,
                  max_int(flow_count_stars(ui->flow, event, GROUP_BEST), frame->progress));
    style.size = 14, style.colour = COLOUR_GOOD, style.wraps = true;
    draw_text(list, x, top + 204, style, "%s", describe_unlocked(ui).text);

    const Stop *stop = &tour_get()->stops[event->stop];
    if (event->kind != TOUR_RIVAL || flow_has_next_leg(ui->flow)) return;
    Menu beside = *menu;
    if (!list->compact) beside.y = top;
    page_draw_note(
        list, &beside, COLOUR_GOLD,
        phrase_format(tr("%s: “%s”"), tr(stop->rival.name), tr(stars > 0 ? stop->if_beaten : stop->if_winning)).text);
}

const Screen TOUR_RESULT_SCREEN = {.top = 370,
                                   .guard_seconds = 0.4,
                                   .list_rows = list_rows,
                                   .act = act,
                                   .draw = draw,
                                   .state_size = sizeof(int),
                                   .animate = land_stars};
