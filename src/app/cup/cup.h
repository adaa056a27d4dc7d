/* The Party Cup: a series of short rounds across the sports, which two to four play all at once. A Cup is a plain value
 * that holds its own players, so nothing that is chosen elsewhere changes it. Its players are the party's first. */
#pragma once

#include "engine/match/party_round.h"
#include "engine/match/sport.h"

enum { MAX_CUP_ROUNDS = 8, TWIST_OFFERS = 3, MOST_ROUND_POINTS = 10, LARGEST_FEAT = 1000000 };

/* What is counted for the awards. */
typedef enum {
    FEAT_WINS,
    FEAT_TEAM_WINS,
    FEAT_SHOTS_MADE,
    FEAT_STREAK,
    FEAT_RETURNS,
    FEAT_SIGNATURES,
    FEAT_METRES,
    FEAT_PICKS,
    FEAT_COUNT
} Feat;

typedef struct {
    const PartyRound *kind;
    Twist twist;
    int points[MAX_SEATS]; /* of each player, once it has been played */
} Round;

typedef struct {
    Level level;
    bool has_left; /* they keep their points, and nobody plays for them */
    int feats[FEAT_COUNT];
} CupPlayer;

/* All zeros is no cup. */
typedef struct {
    uint64_t seed;
    int player_count, round_count;
    bool picks_rounds; /* whoever picks a twist picks the round too */
    CupPlayer players[MAX_SEATS];
    int played;
    Round rounds[MAX_CUP_ROUNDS];
    bool awaits_pick; /* the next round's twist is still to be picked */
} Cup;

/* Shuffles the rounds: every sport comes up before any does again, and in the final everyone plays for themselves. */
Cup cup_start(uint64_t seed, const Level levels[], int player_count, int round_count, bool picks_rounds);

static inline bool cup_is_over(const Cup *cup)
{
    return cup->played == cup->round_count;
}

int cup_count_present(const Cup *cup);

/* The game that a kind of round is, for those who are present. */
GameId cup_game(const Cup *cup, const PartyRound *kind);

/* Who has each seat of the next round, or NO_SEAT for a computer partner. Returns how many seats it has. */
int cup_list_seats(const Cup *cup, int players[MAX_SEATS]);

/* About the players' own. */
Level cup_partner_level(const Cup *cup);

/* The one who is last of those present; or before any round, the first human. */
int cup_picker(const Cup *cup);

/* Some that the next round's game has, and fewer than TWIST_OFFERS only if it has no more. Returns how many. */
int cup_offer_twists(const Cup *cup, Twist twists[TWIST_OFFERS]);

/* Makes the next round one of this kind. A later round that was of that kind takes the one that it replaces. */
void cup_pick_round(Cup *cup, const PartyRound *kind);
void cup_pick_twist(Cup *cup, Twist twist);

/* What a computer player picks. */
Twist cup_twist_by_chance(const Cup *cup);

static inline void cup_pick_by_chance(Cup *cup)
{
    cup_pick_twist(cup, cup_twist_by_chance(cup));
}

/* Enters the next round's result: for each of its seats, 0 for first place, and so on. */
void cup_enter_places(Cup *cup, const int places[MAX_SEATS]);

int cup_points(const Cup *cup, int player);

/* Best first. Equal points are parted by the latest round that differs, and then by lot. */
void cup_list_in_order(const Cup *cup, int players[MAX_SEATS]);

static inline int cup_champion(const Cup *cup)
{
    int players[MAX_SEATS];
    cup_list_in_order(cup, players);
    return players[0];
}

/* Gives each player the feat in which they stood out most, and no two the same. FEAT_COUNT is for one who has none. */
void cup_list_awards(const Cup *cup, Feat awards[MAX_SEATS]);
