#include "app/play/record_rules.h"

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

const Measure *feats_measure(GameKind game)
{
    return &MEASURES[game];
}

bool feats_is_duel(GameKind game)
{
    return MEASURES[game].difficulties == BY_OPPONENT;
}

Level feats_opposition(const LineUp *line_up, int seat)
{
    if (line_up_mode(line_up) == MODE_CAVEMAN) return (Level)lesser(line_up->seats[seat ^ 2], line_up->seats[seat ^ 3]);
    return line_up->seat_count == 2 && line_up->goal == 0 ? line_up->seats[1 - seat] : LEVEL_HUMAN;
}

static bool has_won(const Play *play, int seat)
{
    return play_is_over(play) && play->now.winner == (play->now.mode == MODE_CAVEMAN ? seat & ~1 : seat);
}

static Feat duel_feat(const Play *play, int seat)
{
    const Frame *frame = &play->now;
    const Level opponent = feats_opposition(&play->line_up, seat);
    Feat feat = {frame->game, 0, 0};
    if (opponent == LEVEL_HUMAN || !has_won(play, seat)) return feat;

    feat.difficulty = (int)lesser(opponent, LEVEL_HARD) - LEVEL_NOVICE;
    if (frame->game == GAME_HORSE)
        feat.score = HORSE_LETTERS - frame->seats[seat].letters;
    else if (frame->game == GAME_SQUASH_MATCH)
        feat.score = 100 * play->highlights.rallies_won[seat] / play->highlights.rallies;
    else
        feat.score = frame->seats[seat].score - frame->seats[frame->mode == MODE_CAVEMAN ? seat ^ 2 : 1 - seat].score;
    return feat;
}

Feat feats_of_seat(const Play *play, int seat)
{
    const Frame *frame = &play->now;
    const GameKind game = frame->game;
    Feat feat = {game, MEASURES[game].difficulties == BY_ASSIST ? (int)play->game.match.setup.seats[seat].assist : 0,
                 0};
    if (!frame->seats[seat].human) return feat;
    if (feats_is_duel(game)) return duel_feat(play, seat);
    if (game == GAME_LADDER && has_won(play, seat)) feat.score = frame->caveman.rung;
    if (game == GAME_PRACTICE) feat.score = play->highlights.best_streaks[seat];
    if (game == GAME_OPEN && line_up_count(&play->line_up, LEVEL_HUMAN) == frame->seat_count)
        feat.score = frame->best_rally;
    if (frame->ranked && play_is_over(play)) feat.score = frame->seats[seat].score;
    return feat;
}

Medal feats_medal(Feat feat)
{
    if (feats_is_duel(feat.game)) return feat.score > 0 ? (Medal)feat.difficulty : MEDAL_NONE;
    Medal medal = MEDAL_NONE;
    while (medal < MEDAL_GOLD && feat.score >= MEASURES[feat.game].medals[medal])
        medal++;
    return medal;
}

const char *feats_medal_name(Medal medal)
{
    static const char *const NAMES[] = {"", "Bronze", "Silver", "Gold"};
    return NAMES[medal];
}

Phrase feats_describe(Feat feat)
{
    return phrase_format("%d%s", feat.score, MEASURES[feat.game].unit);
}

Phrase feats_describe_medal(GameKind game, Medal medal)
{
    if (feats_is_duel(game))
        return phrase_format("%s for beating %s", feats_medal_name(medal), phrase_as_title(BY_OPPONENT[medal]).text);
    return phrase_format("%s at %s", feats_medal_name(medal),
                         feats_describe((Feat){game, 0, MEASURES[game].medals[medal - 1]}).text);
}

Phrase feats_describe_difficulty(Feat feat)
{
    const char *const *names = MEASURES[feat.game].difficulties;
    if (names == UNGRADED) return (Phrase){""};
    const Phrase name = phrase_as_title(names[feat.difficulty]);
    return names == BY_ASSIST ? phrase_format("%s assist", name.text) : phrase_format("Against %s", name.text);
}
