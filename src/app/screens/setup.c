/* A sport's page: a card for each of its games, and below them Play, the seats and the rules. */
#include "app/screens/screens.h"
#include "engine/ui/paragraph.h"

enum {
    ROW_PLAY = FIRST_OWN_ROW,
    ROW_MATCH_ME,
    ROW_GAME,
    ROW_SEATS,
    ROW_FIRST_UP,
    ROW_RUNG,
    ROW_BALLS,
    ROW_RULES,
    ROW_CONTROLS,
    ROW_PLAYERS,
    ROW_HOW_TO,
    ROW_BACK,
    ROW_LEVEL /* the first player's; the others follow */
};

static const double CARD_GAP = 8, CARD_PADDING = 8, WIDEST_CARD = 300, PICTURE_SHARE = 0.14 /* of the page's height */;

static TextStyle caption_style(double card_width)
{
    return (TextStyle){10, COLOUR_WHITE, .max_width = card_width - 2 * CARD_PADDING};
}

static double picture_height(const DrawList *list)
{
    return list->compact ? 1.3 * list->tap_size : PICTURE_SHARE * min(list->height, 720);
}

/* They are in a line along the top of a desktop's page. */
static Rect game_card(const DrawList *list, const Sport *sport, int index)
{
    const double width =
        min((list->width - PAGE_LEFT - PAGE_MARGIN + CARD_GAP) / sport->game_count - CARD_GAP, WIDEST_CARD);
    double text = 0;
    for (const GameView *view = sport_view(sport)->games; view < sport_view(sport)->games + sport->game_count; view++)
        text = max(text, paragraph_measure(caption_style(width), tr(view->caption)).height);
    return (Rect){PAGE_LEFT + index * (width + CARD_GAP), page_y(list, 16), width,
                  picture_height(list) + text + CARD_PADDING};
}

/* Under a human come those of their own settings that the game uses. */
static void add_seat(const Ui *ui, Menu *menu, const LineUp *line_up, int seat)
{
    const int player = line_up->players[seat];
    const bool human = line_up->seats[seat] == LEVEL_HUMAN;
    const Look look = line_up_look(line_up, &ui->saves->settings, seat);
    const Phrase name = seat_name(&ui->saves->settings, line_up, seat);
    Row *row = menu_add_choice(menu, ROW_LEVEL + player, name.text, "%s", level_row_label(line_up->seats[seat]).text);
    page_mark_row(ui, row, player);
    row->accent = theme_kit_colour(look.kit);
    for (SettingId id = 0; id < setting_count() && human; id++) {
        if (setting_section(id) != SECTION_PLAYER || setting_player(id) != player ||
            !(setting_info(id)->games & GAME_BIT(line_up->game)))
            continue;
        row = setting_row_add(ui, menu, id);
        row->accent = theme_kit_colour(look.kit);
        row->indented = true;
    }
}

/* The page of the controls that each player has for this game alone, or SECTION_KEYS if there are none. */
static Section own_controls(GameId game)
{
    const ActionMap *map = game_view(game)->controls->map;
    return map->per_player ? section_of_map(map) : SECTION_KEYS;
}

static int rung_of(const Ui *ui, const Ladder *ladder)
{
    return settings_whole(&ui->saves->settings, setting_of_sport(ladder->rung, NO_SEAT));
}

/* The next human, round the party from this player in this direction. There must be one. */
static int human_from(const Party *party, int player, int step)
{
    for (player = (player + party->count) % party->count; !party_is_human(party, player);)
        player = cycled(player, step, 0, party->count - 1);
    return player;
}

