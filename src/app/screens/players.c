/* The join screen: a card for each seat, under its player. Everyone works their own card at the same time, and the top
 * row of a card leads to those of the computer and the empty seats. */
#include "app/flow.h"
#include "app/storage/preferences.h"

#include "engine/ui/paragraph.h"
#include "sports/interim.h"

enum { ROW_CARD = FIRST_OWN_ROW, ROW_LEVEL, ROW_TEAM, ROW_DONE };
enum { MOST_ROWS = 7 };

static const double CARD_GAP = 26, WIDEST = 272, ROW_HEIGHT = 32, ROW_PITCH = 38, CHEERING = 1.2 /* seconds */;

static Rect card_of(const DrawList *list, int card)
{
    const double width = min(WIDEST, (list->width - 2 * SCREEN_MARGIN) / MAX_SEATS - CARD_GAP),
                 height = MOST_ROWS * ROW_PITCH;
    return (Rect){list->width / 2 + (card - 1.5) * (width + CARD_GAP) - width / 2, screen_y(list, 720) - 62 - height,
                  width, height};
}

/* For caveman basketball all four seats are in play, and the cards are about its characters and teams. */
static bool is_tribal(const App *app)
{
    return app->lobby.for_caveman;
}

static int seats_filled(const App *app)
{
    return is_tribal(app) ? MAX_SEATS : app->party.count;
}

static Look look_of(const App *app, int player)
{
    if (!is_tribal(app)) return settings_look(&app->settings, player);
    return (Look){app->party.teams[player], player,
                  settings_whole(&app->settings, setting_of_player(player, PLAYER_FOLK))};
}

static Phrase device_text(const App *app, int player)
{
    if (!party_is_human(&app->party, player)) return phrase_format("Seat %d", player + 1);
    const Member *member = &app->party.members[player];
    if (member->uses_pad && member->pad == NO_DEVICE) return phrase_format("Press on a pad");
    return seating_device_name(&app->devices, member->uses_pad ? member->pad : player);
}

/* One with no name goes by their character in caveman basketball, where colours are the teams'. */
static void add_name(const App *app, Menu *menu, int player)
{
    Row *row = screen_add_setting(app, menu, setting_of_player(player, PLAYER_NAME));
    if (is_tribal(app) && !*app->settings.names[player].text)
        SDL_strlcpy(row->value, caveman_talents((CavemanCharacter)look_of(app, player).character)->name,
                    sizeof row->value);
}

/* Only the seat after the last can be filled. */
static Menu menu_of(const App *app, int card)
{
    const Rect rect = card_of(&app->overlay, card);
    const Party *party = &app->party;
    Menu menu = {rect.x,    rect.y, rect.width, ROW_HEIGHT, rect.height, theme_kit_colour(look_of(app, card).kit),
                 .count = 0};
    if (card > seats_filled(app)) return menu;
    menu_add_choice(&menu, ROW_CARD, "", "%s", device_text(app, card).text);
    menu_add_choice(&menu, ROW_LEVEL, "", "%s",
                    card < seats_filled(app) ? screen_level_name(party_level(party, card)).text : "Nobody");
    if (card == seats_filled(app)) return menu;
    const bool human = party_is_human(party, card);
    if (human) add_name(app, &menu, card);
    screen_add_setting(app, &menu, setting_of_player(card, is_tribal(app) ? PLAYER_FOLK : PLAYER_CHARACTER));
    if (is_tribal(app)) menu_add_choice(&menu, ROW_TEAM, "Team", "%s", theme_kit_name(party->teams[card]));
    for (PlayerSetting part = PLAYER_COLOUR; part <= (human ? PLAYER_ASSIST : PLAYER_COLOUR) && !is_tribal(app); part++)
        screen_add_setting(app, &menu, setting_of_player(card, part));
    menu_add_button(&menu, ROW_DONE, "Done");
    return menu;
}

