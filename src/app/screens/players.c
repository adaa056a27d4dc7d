/* The join screen: a card for each seat, under its player. Everyone works their own card at the same time, and the top
 * row of a card leads to those of the computer and the empty seats. A compact page has room for one card: the
 * one that was last worked, as the page's own rows, with a tab for each seat. */
#include "app/screens/screens.h"
#include "engine/platform/labels.h"
#include "engine/ui/paragraph.h"

#include <string.h>

enum { ROW_CARD = FIRST_OWN_ROW, ROW_LEVEL, ROW_TEAM, ROW_DONE };
enum { MOST_ROWS = 7 };

static const double CARD_GAP = 26, WIDEST = 272, ROW_HEIGHT = 32, ROW_GAP = 6, CHEERING = 1.2 /* seconds */;

static const double MODEL_PLACE = 0.3; /* across its card */

typedef struct {
    Focus focuses[MAX_SEATS];   /* of each card */
    int cards[MAX_SEATS];       /* the card that each player's cursor is on */
    int shown;                  /* the card of a compact page */
    double cheering[MAX_SEATS]; /* seconds left, for each card's player */
    const Sport *cast;          /* whose own characters are chosen, or NULL for the athletes */
    Name names[MAX_SEATS];      /* as they were typed when this page was last on top */
    int renamed;                /* the player whom a question is about */
    Name old_profile, old_holder;
    bool has_teams; /* then all four seats are in play, and colours are the teams' */
} PlayersPage;

void open_players(Ui *ui)
{
    *(PlayersPage *)ui_push(ui, &PLAYERS_SCREEN)->state = (PlayersPage){.cards = {0, 1, 2, 3}};
    memcpy(((PlayersPage *)ui_top(ui)->state)->names, ui->saves->settings.names, sizeof ui->saves->settings.names);
}

void open_players_for(Ui *ui, GameId game)
{
    open_players(ui);
    PlayersPage *state = ui_top(ui)->state;
    state->cast = game_sport(game)->character_setting ? game_sport(game) : NULL;
    state->has_teams = game_rules(game)->has_teams;
}

static int seats_filled(const Ui *ui, const PlayersPage *state)
{
    return state->has_teams ? MAX_SEATS : ui->flow->party.count;
}

static SettingId character_setting(const PlayersPage *state, int player)
{
    return state->cast ? setting_of_character(state->cast, player) : setting_of_player(player, PLAYER_CHARACTER);
}

static Look look_of(const Ui *ui, const PlayersPage *state, int player)
{
    Look look = settings_look(&ui->saves->settings, player);
    look.character = settings_whole(&ui->saves->settings, character_setting(state, player));
    if (state->has_teams) look.kit = ui->flow->party.teams[player];
    return look;
}

/* In a team, one with no name goes by their character's. */
static void add_name(const Ui *ui, const PlayersPage *state, Menu *menu, int player)
{
    Row *row = setting_row_add(ui, menu, setting_of_player(player, PLAYER_NAME));
    if (state->has_teams && !*ui->saves->settings.names[player].text)
        text_format(row->value, sizeof row->value, "%s",
                    character_name(state->cast, look_of(ui, state, player).character));
}

static Rect card_of(const DrawList *list, int card)
{
    const double width = min(WIDEST, (list->width - 2 * PAGE_MARGIN) / MAX_SEATS - CARD_GAP),
                 height = MOST_ROWS * (max(ROW_HEIGHT, list->tap_size) + ROW_GAP);
    return (Rect){list->width / 2 + (card - 1.5) * (width + CARD_GAP) - width / 2, page_y(list, 720) - 62 - height,
                  width, height};
}

const Device *players_device(const Ui *ui, int player)
{
    const Member *member = &ui->flow->party.members[player];
    const int in_hand = party_device_in_hand(&ui->flow->party, ui->devices, player);
    const int device = member->pad != NO_DEVICE ? member->pad : in_hand == TOUCH_SCREEN ? in_hand : player;
    const bool may_be_missing = device < KEY_SETS && devices_on_touch(ui->devices) && ui->canvas->compact &&
                                ui->devices->all[device].last_used == 0;
    return may_be_missing ? NULL : &ui->devices->all[device];
}

bool players_may_tap_to_join(const Ui *ui)
{
    return devices_on_touch(ui->devices) && party_can_spare_touch(&ui->flow->party, ui->devices);
}

