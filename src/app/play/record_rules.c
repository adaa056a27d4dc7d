#include "app/play/record_rules.h"

#include "sports/interim.h"

static const char *const BY_ASSIST[] = {"high", "normal", "low", NULL}, *const UNGRADED[] = {"any", NULL};

/* A difficulty's place here is the Medal for winning at it. */
static const char *const BY_OPPONENT[MAX_DIFFICULTIES + 1] = {"novice", "easy", "normal", "hard", NULL};

/* Where the computer can play the game, bronze is about the novice's usual score, silver normal's and gold hard's. */
static const Measure MEASURES[GAME_COUNT] = {
    [GAME_ARCADE] = {" points", BY_ASSIST, {35, 65, 120}}, [GAME_CONTEST] = {" points", BY_ASSIST, {20, 30, 37}},
    [GAME_HORSE] = {" to spare", BY_OPPONENT, {0}},        [GAME_CLASSIC] = {" points", UNGRADED, {12, 25, 45}},
    [GAME_PRACTICE] = {" in a row", UNGRADED, {3, 6, 12}}, [GAME_SQUASH_MATCH] = {"% of rallies", BY_OPPONENT, {0}},
    [GAME_OPEN] = {" in one rally", UNGRADED, {3, 8, 20}}, [GAME_VERSUS] = {" clear", BY_OPPONENT, {0}},
    [GAME_WALL] = {" returns", UNGRADED, {10, 20, 35}},    [GAME_TUNNEL] = {" clear", BY_OPPONENT, {0}},
    [GAME_CAVEMAN] = {" clear", BY_OPPONENT, {0}},         [GAME_LADDER] = {" of 5 tribes", UNGRADED, {1, 3, RUNGS}},
};

const Measure *record_measure(GameId game)
{
    return &MEASURES[game];
}

bool record_is_duel(GameId game)
{
    return MEASURES[game].difficulties == BY_OPPONENT;
}

Level record_opposition(const LineUp *line_up, int seat)
{
    if (line_up_mode(line_up) == MODE_CAVEMAN) return (Level)min(line_up->seats[seat ^ 2], line_up->seats[seat ^ 3]);
    return line_up->seat_count == 2 && line_up->goal == 0 ? line_up->seats[1 - seat] : LEVEL_HUMAN;
}

static bool has_won(const Play *play, int seat)
{
    return play_is_over(play) && play->now.winner == (game_mode(play->now.game) == MODE_CAVEMAN ? seat & ~1 : seat);
}

static RecordResult duel_feat(const Play *play, int seat)
{
    const Frame *frame = &play->now;
    const Level opponent = record_opposition(&play->line_up, seat);
    RecordResult result = {frame->game, 0, 0};
    if (opponent == LEVEL_HUMAN || !has_won(play, seat)) return result;

    result.difficulty = min_int(opponent, LEVEL_HARD) - LEVEL_NOVICE;
    if (frame->game == GAME_HORSE)
        result.score = HORSE_LETTERS - shootout_frame(frame)->letters[seat];
    else if (frame->game == GAME_SQUASH_MATCH)
        result.score = 100 * play->highlights.rallies_won[seat] / play->highlights.rallies;
    else
        result.score =
            frame->seats[seat].score - frame->seats[game_mode(frame->game) == MODE_CAVEMAN ? seat ^ 2 : 1 - seat].score;
    return result;
}

RecordResult record_of_seat(const Play *play, int seat)
{
    const Frame *frame = &play->now;
    const GameId game = frame->game;
    RecordResult result = {
        game, MEASURES[game].difficulties == BY_ASSIST ? (int)play->game.match.setup.seats[seat].assist : 0, 0};
    if (!frame->seats[seat].human) return result;
    if (record_is_duel(game)) return duel_feat(play, seat);
    if (game == GAME_LADDER && has_won(play, seat)) result.score = any_caveman(frame)->rung;
    if (game == GAME_PRACTICE) result.score = play->highlights.best_streaks[seat];
    if (game == GAME_OPEN && line_up_count(&play->line_up, LEVEL_HUMAN) == frame->seat_count)
        result.score = frame->best_rally;
    if (frame->ranked && play_is_over(play)) result.score = frame->seats[seat].score;
    return result;
}

Medal record_medal(RecordResult result)
{
    if (record_is_duel(result.game)) return result.score > 0 ? (Medal)result.difficulty : MEDAL_NONE;
    Medal medal = MEDAL_NONE;
    while (medal < MEDAL_GOLD && result.score >= MEASURES[result.game].medals[medal])
        medal++;
    return medal;
}

const char *record_medal_name(Medal medal)
{
    static const char *const NAMES[] = {"", "Bronze", "Silver", "Gold"};
    return NAMES[medal];
}

Phrase record_describe(RecordResult result)
{
    return phrase_format("%d%s", result.score, MEASURES[result.game].unit);
}

Phrase record_describe_medal(GameId game, Medal medal)
{
    if (record_is_duel(game))
        return phrase_format("%s for beating %s", record_medal_name(medal), phrase_as_title(BY_OPPONENT[medal]).text);
    return phrase_format("%s at %s", record_medal_name(medal),
                         record_describe((RecordResult){game, 0, MEASURES[game].medals[medal - 1]}).text);
}

Phrase record_describe_difficulty(RecordResult result)
{
    const char *const *names = MEASURES[result.game].difficulties;
    if (names == UNGRADED) return (Phrase){""};
    const Phrase name = phrase_as_title(names[result.difficulty]);
    return names == BY_ASSIST ? phrase_format("%s assist", name.text) : phrase_format("Against %s", name.text);
}
