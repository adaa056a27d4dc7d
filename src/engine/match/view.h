/* How a sport describes the way that its games look, sound and are controlled; sport.h describes their rules. It is
 * constant data. Each module defines its own part, in the header that is named here. Text is English, for tr(). */
#pragma once

#include "engine/match/highlights.h"
#include "engine/match/sport.h"

typedef struct GameCameras GameCameras;   /* engine/render/cameras.h */
typedef struct GameScene GameScene;       /* engine/render/scene.h */
typedef struct GameHud GameHud;           /* engine/hud/parts.h */
typedef struct GameSounds GameSounds;     /* engine/audio/cues.h */
typedef struct GameControls GameControls; /* engine/input/controls.h */

/* What a game keeps apart in its records: nothing, each Assist, or each level of opponent that was beaten. */
typedef enum { GRADED_NOT, GRADED_BY_ASSIST, GRADED_BY_OPPONENT } Grading;

typedef struct {
    Grading grading;
    Plural format; /* of a score, such as "%d points" */

    /* The least score for bronze, silver and gold: about the typical score of `novice`, `normal` and `hard`. Where
     * the opponent's level is the grade, that decides instead. */
    int medals[3];

    /* Optional. What a seat has achieved so far, or where it must beat an opponent, once it has won. The default is
     * its lead over that opponent, or else its score at the end of a `ranked` match. */
    int (*score)(const Frame *frame, const Highlights *highlights, int seat);
} RecordRule;

/* The menus' words for a Ladder. */
typedef struct {
    const char *opponent, *about, *climb;
} LadderText;

enum { MAX_TIPS = 3, LESSON_PARTS = 3 };

typedef struct {
    const char *title, *caption; /* on its sport's page */
    const char *name;            /* where it stands without its sport's */
    const char *tips[MAX_TIPS], *lessons[LESSON_PARTS];

    const GameCameras *cameras;
    const GameScene *scene;
    const GameHud *hud;
    const GameSounds *sounds;
    const GameControls *controls;
    RecordRule record;

    /* The rest is optional. */
    LadderText ladder;

    /* Whether an event is worth an instant replay in the course of play. Match point always is. */
    bool (*is_highlight)(const Frame *frame, const Highlights *highlights, const Event *event);

    /* An event's claim to a place in the reel after the match. It replaces highlights_rate, and may call it.
     * Highlights, match point and a human's deeds are given more. */
    double (*rate_moment)(const Frame *frame, const Highlights *highlights, const Event *event);
} GameView;

/* Where the players stand in a row behind the menus: in this game's venue, `distance` ahead of a level camera. */
typedef struct {
    GameId game;
    Vec3 eye;
    double yaw, distance;
} Backdrop;

enum { CHARACTER_STATS = 4, BEST_STAT = 5 };

typedef struct {
    const char *label;
    int value; /* from 1 to BEST_STAT */
} CharacterStat;

typedef struct {
    const char *title, *caption;
    uint32_t accent;       /* its colour in the menus, as 0xRRGGBB */
    const GameView *games; /* one for each of its Sport's, in the same order */
    int game_count;

    /* The first sport has one, in which the athletes stand. So does any with a cast of its own. */
    const Backdrop *backdrop;

    /* For the card of one of its own cast, if it has one. */
    void (*list_stats)(int character, CharacterStat stats[CHARACTER_STATS]);
} SportView;

/* In the order of SPORTS. */
extern const SportView *const SPORT_VIEWS[];

static inline const SportView *sport_view(const Sport *sport)
{
    return SPORT_VIEWS[sport_index(sport)];
}

static inline const GameView *game_view(GameId game)
{
    const Sport *sport = game_sport(game);
    return &sport_view(sport)->games[game_rules(game) - sport->games];
}