static Phrase device_text(const Ui *ui, int player)
{
    const Member *member = &ui->flow->party.members[player];
    const Device *device = players_device(ui, player);
    if (!party_is_human(&ui->flow->party, player) || !device) return phrase_format(tr("Seat %d"), player + 1);
    if (member->uses_pad && member->pad == NO_DEVICE && device->kind == DEVICE_KEYS)
        return phrase_format("%s", tr("Press on a pad"));
    return device_label(device);
}

/* Only the seat after the last can be filled. */
static Menu rows_of(const Ui *ui, const PlayersPage *state, int card)
{
    const Rect rect = card_of(ui->canvas, card);
    const Party *party = &ui->flow->party;
    Menu menu = {.x = rect.x,
                 .y = rect.y,
                 .width = rect.width,
                 .row_height = ROW_HEIGHT,
                 .height = rect.height,
                 .tap_size = ui->canvas->tap_size,
                 .accent = theme_kit_colour(look_of(ui, state, card).kit)};
    if (card > seats_filled(ui, state)) return menu;
    menu_add_choice(&menu, ROW_CARD, "", "%s", device_text(ui, card).text);
    menu_add_choice(&menu, ROW_LEVEL, "", "%s",
                    card < seats_filled(ui, state) ? level_row_label(party_level(party, card)).text : tr("Nobody"));
    if (card == seats_filled(ui, state)) return menu;
    const bool human = party_is_human(party, card);
    if (human) add_name(ui, state, &menu, card);
    setting_row_add(ui, &menu, character_setting(state, card));
    if (state->has_teams) menu_add_choice(&menu, ROW_TEAM, tr("Team"), "%s", theme_kit_name(party->teams[card]));
    for (PlayerSetting part = PLAYER_COLOUR; part <= (human ? PLAYER_ASSIST : PLAYER_COLOUR) && !state->has_teams;
         part++)
        setting_row_add(ui, &menu, setting_of_player(card, part));
    menu_add_button(&menu, ROW_DONE, tr("Done"));
    return menu;
}

static Menu menu_of(const Ui *ui, const PlayersPage *state, int card)
{
    Menu menu = rows_of(ui, state, card);
    if (ui->canvas->compact) page_place_menu(ui->canvas, &menu);
    return menu;
}

static int shown_card(const Ui *ui, const PlayersPage *state)
{
    return min_int(state->shown, seats_filled(ui, state));
}

static void list_rows(const Ui *ui, const Page *page, Menu *menu)
{
    if (ui->canvas->compact) *menu = rows_of(ui, page->state, shown_card(ui, page->state));
}

/* Whose cursor a device moves. One with no seat moves the first human's. */
static int owner_of(const Ui *ui, int device)
{
    const int holder = party_holder(&ui->flow->party, device);
    return holder != NO_SEAT ? holder : max_int(party_first_human(&ui->flow->party), 0);
}

static bool has_cursor(const Ui *ui, int player)
{
    return party_is_human(&ui->flow->party, player) || player == owner_of(ui, NO_DEVICE);
}

static void step_level(Party *party, int card, int step)
{
    enum { NOBODY = LEVEL_INVINCIBLE + 1 };
    const bool may_be_empty = card >= party->count - 1 && card > 0;
    const int level = card == party->count
                          ? (step > 0 ? LEVEL_EASY : LEVEL_HUMAN)
                          : cycled((int)party->members[card].level, step, 0, may_be_empty ? NOBODY : LEVEL_INVINCIBLE);
    party_set_level(party, card, level == NOBODY ? LEVEL_EASY : (Level)level);
    party->count = level == NOBODY ? card : max_int(party->count, card + 1);
}

static void leave(Ui *ui)
{
    flow_remember_party(ui->flow);
    ui_pop(ui);
}

static void act_on_card(Ui *ui, PlayersPage *state, int player, int card, Outcome outcome)
{
    if (setting_row_change(ui, outcome)) {
        if (outcome.id == character_setting(state, card)) state->cheering[card] = CHEERING;
    } else if (outcome.kind == OUTCOME_CHOSEN) {
        leave(ui);
    } else if (outcome.kind == OUTCOME_CHANGED && outcome.id == ROW_CARD) {
        state->shown = state->cards[player] =
            cycled(card, outcome.step, 0, min_int(seats_filled(ui, state), MAX_SEATS - 1));
        state->focuses[state->cards[player]].row = 0;
    } else if (outcome.kind == OUTCOME_CHANGED) {
        if (outcome.id == ROW_TEAM)
            party_switch_team(&ui->flow->party, card);
        else if (state->has_teams)
            party_set_level(&ui->flow->party, card,
                            (Level)cycled((int)party_level(&ui->flow->party, card), outcome.step, 0, LEVEL_INVINCIBLE));
        else
            step_level(&ui->flow->party, card, outcome.step);
        flow_remember_party(ui->flow);
    }
}

