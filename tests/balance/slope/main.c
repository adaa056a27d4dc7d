/* slope [RUNS] [ID-OR-MODE...] prints how hard each event of the Tour is, and exits with 1 if a target is missed. The
 * stops' and the rivals' figures follow only if no event or mode is named. */
#include "app/play/play.h"

#include <string.h>

enum { DEFAULT_RUNS = 40 };

static int runs = DEFAULT_RUNS, misses;

static const char *verdict(bool met)
{
    misses += !met;
    return met ? "met" : "MISSED";
}

/* The Play's own tick also draws a frame, which takes longer than the rest. */
static const Match *play_out(const LineUp *line_up, int seed)
{
    static Play play;
    static Settings settings;
    if (settings.values[SETTING_VOLUME] == 0) settings = settings_defaults();
    play_start(&play, line_up, &settings, (uint64_t)seed, NULL);
    while (play.game.match.phase != PHASE_OVER) {
        Input inputs[MAX_SEATS] = {{0}};
        for (int seat = 0; seat < line_up->seat_count; seat++)
            if (line_up->seats[seat] != LEVEL_HUMAN) inputs[seat] = bot_think(&play.bots[seat], &play.game);
        game_step(&play.game, inputs, &play.events);
    }
    return &play.game.match;
}

typedef struct {
    double passed, perfect; /* percentages */
    double value, seconds;  /* means */
} Tally;

static Tally try_event(const TourEvent *event, Level level, int players, int count)
{
    Tally tally = {0};
    for (int seed = 1; seed <= count; seed++) {
        int value = 0;
        for (int leg = 0; leg < event->leg_count; leg++) {
            LineUp line_up = line_up_of_event(event, leg, (const int[]){0, 1}, (const Level[]){level, level}, players);
            line_up.earlier_wins = value;
            line_up.unattended = true;
            const Match *match = play_out(&line_up, seed + leg);
            value = match_progress(match);
            tally.seconds += match->tick * TICK_SECONDS / count;
        }
        const int stars = objective_stars(&event->objective, value);
        tally.passed += 100.0 * (stars > 0) / count;
        tally.perfect += 100.0 * (stars == MAX_STARS) / count;
        tally.value += (double)value / count;
    }
    return tally;
}

/* Returns how often the newcomer passes. */
static double measure_event(const TourEvent *event)
{
    const Tally newcomer = try_event(event, LEVEL_NEWCOMER, 1, runs), hard = try_event(event, LEVEL_HARD, 1, runs);
    const Tally pair = try_event(event, LEVEL_HARD, 2, runs / 4), still = try_event(event, LEVEL_HUMAN, 1, runs / 2);
    const double flawless = hard.perfect > 0 ? hard.perfect : try_event(event, LEVEL_INVINCIBLE, 1, runs / 4).perfect;
    printf(
        "%d %-22s %-9s %5.0f %6.1f %7.0f %6.1f %7.0f %7.0f %7.0f %7.0f   %s\n", event->stop + 1, event->id,
        TOUR_KIND_NAMES[event->kind].name, newcomer.passed, newcomer.value, hard.passed, hard.value, flawless,
        pair.passed, still.passed, newcomer.seconds,
        verdict(hard.passed >= 50 && flawless > 0 && pair.passed > 0 && still.passed == 0 && newcomer.seconds <= 240));
    fflush(stdout);
    return newcomer.passed;
}

/* In the default game of each sport, taking each side in turn. */
static double rival_wins(const Opponent *rival, const Opponent *other)
{
    int wins = 0;
    for (int seed = 0; seed < runs * sport_count(); seed++) {
        const Rules *rules = SPORTS[seed / 2 % sport_count()]->games;
        LineUp line_up = line_up_of_humans(rules->id, 2);
        for (int seat = 0; seat < line_up.seat_count; seat++) {
            line_up.seats[seat] = LEVEL_NORMAL;
            line_up.opponents[seat] = (rules->has_teams ? team_of(seat) : seat) == seed % 2 ? rival : other;
        }
        const int winner = play_out(&line_up, seed)->winner;
        wins += winner != NO_SEAT && line_up.opponents[winner] == rival;
    }
    return 100.0 * wins / (runs * sport_count());
}

int main(int count, char *words[])
{
    const Tour *tour = tour_get();
    const int first_name = count > 1 && parse_count(words[1], "", 4, 1000, &runs, &(Error){0}) ? 2 : 1;
    double passed[MAX_STOPS] = {0};
    int events[MAX_STOPS] = {0};
    printf("%-34s %-14s %-13s %-7s %-7s %-7s %s\n%34s %s\n", "", "newcomer", "hard", "3 stars", "2 hard", "still",
           "seconds", "", "pass%   mean   pass%   mean       %   pass%   pass%");
    for (const TourEvent *event = tour->events; event < tour->events + tour->event_count; event++) {
        bool wanted = first_name == count;
        for (int i = first_name; i < count; i++)
            wanted |=
                strcmp(words[i], event->id) == 0 || strcmp(words[i], game_sport(event->legs[0].games[0])->name) == 0;
        if (!wanted) continue;
        passed[event->stop] += measure_event(event);
        events[event->stop]++;
    }
    for (int stop = 0; stop < tour->stop_count && first_name == count; stop++) {
        const double share = passed[stop] / events[stop];
        printf("stop %d: newcomer passes %.0f%%   %s\n", stop + 1, share,
               stop == 0                      ? verdict(share >= 70)
               : stop == tour->stop_count - 1 ? verdict(share < 40)
                                              : "");
        if (stop == 0) continue;
        const double wins = rival_wins(&tour->stops[stop].rival, &tour->stops[stop - 1].rival);
        printf("stop %d: its rival beats the one before in %.0f%%   %s\n", stop + 1, wins,
               verdict(wins >= 55 && wins <= 85));
    }
    return misses > 0;
}