static void list_rows(const Ui *ui, const Page *page, Menu *menu)
{
    (void)page;
    const LineUp line_up = flow_line_up(ui->flow);
    const GameId game = line_up.game;
    const Rules *rules = game_rules(game);
    const Rect card = game_card(ui->canvas, game_sport(game), 0);
    menu->y = card.y + card.height + 2 * CARD_GAP;
    menu->height -= menu->y - page_y(ui->canvas, 0);
    Row *play = menu_add_button(menu, ROW_PLAY, tr("Play"));
    play->caption = tr(ui->canvas->compact ? game_view(game)->caption : game_view(game)->name);
    if (!devices_on_touch(ui->devices)) play->about = tr("Left and right change the game");
    if (rules->min_seats < rules->max_seats) menu_add_choice(menu, ROW_SEATS, tr("Seats"), "%d", line_up.seat_count);
    if (party_humans(&ui->flow->party) > rules->max_seats)
        menu_add_choice(
            menu, ROW_FIRST_UP, tr("First up"), "%s",
            settings_name(&ui->saves->settings, human_from(&ui->flow->party, ui->flow->selection.first_up, 1)))
            ->about = tr("This game has too few seats for everyone");
    if (rules->ladder)
        menu_add_choice(menu, ROW_RUNG, tr(game_view(game)->ladder.opponent), "%d. %s", rung_of(ui, rules->ladder),
                        tr(rules->ladder->opponent_name(rung_of(ui, rules->ladder))))
            ->about = tr(game_view(game)->ladder.about);
    for (int seat = 0; seat < min(line_up.seat_count, game_player_seats(game)); seat++)
        add_seat(ui, menu, &line_up, seat);
    const int humans = line_up_count(&line_up, LEVEL_HUMAN);
    if (!rules->is_sandbox && !rules->ladder && humans > 0 && humans < line_up.seat_count)
        menu_add_button(menu, ROW_MATCH_ME, tr("Find me a match"))->about = tr("Play the computer at your own rating");
    if (rules->max_balls > 1) menu_add_choice(menu, ROW_BALLS, tr("Balls"), "%d", line_up.ball_count);
    if (setting_is_rule_of(SETTING_TWIST, game)) setting_row_add(ui, menu, SETTING_TWIST);
    const bool has_rules = setting_count_rules(game) > setting_is_rule_of(SETTING_TWIST, game);
    if (has_rules) menu_add_button(menu, ROW_RULES, tr("Rules"));
    menu_add_button(menu, ROW_HOW_TO, tr("How to play"))->beside = has_rules;
    if (own_controls(game) != SECTION_KEYS) menu_add_button(menu, ROW_CONTROLS, section_title(own_controls(game)));
    menu_add_button(menu, ROW_PLAYERS, rules->has_teams ? tr("Characters and teams") : tr("Players"))->about =
        tr("Join, and choose names, characters and colours");
    menu_add_button(menu, ROW_BACK, tr("Back"));
}

static void change(Ui *ui, Page *page, int id, int step)
{
    const LineUp line_up = flow_line_up(ui->flow);
    const Rules *rules = game_rules(line_up.game);
    Party *party = &ui->flow->party;
    if (id == ROW_GAME) {
        const Sport *sport = game_sport(line_up.game);
        page->game = sport->games[cycled((int)(rules - sport->games), step, 0, sport->game_count - 1)].id;
        flow_choose_game(ui->flow, page->game);
    } else if (id == ROW_SEATS) {
        party->count = cycled(line_up.seat_count, step, rules->min_seats, rules->max_seats);
    } else if (id == ROW_FIRST_UP) {
        ui->flow->selection.first_up =
            human_from(party, human_from(party, ui->flow->selection.first_up, 1) + step, step);
    } else if (id == ROW_RUNG) {
        const int rung = rung_of(ui, rules->ladder), climbed = ui->saves->records.records[line_up.game][0].score;
        const int highest = (int)clamp(climbed + 1.0, rung, rules->ladder->rung->range.high);
        save_data_set(ui->saves, setting_of_sport(rules->ladder->rung, NO_SEAT), cycled(rung, step, 1, highest));
        flow_choose_game(ui->flow, line_up.game);
    } else if (id == ROW_BALLS) {
        ui->flow->selection.ball_counts[ui->flow->selection.sport] =
            cycled(line_up.ball_count, step, 1, rules->max_balls);
    } else {
        const int player = id - ROW_LEVEL;
        party_set_level(party, player, (Level)cycled((int)party_level(party, player), step, 0, LEVEL_INVINCIBLE));
    }
    flow_remember_game(ui->flow);
}

