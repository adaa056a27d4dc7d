#include "app/cup/cup.h"

#include <string.h>

enum { MAX_KINDS = 32, TEAM_WIN = 4, TEAM_LOSS = 1, FINAL_FACTOR = 2 };

/* For each place, by how many play. */
static const int POINTS[MAX_SEATS + 1][MAX_SEATS] = {[2] = {4, 1}, [3] = {5, 3, 1}, [4] = {5, 3, 2, 1}};

/* The streams of the cup's seed. Each round has one for its twists, from STREAM_TWISTS on. */
enum { STREAM_ROUNDS, STREAM_TEAMS, STREAM_LOTS, STREAM_TWISTS };

static void shuffle(int values[], int count, Random *random)
{
    for (int i = 0; i < count; i++) {
        const int other = random_below(random, i + 1), value = values[i];
        values[i] = values[other];
        values[other] = value;
    }
}

int cup_count_present(const Cup *cup)
{
    int count = 0;
    for (int player = 0; player < cup->player_count; player++)
        count += !cup->players[player].has_left;
    return count;
}

GameId cup_game(const Cup *cup, const PartyRound *kind)
{
    const char *name = kind->game_for_two && cup_count_present(cup) == 2 ? kind->game_for_two : kind->game;
    for (int index = 0;; index++) {
        const Rules *rules = game_at(index);
        if (strcmp(rules->name, name) == 0 && strcmp(game_sport(rules->id)->name, kind->mode) == 0) return rules->id;
    }
}

/* 0 is best. A team game as the final is worst, then a kind that comes again, and then a sport that does. */
static int penalty(const Cup *cup, int round, const PartyRound *kind)
{
    int total = round == cup->round_count - 1 && game_rules(cup_game(cup, kind))->has_teams ? 1000 : 0;
    for (int later = round + 1; later < cup->round_count; later++) {
        if (cup->rounds[later].kind == kind) total += 100;
        if (strcmp(cup->rounds[later].kind->mode, kind->mode) == 0) total += later == round + 1 ? 11 : 10;
    }
    return total;
}

Cup cup_start(uint64_t seed, const Level levels[], int player_count, int round_count, bool picks_rounds)
{
    assert(player_count >= 2 && player_count <= MAX_SEATS && round_count >= 1 && round_count <= MAX_CUP_ROUNDS);
    assert(PARTY_ROUND_COUNT <= MAX_KINDS);
    Cup cup = {.seed = seed,
               .player_count = player_count,
               .round_count = round_count,
               .picks_rounds = picks_rounds,
               .awaits_pick = picks_rounds};
    for (int player = 0; player < player_count; player++)
        cup.players[player].level = levels[player];

    Random random = random_seeded(seed, STREAM_ROUNDS);
    int kinds[MAX_KINDS] = {0};
    for (int kind = 0; kind < PARTY_ROUND_COUNT; kind++)
        kinds[kind] = kind;
    for (int round = round_count - 1; round >= 0; round--) {
        shuffle(kinds, PARTY_ROUND_COUNT, &random);
        const PartyRound *best = &PARTY_ROUNDS[kinds[0]];
        for (const int *kind = kinds; kind < kinds + PARTY_ROUND_COUNT; kind++)
            if (penalty(&cup, round, &PARTY_ROUNDS[*kind]) < penalty(&cup, round, best)) best = &PARTY_ROUNDS[*kind];
        cup.rounds[round].kind = best;
    }
    return cup;
}

int cup_list_seats(const Cup *cup, int players[MAX_SEATS])
{
    assert(!cup_is_over(cup));
    int count = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        players[seat] = NO_SEAT;
    for (int player = 0; player < cup->player_count; player++)
        if (!cup->players[player].has_left) players[count++] = player;
    if (!game_rules(cup_game(cup, cup->rounds[cup->played].kind))->has_teams) return count;

    /* Each team round gives the first player the next partner. Two players are always opponents. */
    Random random = random_seeded(cup->seed, STREAM_TEAMS);
    int turn = random_below(&random, MAX_SEATS - 1);
    for (int round = 0; round < cup->played; round++)
        turn += game_rules(cup_game(cup, cup->rounds[round].kind))->has_teams;
    const int place = count == 2 ? 2 : 1 + turn % (MAX_SEATS - 1), partner = players[place];
    players[place] = players[1];
    players[1] = partner;
    return MAX_SEATS;
}

Level cup_partner_level(const Cup *cup)
{
    int total = 0;
    for (const CupPlayer *player = cup->players; player < cup->players + cup->player_count; player++) {
        if (player->level == LEVEL_NEWCOMER)
            total += LEVEL_EASY;
        else if (player->level == LEVEL_HUMAN || player->level > LEVEL_INVINCIBLE)
            total += LEVEL_NORMAL;
        else
            total += min_int((int)player->level, LEVEL_HARD);
    }
    return (Level)(total / cup->player_count);
}

