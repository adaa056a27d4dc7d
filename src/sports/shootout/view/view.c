#include "sports/shootout/view/view.h"

#include "engine/input/controls.h"
#include "sports/basketball/view/highlights.h"

static int letters_to_spare(const Frame *frame, const Highlights *highlights, int seat)
{
    (void)highlights;
    return HORSE_LETTERS - shootout_frame(frame)->letters[seat];
}

static int best_streak(const Frame *frame, const Highlights *highlights, int seat)
{
    (void)frame;
    return highlights->best_streaks[seat];
}

/* A dunk, a tip-in and a block outrank a plain three. */
static double rate_moment(const Frame *frame, const Highlights *highlights, const Event *event)
{
    if (event->kind == EVENT_SHOT_BLOCKED) return 0.5;
    const double rating = highlights_rate(frame, highlights, event);
    if (event->kind != EVENT_SHOT_MADE) return rating;
    if (event->call == CALL_FROZEN) return 0;
    const bool is_trick = frame->game == GAME_HORSE && shootout_frame(frame)->called_shot != SHOT_JUMP;
    const bool beats_buzzer = frame->game != GAME_HORSE && frame->clock < 1;
    return rating + (event->call == CALL_DUNKED || event->call == CALL_TIPPED_IN ? 0.45 : 0) +
           (is_trick || beats_buzzer ? 0.3 : 0);
}

#define ANY_GAME .scene = &SHOOTOUT_SCENE, .sounds = &SHOOTOUT_SOUNDS
#define JUMP_SHOT_GAME \
    ANY_GAME, .cameras = &HALF_COURT_CAMERAS, .controls = &DEFAULT_CONTROLS, .rate_moment = rate_moment

static const GameView GAMES[] = {
    {
        .title = N_("Arcade"),
        .caption = N_("Score the most in 60 seconds"),
        .name = N_("Arcade shootout"),
        .tips = {N_("Hold to rise, and let go in the box at the top of the meter"),
                 N_("Run at the hoop to dunk. Tap Shoot to fake")},
        .lessons = {N_("Let go in the meter's top box. It shrinks with distance and speed. A dunk is sure, but easy to "
                       "block."),
                    N_("The gold spot adds 2. From your own frost, a basket is only 1."),
                    N_("Block a shot or tip in a rebound. Shove a rival off the gold.")},
        JUMP_SHOT_GAME,
        .hud = &ARCADE_HUD,
        .record = {.grading = GRADED_BY_ASSIST, .format = N_PLURAL("%d point", "%d points"), .medals = {25, 75, 130}},
    },
    {
        .title = N_("Contest"),
        .caption = N_("Race each other for racks of threes"),
        .name = N_("Three-point contest"),
        .tips = {N_("Hold to rise, and let go in the box at the top of the meter"),
                 N_("When a rack is empty, run to another"), N_("A golden ball is worth 2, and a deep one 3")},
        .lessons = {N_("Everyone shoots at once. Run to a rack's ring to take its next ball."),
                    N_("A golden ball is worth 2 and a deep one 3. Get there before a rival does."),
                    N_("An empty rack fills again once it is left alone.")},
        JUMP_SHOT_GAME,
        .hud = &CONTEST_HUD,
        .record = {.grading = GRADED_BY_ASSIST, .format = N_PLURAL("%d point", "%d points"), .medals = {18, 42, 60}},
    },
    {
        .title = N_("Horse"),
        .caption = N_("Match the shot, or take a letter"),
        .name = N_("Horse"),
        .tips = {N_("The leader shoots from anywhere, and may call a trick shot"),
                 N_("If it goes in, the others must do the same"), N_("Five letters and you are out")},
        .lessons = {N_("The leader shoots from anywhere. The others must match it, or take a letter."),
                    N_("Call a bank that you aim, a swish, a bounce, a fadeaway or no meter."),
                    N_("A call that was made cannot be set again from the same place.")},
        JUMP_SHOT_GAME,
        .hud = &HORSE_HUD,
        .record = {.grading = GRADED_BY_OPPONENT,
                   .format = N_PLURAL("%d to spare", "%d to spare"),
                   .score = letters_to_spare},
        .is_highlight = basketball_is_long_shot,
    },
    {
        .title = N_("Classic"),
        .caption = N_("Aim by hand, with ten credits"),
        .name = N_("Classic shootout"),
        .tips = {N_("Set the angles and the speed"), N_("A miss costs a credit, and passes the turn"),
                 N_("A basket frosts its spot, so move on")},
        .lessons =
            {N_("Nothing is aimed for you. Walk to a spot, turn to the hoop, set the angle and the speed, and shoot."),
             N_("You have ten credits. A miss costs one and passes the turn. A frosted spot earns nothing."),
             N_("The demonstrations show three shots that go in. Using one, or adding a credit, sets no record.")},
        ANY_GAME,
        .cameras = &CLASSIC_CAMERAS,
        .hud = &CLASSIC_HUD,
        .controls = &CLASSIC_CONTROLS,
        .record = {.format = N_PLURAL("%d point", "%d points"), .medals = {12, 25, 45}},
    },
    {
        .title = N_("Practice"),
        .caption = N_("No clock. Find the power from anywhere"),
        .name = N_("Shooting practice"),
        .tips = {N_("Roll the ball to a spot; it aims itself"), N_("Set the power until the arc falls in the ring"),
                 N_("The chart keeps your last 100 shots")},
        .lessons = {N_("Roll the ball anywhere and shoot. The direction is automatic, and the power is yours."),
                    N_("Turn the predicted arc on to learn a distance, and off to test yourself. Backspin softens a "
                       "bounce off the rim."),
                    N_("The chart keeps your makes and misses.")},
        ANY_GAME,
        .cameras = &PRACTICE_CAMERAS,
        .hud = &PRACTICE_HUD,
        .controls = &PRACTICE_CONTROLS,
        .record = {.format = N_PLURAL("%d in a row", "%d in a row"), .medals = {3, 6, 12}, .score = best_streak},
    },
};

const SportView SHOOTOUT_VIEW = {
    .title = N_("Shootout"),
    .caption = N_("Five games of basketball. 1 to 4 players"),
    .accent = 0xffa53a,
    .games = GAMES,
    .game_count = COUNT_OF(GAMES),
    .backdrop = &(const Backdrop){.game = GAME_ARCADE, .eye = {-1.6, 1.3, 0}, .distance = 9},
};