/* Whose cursor a device moves. One with no seat moves the first human's. */
static int owner_of(const App *app, int device)
{
    const int holder = party_holder(&app->party, device);
    return holder != NO_SEAT ? holder : max_int(party_first_human(&app->party), 0);
}

static bool has_cursor(const App *app, int player)
{
    return party_is_human(&app->party, player) || player == owner_of(app, NO_DEVICE);
}

static void step_level(Party *party, int card, int step)
{
    enum { NOBODY = LEVEL_COUNT };
    const bool may_be_empty = card >= party->count - 1 && card > 0;
    const int level = card == party->count ? (step > 0 ? LEVEL_EASY : LEVEL_HUMAN)
                                           : screen_cycled((int)party->members[card].level, step, 0,
                                                           may_be_empty ? NOBODY : LEVEL_COUNT - 1);
    party_set_level(party, card, level == NOBODY ? LEVEL_EASY : (Level)level);
    party->count = level == NOBODY ? card : max_int(party->count, card + 1);
}

static void leave(App *app)
{
    preferences_remember(app);
    flow_pop(app);
    if (flow_top(app)->screen != &CUP_SCREEN) return;
    if (app->cup.round > 0)
        flow_open_cup(app);
    else
        flow_open_new_cup(app);
}

static void act_on_card(App *app, int player, int card, Outcome outcome)
{
    JoinPage *lobby = &app->lobby;
    if (screen_change_setting(app, outcome)) {
        if (outcome.id == (int)setting_of_player(card, is_tribal(app) ? PLAYER_FOLK : PLAYER_CHARACTER))
            lobby->cheers[card] = lobby->seconds;
    } else if (outcome.kind == OUTCOME_CHOSEN) {
        leave(app);
    } else if (outcome.kind == OUTCOME_CHANGED && outcome.id == ROW_CARD) {
        lobby->cards[player] = screen_cycled(card, outcome.step, 0, min_int(seats_filled(app), MAX_SEATS - 1));
        lobby->focuses[lobby->cards[player]].row = 0;
    } else if (outcome.kind == OUTCOME_CHANGED) {
        if (outcome.id == ROW_TEAM)
            party_switch_team(&app->party, card);
        else if (is_tribal(app))
            party_set_level(
                &app->party, card,
                (Level)screen_cycled((int)party_level(&app->party, card), outcome.step, 0, LEVEL_COUNT - 1));
        else
            step_level(&app->party, card, outcome.step);
        preferences_remember(app);
    }
}

static bool intercept(App *app, Page *page, Signal signal)
{
    (void)page;
    JoinPage *lobby = &app->lobby;
    const int player = owner_of(app, signal.device);
    const Nav nav = screen_nav(app, signal);
    if (nav.kind == NAV_BACK && player != owner_of(app, NO_DEVICE)) {
        party_leave(&app->party, player);
        preferences_remember(app);
    } else if (nav.kind == NAV_BACK || signal.kind == SIGNAL_START) {
        leave(app);
    } else {
        for (int card = 0; card < MAX_SEATS && (nav.kind == NAV_POINT || nav.kind == NAV_CLICK); card++)
            if (rect_holds(card_of(&app->overlay, card), nav.x, nav.y)) lobby->cards[player] = card;
        const int card = lobby->cards[player] = min_int(lobby->cards[player], seats_filled(app));
        const Menu menu = menu_of(app, card);
        act_on_card(app, player, card, screen_navigate(app, &menu, &lobby->focuses[card], signal));
    }
    return true;
}

static void draw_talents(DrawList *list, const Talents *talents, Rect room)
{
    static const char *const NAMES[] = {"Speed", "Shooting", "Power", "Jumping"};
    const int values[] = {talents->speed, talents->shooting, talents->power, talents->jumping};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const double x = room.x + (i & 1 ? 0.45 * room.width : 0), y = room.y + (i & 2 ? 25 : 8),
                     pitch = room.width / 27;
        draw_text(list, x, y, (TextStyle){.size = 8, .colour = COLOUR_MUTED}, "%s", NAMES[i]);
        for (int pip = 0; pip < BEST_TALENT; pip++)
            draw_box(list, rect_centred(x + (i & 1 ? 64 : 48) + pip * pitch, y, pitch - 2, 9), 2,
                     pip < values[i] ? COLOUR_GOLD : colour_fade(COLOUR_WHITE, 0.15));
    }
}