static void act(Ui *ui, Page *page, Outcome outcome)
{
    if (outcome.kind == OUTCOME_MOVED || setting_row_change(ui, outcome)) return;
    if (outcome.kind == OUTCOME_CHANGED) {
        change(ui, page, outcome.id, outcome.step);
        return;
    }
    switch (outcome.kind == OUTCOME_BACK ? ROW_BACK : outcome.id) {
    case ROW_MATCH_ME:
    case ROW_PLAY:
        ui->flow->selection.is_matched = outcome.id == ROW_MATCH_ME;
        flow_remember_game(ui->flow);
        flow_start_match(ui->flow);
        break;
    case ROW_RULES: open_section(ui, SECTION_RULES); break;
    case ROW_CONTROLS: open_section(ui, own_controls(page->game)); break;
    case ROW_PLAYERS: open_players_for(ui, page->game); break;
    case ROW_HOW_TO: ui_push(ui, &HOW_TO_SCREEN); break;
    default: ui_pop(ui); break;
    }
}

/* A card is chosen by a click, or by left and right on Play. */
static bool intercept(Ui *ui, Page *page, Signal signal)
{
    const Sport *sport = game_sport(page->game);
    const Nav nav = ui_nav(ui, signal);
    int step = page->focus.row == 0 ? (nav.kind == NAV_RIGHT) - (nav.kind == NAV_LEFT) : 0;
    if (signal.kind == SIGNAL_ITEM) step = signal.item - (int)(game_rules(page->game) - sport->games);
    if (step == 0) return false;
    audio_play_menu_sound(ui->audio, MENU_SOUND_CHANGE);
    page->focus.row = 0;
    page->focus.roams = false;
    change(ui, page, ROW_GAME, step);
    return true;
}

static void draw_game(DrawList *list, Rect card, GameId game, bool chosen)
{
    const Rect picture = {card.x + 3, card.y + 3, card.width - 6, picture_height(list) - 3};
    const Rect band = {picture.x, picture.y + picture.height - 28, picture.width, 28};
    TextStyle caption = caption_style(card.width);
    caption.colour = chosen ? COLOUR_INK : COLOUR_MUTED;
    draw_box(list, card, 6,
             chosen          ? game_colour(game)
             : list->compact ? HEX(0x4a5478)
                             : colour_fade(COLOUR_PANEL, 0.94));
    draw_picture(list, picture, game_picture(game).text, chosen ? COLOUR_WHITE : HEX(0xc8cee0));
    draw_shade(list, band, colour_fade(COLOUR_INK, 0.85), colour_fade(COLOUR_INK, 0));
    draw_text(list, card.x + CARD_PADDING, band.y + band.height / 2,
              (TextStyle){16, COLOUR_WHITE, .italic = true, .max_width = caption.max_width}, "%s",
              tr(game_view(game)->title));
    if (!list->compact)
        paragraph_draw(list, card.x + CARD_PADDING, band.y + band.height + CARD_PADDING / 2, caption,
                       tr(game_view(game)->caption));
    if (!game_rules(game)->is_sandbox) return;
    const Rect tag = {picture.x, picture.y, draw_text_width(list, tr("Sandbox"), 10) + 12, 20};
    draw_box(list, tag, 0, COLOUR_INK);
    draw_text(list, tag.x + 6, tag.y + 10, (TextStyle){.size = 10, .colour = COLOUR_GOLD}, "%s", tr("Sandbox"));
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    const LineUp line_up = flow_line_up(ui->flow);
    const Sport *sport = game_sport(page->game);
    const int across = sport->game_count % 2 ? 3 : 2; /* on a compact page, where they have no captions */
    Rect line = {0};
    if (list->compact) page_draw_heading(list, menu, tr(sport_view(sport)->title));
    for (int index = 0; index < sport->game_count; index++) {
        if (index % across == 0) line = page_stack(list, menu, picture_height(list) + 3);
        const double pitch = (line.width + CARD_GAP) / across;
        const Rect card = list->compact ? (Rect){line.x + index % across * pitch, line.y, pitch - CARD_GAP, line.height}
                                        : game_card(list, sport, index);
        draw_game(list, card, sport->games[index].id, sport->games[index].id == page->game);
        draw_target(list, card, SIGNAL_ITEM, index);
    }
    page_draw_briefing(ui, list, menu, &line_up);
}

const Screen SETUP_SCREEN = {.list_rows = list_rows, .act = act, .draw = draw, .intercept = intercept};