/* Enter and Space work the page, so of a set of keys only B joins. */
int players_join(Ui *ui, Signal signal)
{
    Party *party = &ui->flow->party;
    const bool asks = devices_is_pad(ui->devices, signal.device)
                          ? signal.kind != SIGNAL_BACK && party_holder(party, signal.device) == NO_SEAT
                          : signal.kind == SIGNAL_JOIN;
    const bool taps = signal.device == TOUCH_SCREEN && signal.kind == SIGNAL_JOIN;
    const int player = (signal.is_button && asks) || taps ? party_join(party, ui->devices, signal.device) : NO_SEAT;
    if (player == NO_SEAT) return NO_SEAT;
    flow_remember_party(ui->flow);
    audio_play_menu_sound(ui->audio, MENU_SOUND_ACCEPT);
    ui->toast->seconds_left = 0;
    return player;
}

static bool intercept(Ui *ui, Page *page, Signal signal)
{
    PlayersPage *state = page->state;
    const int joined = players_join(ui, signal);
    if (joined != NO_SEAT) {
        state->shown = state->cards[joined] = joined;
        state->cheering[joined] = CHEERING;
        return true;
    }
    const int player = owner_of(ui, signal.device);
    const Nav nav = ui_nav(ui, signal);
    if (nav.kind == NAV_BACK && player != owner_of(ui, NO_DEVICE)) {
        party_leave(&ui->flow->party, player);
        flow_remember_party(ui->flow);
    } else if (nav.kind == NAV_BACK || signal.kind == SIGNAL_START) {
        leave(ui);
    } else {
        const bool points = nav.kind == NAV_POINT || nav.kind == NAV_CLICK;
        if (ui->canvas->compact && (points || nav.gesture != GESTURE_NONE)) state->cards[player] = state->shown;
        if (signal.kind == SIGNAL_ITEM) state->cards[player] = signal.item;
        for (int card = 0; card < MAX_SEATS && points && !ui->canvas->compact; card++)
            if (rect_holds(card_of(ui->canvas, card), nav.x, nav.y)) state->cards[player] = card;
        const int card = state->cards[player] = min_int(state->cards[player], seats_filled(ui, state));
        const Menu menu = menu_of(ui, state, card);
        const Outcome outcome = ui_navigate(ui, &menu, &state->focuses[card], signal);
        if (outcome.kind != OUTCOME_NONE || signal.kind == SIGNAL_ITEM) state->shown = card;
        act_on_card(ui, state, player, card, outcome);
    }
    return true;
}

/* An athlete's specialty has the colour of their signature. */
static void draw_stats(DrawList *list, const Sport *cast, int character, Rect card)
{
    static const char *const TRAITS[TRAIT_COUNT] = {
        [TRAIT_SPEED] = N_("Speed"), [TRAIT_POWER] = N_("Power"), [TRAIT_TOUCH] = N_("Touch")};
    static const double LINE = 36, PADDING = 8;
    CharacterStat stats[CHARACTER_STATS];
    for (int trait = 0; trait < TRAIT_COUNT; trait++)
        stats[trait] = (CharacterStat){.label = TRAITS[trait], .value = ATHLETES[character].ratings[trait]};
    if (cast) sport_view(cast)->list_stats(character, stats);

    const int count = cast ? CHARACTER_STATS : TRAIT_COUNT;
    const double height = count * LINE + PADDING;
    const Rect box = {card.x + 0.6 * card.width, card.y - 18 - height, 0.4 * card.width + 12, height};
    const double x = box.x + PADDING, pitch = (box.width - 2 * PADDING) / BEST_STAT;
    draw_box(list, box, 10, colour_fade(COLOUR_INK, 0.84));
    for (int i = 0; i < count; i++) {
        const double y = box.y + PADDING + 7 + i * LINE;
        const bool special = !cast && i == (int)ATHLETES[character].specialty;
        draw_text(list, x, y, (TextStyle){10, COLOUR_WHITE, .max_width = box.width - 2 * PADDING}, "%s",
                  tr(stats[i].label));
        for (int pip = 0; pip < BEST_STAT; pip++)
            draw_plate(list, (Rect){x + pip * pitch, y + 11, pitch - 3, 8},
                       pip >= stats[i].value ? colour_fade(COLOUR_WHITE, 0.15)
                       : special             ? SIGNATURE_COLOUR(i)
                                             : COLOUR_GOLD);
    }
}

