/* Every screen, and the ways to open those that need telling what they are about. */
#pragma once

#include "app/ui/widgets.h"

extern const Screen TITLE_SCREEN, SETUP_SCREEN, HOW_TO_SCREEN, PLAYERS_SCREEN;
extern const Screen CUP_SETUP_SCREEN, STANDINGS_SCREEN, CUP_PLAYERS_SCREEN, PICK_SCREEN, READY_SCREEN, PODIUM_SCREEN;
extern const Screen TOUR_SCREEN, RIVAL_SCREEN, TOUR_RESULT_SCREEN, REWARDS_SCREEN, PROFILES_SCREEN;
extern const Screen RECORDS_SCREEN, REPLAYS_SCREEN, WATCH_SCREEN;
extern const Screen OPTIONS_SCREEN, CONTROLS_SCREEN, SECTION_SCREEN, KEY_TEST_SCREEN;
extern const Screen ONLINE_SCREEN, FINDER_SCREEN, LOBBY_SCREEN, NAME_SCREEN, ADDRESS_SCREEN, PASSWORD_SCREEN;
extern const Screen RELAY_SCREEN, INVITE_SCREEN;
extern const Screen PAUSE_SCREEN, RESULT_SCREEN, INSTANT_REPLAY_SCREEN, QUESTION_SCREEN, POPUP_SCREEN;

/* If the flow has entered a state since the pages were opened, replaces them with that state's. */
void screens_follow_flow(Ui *ui);

Page *open_section(Ui *ui, Section section);
void open_popup(Ui *ui, const Popup *popup);

/* With the athletes; or with the cast and the teams of a game. */
void open_players(Ui *ui);
void open_players_for(Ui *ui, GameId game);

/* Seats a new human, if the signal asks for that. Returns who, or NO_SEAT. */
int players_join(Ui *ui, Signal signal);

/* Whether to offer a free seat to the touch screen, which then asks for it with SIGNAL_JOIN. */
bool players_may_tap_to_join(const Ui *ui);

/* What a human has joined with. NULL for keys that a phone may not have. */
const Device *players_device(const Ui *ui, int player);

/* The page that comes before the cup's next round: the pick, if a human has one to make, or else the ready card. */
void open_next_round(Ui *ui);

/* Starts an event of the Tour, after its rival's greeting if it has one. `ghost` is a friend's replay, or NULL. */
void open_event(Ui *ui, const TourEvent *event, const char *ghost);

/* Takes over the replay. If it `is_the_command`, it is logged, and the run fails or ends with it. */
void open_replay(Ui *ui, Replay *replay, bool is_the_command);

/* The guest whom a host is being asked about. Another may have their number by the time of the answer. */
typedef struct {
    int machine;
    double joined_at;
} Removal;

/* The page's state must begin with a Removal. */
void ask_to_remove(Ui *ui, Page *page, int machine);

/* What is asked before something is thrown away. Its text is English, for tr(). */
typedef struct {
    const char *heading, *loss; /* a question, and a sentence on what will go */
    const char *yes;
    const char *no;          /* optional, where nothing is thrown away; the question then opens on `yes` */
    void (*proceed)(Ui *ui); /* called once the question's page has closed */
} Question;

void open_question(Ui *ui, const Question *question);

/* A setting's row has the SettingId for its id. A screen numbers its other rows from here. */
enum { FIRST_OWN_ROW = MAX_SETTINGS };

Row *setting_row_add(const Ui *ui, Menu *menu, SettingId id);

/* Returns whether the outcome was a change to a setting, which it has made. Bindings are for SECTION_SCREEN alone. */
bool setting_row_change(Ui *ui, Outcome outcome);

/* A Screen's `act`, for a page of settings whose only button is Back. */
void setting_row_change_or_leave(Ui *ui, Page *page, Outcome outcome);

/* Whether a change to it shows in the match on display. */
bool setting_is_on_display(const Flow *flow, SettingId id);