int cup_picker(const Cup *cup)
{
    for (int player = 0; player < cup->player_count && cup->played == 0; player++)
        if (cup->players[player].level == LEVEL_HUMAN && !cup->players[player].has_left) return player;
    int players[MAX_SEATS], place = cup->player_count - 1;
    cup_list_in_order(cup, players);
    while (cup->players[players[place]].has_left)
        place--;
    return players[place];
}

int cup_offer_twists(const Cup *cup, Twist twists[TWIST_OFFERS])
{
    int all[TWIST_COUNT - 1], count = 0;
    for (int i = 0; i < COUNT_OF(all); i++)
        all[i] = TWIST_NONE + 1 + i;
    Random random = random_seeded(cup->seed, STREAM_TWISTS + (uint64_t)cup->played);
    shuffle(all, COUNT_OF(all), &random);
    const Twist last = cup->played > 0 ? cup->rounds[cup->played - 1].twist : TWIST_NONE;
    for (int i = 0; i < COUNT_OF(all) && count < TWIST_OFFERS; i++)
        if (all[i] != (int)last && game_has_twist(cup_game(cup, cup->rounds[cup->played].kind), (Twist)all[i]))
            twists[count++] = (Twist)all[i];
    return count;
}

void cup_pick_round(Cup *cup, const PartyRound *kind)
{
    Round *next = &cup->rounds[cup->played];
    for (Round *later = next + 1; later < cup->rounds + cup->round_count; later++)
        if (later->kind == kind) later->kind = next->kind;
    *next = (Round){.kind = kind};
}

void cup_pick_twist(Cup *cup, Twist twist)
{
    assert(cup->awaits_pick);
    cup->rounds[cup->played].twist = twist;
    cup->players[cup_picker(cup)].feats[FEAT_PICKS] += twist != TWIST_NONE;
    cup->awaits_pick = false;
}

Twist cup_twist_by_chance(const Cup *cup)
{
    Twist twists[TWIST_OFFERS];
    return cup_offer_twists(cup, twists) > 0 ? twists[0] : TWIST_NONE;
}

void cup_enter_places(Cup *cup, const int places[MAX_SEATS])
{
    Round *round = &cup->rounds[cup->played];
    const bool has_teams = game_rules(cup_game(cup, round->kind))->has_teams;
    int players[MAX_SEATS];
    const int count = cup_list_seats(cup, players);
    for (int seat = 0; seat < count; seat++) {
        if (players[seat] == NO_SEAT) continue;
        assert(places[seat] >= 0 && places[seat] < count);
        const int points = !has_teams ? POINTS[count][places[seat]] : places[seat] == 0 ? TEAM_WIN : TEAM_LOSS;
        round->points[players[seat]] = points * (cup->played == cup->round_count - 1 ? FINAL_FACTOR : 1);
        cup->players[players[seat]].feats[has_teams ? FEAT_TEAM_WINS : FEAT_WINS] += places[seat] == 0;
    }
    cup->played++;
    cup->awaits_pick = !cup_is_over(cup);
}

int cup_points(const Cup *cup, int player)
{
    int points = 0;
    for (int round = 0; round < cup->played; round++)
        points += cup->rounds[round].points[player];
    return points;
}

static bool is_ahead(const Cup *cup, int player, int other)
{
    int lead = cup_points(cup, player) - cup_points(cup, other);
    for (int round = cup->played - 1; round >= 0 && lead == 0; round--)
        lead = cup->rounds[round].points[player] - cup->rounds[round].points[other];
    return lead > 0;
}

void cup_list_in_order(const Cup *cup, int players[MAX_SEATS])
{
    Random random = random_seeded(cup->seed, STREAM_LOTS);
    for (int player = 0; player < MAX_SEATS; player++)
        players[player] = player;
    if (cup->played > 0) shuffle(players, cup->player_count, &random);
    for (int sorted = 1; sorted < cup->player_count; sorted++) {
        const int player = players[sorted];
        int place = sorted;
        for (; place > 0 && is_ahead(cup, player, players[place - 1]); place--)
            players[place] = players[place - 1];
        players[place] = player;
    }
}

/* A player's count over the best of the others'. */
static double prominence(const Cup *cup, int player, Feat feat)
{
    int rival = 0;
    for (int other = 0; other < cup->player_count; other++)
        if (other != player) rival = max_int(rival, cup->players[other].feats[feat]);
    return cup->players[player].feats[feat] / (rival + 1.0);
}

void cup_list_awards(const Cup *cup, Feat awards[MAX_SEATS])
{
    bool taken[FEAT_COUNT] = {false};
    for (int player = 0; player < MAX_SEATS; player++)
        awards[player] = FEAT_COUNT;
    for (int given = 0; given < cup->player_count; given++) {
        double most = 0;
        int winner = NO_SEAT;
        Feat best = FEAT_COUNT;
        for (int player = 0; player < cup->player_count; player++)
            for (Feat feat = 0; feat < FEAT_COUNT && awards[player] == FEAT_COUNT; feat++) {
                if (taken[feat] || prominence(cup, player, feat) <= most) continue;
                most = prominence(cup, player, feat);
                winner = player;
                best = feat;
            }
        if (winner == NO_SEAT) return;
        awards[winner] = best;
        taken[best] = true;
    }
}