static void draw_join_button(const Ui *ui, DrawList *list, Rect room)
{
    page_draw_buttons(ui, list, room, &(PageButton){SIGNAL_JOIN, .label = tr("Tap to join")}, 1);
}

static void draw_card(const Ui *ui, const PlayersPage *state, DrawList *list, int card)
{
    const Rect rect = card_of(list, card);
    const Menu menu = menu_of(ui, state, card);
    const Rect room = {rect.x + 20, rect.y + 3 * rect.height / MOST_ROWS, rect.width - 40, 0};
    draw_box(list, (Rect){rect.x - 8, rect.y - 10, rect.width + 20, rect.height + 14}, 12,
             colour_fade(COLOUR_INK, 0.84));
    draw_badge(list, (Badge)card, rect.x + MODEL_PLACE * rect.width, rect.y - 18, 15, 0, COLOUR_INK);
    draw_badge(list, (Badge)card, rect.x + MODEL_PLACE * rect.width, rect.y - 18, 10, 0, menu.accent);
    if (card < seats_filled(ui, state))
        draw_stats(list, state->cast, look_of(ui, state, card).character, rect);
    else if (players_may_tap_to_join(ui))
        draw_join_button(ui, list, room);
    else
        paragraph_draw(
            list, room.x + room.width / 2, room.y, (TextStyle){13, COLOUR_MUTED, ALIGN_CENTRE, .max_width = room.width},
            phrase_format(tr("Press %s to join"), device_action_label(&ui->devices->all[card], INPUT_B).text).text);
    if (menu.count > 0) menu_draw(list, &menu, &state->focuses[card]);
}

/* Where the one player of a compact page stands, as if over a card. */
static Rect model_card(const DrawList *list, const Menu *menu)
{
    const Rect aside = page_aside(list, menu);
    const double width = min(aside.width - 40, 400);
    return (Rect){aside.x + (aside.width - width) / 2, aside.y + aside.height - 40, width, 0};
}

static void draw_tabs(const Ui *ui, const PlayersPage *state, DrawList *list, const Menu *menu)
{
    const int shown = shown_card(ui, state);
    const Rect line = page_stack(list, menu, list->tap_size);
    const double pitch = (line.width + PAGE_GAP) / MAX_SEATS;
    page_draw_heading(list, menu, tr("Players"));
    for (int card = 0; card < MAX_SEATS && card <= seats_filled(ui, state); card++) {
        const Rect tab = {line.x + card * pitch, line.y, pitch - PAGE_GAP, line.height};
        const Colour colour = theme_kit_colour(look_of(ui, state, card).kit), ink = card == shown ? COLOUR_INK : colour;
        const bool is_filled = card < seats_filled(ui, state);
        const double x = tab.x + tab.width / 2, y = tab.y + tab.height / 2;
        draw_box(list, tab, 10, card == shown ? colour : colour_fade(COLOUR_INK, 0.86));
        draw_badge(list, (Badge)card, x - 16, y, 11, is_filled ? 0 : 2.5, ink);
        draw_text(list, x + 6, y, (TextStyle){.size = 20, .colour = ink}, is_filled ? "%d" : "+", card + 1);
        draw_target(list, tab, SIGNAL_ITEM, card);
    }
    if (shown < seats_filled(ui, state))
        draw_stats(list, state->cast, look_of(ui, state, shown).character, model_card(list, menu));
    else if (players_may_tap_to_join(ui))
        draw_join_button(ui, list, page_stack(list, menu, list->tap_size));
    else
        page_draw_note(list, menu, COLOUR_WHITE, phrase_format(tr("%s: %s"), tr("Join"), tr("Any pad button")).text);
}

static void keep_profile(Ui *ui)
{
    const PlayersPage *state = ui_top(ui)->state;
    save_data_rename(ui->saves, state->old_profile.text, state->old_holder.text,
                     profile_name(&ui->saves->settings, state->renamed).text);
}