static void draw_card(App *app, DrawList *list, int card, double seconds)
{
    const Rect rect = card_of(list, card);
    const Menu menu = menu_of(app, card);
    draw_box(list, (Rect){rect.x - 8, rect.y - 10, rect.width + 20, rect.height + 14}, 12,
             colour_fade(COLOUR_INK, 0.84));
    draw_badge(list, (Badge)card, rect.x + rect.width / 2, rect.y - 18, 15, 0, COLOUR_INK);
    draw_badge(list, (Badge)card, rect.x + rect.width / 2, rect.y - 18, 10, 0, menu.accent);
    if (is_tribal(app))
        draw_talents(list, caveman_talents((CavemanCharacter)look_of(app, card).character),
                     (Rect){rect.x + 8, rect.y + rect.height - ROW_PITCH, rect.width - 8, ROW_PITCH});
    if (card >= seats_filled(app))
        paragraph_draw(list, rect.x + rect.width / 2, rect.y + 3 * ROW_PITCH,
                       (TextStyle){13, COLOUR_MUTED, ALIGN_CENTRE, .max_width = rect.width - 40},
                       phrase_format("Press %s to join", devices_label(&app->devices, card, CONTROL_B)).text);
    if (menu.count == 0) return;

    bool visited = false;
    for (int player = 0; player < MAX_SEATS; player++)
        visited |= has_cursor(app, player) && min(app->lobby.cards[player], seats_filled(app)) == card;
    Focus *focus = &app->lobby.focuses[card];
    focus->row = visited ? max_int(focus->row, 0) : NO_ROW;
    menu_draw(list, &menu, focus, seconds);
}

static void draw(App *app, const Page *page, DrawList *list, const Menu *menu, double seconds)
{
    (void)page, (void)menu;
    app->lobby.seconds += seconds;
    for (int card = 0; card < MAX_SEATS; card++)
        draw_card(app, list, card, seconds);

    SDL_Scancode free_keys[KEY_SETS];
    for (int set = 0; set < KEY_SETS; set++)
        free_keys[set] = party_is_human(&app->party, set) ? SDL_SCANCODE_UNKNOWN : app->devices.keys[set][CONTROL_B];
    const KeyList keys = bindings_key_list(free_keys, KEY_SETS);
    const Prompt prompts[] = {{screen_key_for(app, SIGNAL_LEFT), "Change"},
                              {screen_key_for(app, SIGNAL_START), "Done"},
                              {"Any pad button", "Join"},
                              {keys.text, "Join on the keyboard"}};
    screen_draw_footer_on_bar(list, prompts, party_humans(&app->party) < MAX_SEATS ? COUNT_OF(prompts) : 2);
}

static MenuSceneLayout arrange(const App *app, const Page *page)
{
    (void)page;
    MenuSceneLayout menu_scene_layout = {.floor_y = card_of(&app->overlay, 0).y - 48,
                                         .in_the_caveman_court = is_tribal(app)};
    for (int card = 0; card < seats_filled(app); card++) {
        const Rect rect = card_of(&app->overlay, card);
        const bool cheering = app->lobby.seconds - app->lobby.cheers[card] < CHEERING;
        menu_scene_layout.models[card] =
            (Model){true, look_of(app, card), rect.x + rect.width / 2, 0, cheering ? ACTION_CELEBRATE : ACTION_READY};
    }
    return menu_scene_layout;
}

const Screen PLAYERS_SCREEN = {.draw = draw, .intercept = intercept, .arrange = arrange};