/* A first name takes over what was earned without one. Any other new name may be someone else's. */
static void follow_names(Ui *ui, Page *page, double seconds)
{
    static const Question SAME_PLAYER = {
        .heading = N_("The same player?"),
        .loss = N_("Their stars, ratings and records can move to the new name, or stay with the old one."),
        .yes = N_("Yes, move them"),
        .no = N_("No, this is someone new"),
        .proceed = keep_profile};
    (void)seconds;
    PlayersPage *state = page->state;
    for (int player = 0; player < MAX_SEATS && page == ui_top(ui); player++) {
        if (strcmp(state->names[player].text, ui->saves->settings.names[player].text) == 0) continue;
        Settings before = ui->saves->settings;
        before.names[player] = state->names[player];
        state->names[player] = ui->saves->settings.names[player];
        state->renamed = player;
        state->old_profile = profile_name(&before, player);
        text_format(state->old_holder.text, sizeof state->old_holder.text, "%s", settings_holder(&before, player));
        const cJSON *profiles = progress_profiles(&ui->saves->progress);
        const cJSON *old = cJSON_GetObjectItem(profiles, state->old_profile.text);
        if (!old || !*state->names[player].text || cJSON_HasObjectItem(profiles, state->names[player].text)) continue;
        if (*before.names[player].text)
            open_question(ui, &SAME_PLAYER);
        else
            keep_profile(ui);
    }
}

/* A card has a row in focus only while someone's cursor is on it. */
static void animate(Ui *ui, Page *page, double seconds)
{
    PlayersPage *state = page->state;
    for (int card = 0; card < MAX_SEATS; card++) {
        bool visited = false;
        for (int player = 0; player < MAX_SEATS; player++)
            visited |= has_cursor(ui, player) && min_int(state->cards[player], seats_filled(ui, state)) == card;
        const Menu menu = menu_of(ui, state, card);
        Focus *focus = &state->focuses[card];
        focus->row = visited || ui->canvas->compact ? max_int(focus->row, 0) : NO_ROW;
        menu_update(&menu, focus, seconds);
        state->cheering[card] -= seconds;
    }
    if (ui->canvas->compact) page->focus = state->focuses[shown_card(ui, state)];
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    if (list->compact) draw_tabs(ui, page->state, list, menu);
    for (int card = 0; card < MAX_SEATS && !list->compact; card++)
        draw_card(ui, page->state, list, card);
    if (page_has_buttons(ui)) return;

    Key free_keys[KEY_SETS];
    for (int set = 0; set < KEY_SETS; set++)
        free_keys[set] = party_is_human(&ui->flow->party, set) ? KEY_NONE : ui->devices->all[set].keys[INPUT_B];
    const Phrase keys = key_list_label(free_keys, KEY_SETS);
    const PageButton prompts[] = {{SIGNAL_NONE, tr("Change"), .key = page_key_for(ui, SIGNAL_LEFT)},
                                  {SIGNAL_START, .label = tr("Done")},
                                  {SIGNAL_NONE, tr("Join"), .key = tr("Any pad button")},
                                  {SIGNAL_NONE, tr("Join on the keyboard"), .key = keys.text}};
    page_draw_bar(ui, list, prompts, party_humans(&ui->flow->party) < MAX_SEATS ? COUNT_OF(prompts) : 2);
}

static MenuSceneLayout arrange(const Ui *ui, const Page *page)
{
    static const double ROOM_AT_FULL_SIZE = 340; /* above the floor, for the tallest */
    const PlayersPage *state = page->state;
    const bool compact = ui->canvas->compact;
    const Menu menu = ui_menu(ui, page);
    const Rect alone = model_card(ui->canvas, &menu);
    MenuSceneLayout layout = {.floor_y = compact ? alone.y - 16 : card_of(ui->canvas, 0).y - 48, .cast = state->cast};
    layout.zoom = compact ? clamp((layout.floor_y - page_aside(ui->canvas, &menu).y - 60) / ROOM_AT_FULL_SIZE, 0.3, 1.3)
                          : min(layout.floor_y / ROOM_AT_FULL_SIZE, 1);
    for (int card = 0; card < seats_filled(ui, state); card++) {
        if (compact && card != shown_card(ui, state)) continue;
        const Rect rect = compact ? alone : card_of(ui->canvas, card);
        const bool cheering = state->cheering[card] > 0;
        layout.models[card] = (Model){true, look_of(ui, state, card), rect.x + MODEL_PLACE * rect.width, 0,
                                      cheering ? ACTION_CELEBRATE : ACTION_READY};
    }
    return layout;
}

const Screen PLAYERS_SCREEN = {.takes_joins = true,
                               .state_size = sizeof(PlayersPage),
                               .list_rows = list_rows,
                               .draw = draw,
                               .advance = follow_names,
                               .animate = animate,
                               .intercept = intercept,
                               .arrange = arrange};
