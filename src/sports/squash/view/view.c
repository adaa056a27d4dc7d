#include "sports/squash/view/view.h"

#include "engine/input/controls.h"

static int share_of_rallies(const Frame *frame, const Highlights *highlights, int seat)
{
    (void)frame;
    return 100 * highlights->rallies_won[seat] / highlights->rallies;
}

static int best_human_rally(const Frame *frame, const Highlights *highlights, int seat)
{
    (void)highlights, (void)seat;
    for (int other = 0; other < frame->seat_count; other++)
        if (!frame->seats[other].human) return 0;
    return frame->best_rally;
}

static bool is_winner(const Event *event)
{
    return event->kind == EVENT_POINT && event->call == CALL_NOT_UP;
}

/* A rally that is won by a signature stroke. */
static bool is_highlight(const Frame *frame, const Highlights *highlights, const Event *event)
{
    (void)highlights;
    return is_winner(event) && stroke_is_signature(squash_frame(frame)->stroke);
}

static double rate_moment(const Frame *frame, const Highlights *highlights, const Event *event)
{
    static const double NICK_BONUS = 0.3, DISGUISE_BONUS = 0.2, STUMBLE_SECONDS = 2.5;
    const double rating = highlights_rate(frame, highlights, event);
    if (!is_winner(event)) return rating;
    bool fooled = false;
    for (const SeatView *seat = frame->seats; seat < frame->seats + frame->seat_count; seat++)
        fooled |= seat->call.kind == CALL_WRONG_FOOTED && seat->call.age < STUMBLE_SECONDS;
    return rating + NICK_BONUS * squash_frame(frame)->nicked + DISGUISE_BONUS * fooled;
}

#define MATCH_PARTS                                                                       \
    .cameras = &SQUASH_MATCH_CAMERAS, .hud = &SQUASH_MATCH_HUD, .sounds = &SQUASH_SOUNDS, \
    .controls = &DEFAULT_CONTROLS, .is_highlight = is_highlight, .rate_moment = rate_moment

static const GameView GAMES[] = {
    {
        .title = N_("Match"),
        .caption = N_("Singles. With more, the winner stays on"),
        .name = N_("Squash match"),
        .tips = {N_("Press early and run to your mark: the swing times itself"),
                 N_("Hold a stroke to hide it, or switch sides late to fool them"),
                 N_("Get back to the T, and attack with drops and kills")},
        .lessons = {N_("Take turns to hit the front wall above the tin. Run to your mark and press a stroke early, or "
                       "again to dive."),
                    N_("Left and right aim, forward kills, back boasts. Hold the button to hide your aim, or switch "
                       "sides late to wrong-foot."),
                    N_("Rest on the T. Lob out of trouble. A ball in the nick dies.")},
        MATCH_PARTS,
        .scene = &SINGLES_SCENE,
        .record = {.grading = GRADED_BY_OPPONENT,
                   .format = N_PLURAL("%d%% of rallies", "%d%% of rallies"),
                   .score = share_of_rallies},
    },
    {
        .title = N_("Doubles"),
        .caption = N_("Two a side, on a wider court"),
        .name = N_("Squash doubles"),
        .tips = {N_("The ring shows whose ball it is, but either partner may hit"),
                 N_("Press early and run to your mark: the swing times itself"),
                 N_("Take a side of the T each, and attack with drops and kills")},
        .lessons = {N_("The teams take turns to hit the front wall. Either partner may hit, and a ring shows who is "
                       "better placed. Strokes, holds and dives are as in singles."),
                    N_("There is a T for each partner. Stand on yours to rest, start faster and not be fooled."),
                    N_("Every rally scores, and the first team to 11 wins, even from 10-all.")},
        MATCH_PARTS,
        .scene = &DOUBLES_SCENE,
        .record = {.grading = GRADED_BY_OPPONENT, .format = N_PLURAL("%d clear", "%d clear")},
    },
    {
        .title = N_("Open court"),
        .caption = N_("Free rackets, and as many balls as you dare"),
        .name = N_("Open court"),
        .tips = {N_("A hit scores if it reaches the front wall before the floor"),
                 N_("Line your racket's rings up with the ball's shadows"),
                 N_("A narrow racket is faster, and hits harder")},
        .lessons = {N_("You are a free racket. Balls leave the launcher every five seconds, and each hit that reaches "
                       "the front wall before the floor scores."),
                    N_("The floor shows where you and the ball are, and the front wall shows how high. Tip and turn "
                       "the racket to steer the rebound."),
                    N_("The court, gravity and the bounce are all in Rules.")},
        .cameras = &OPEN_CAMERAS,
        .scene = &OPEN_SCENE,
        .hud = &OPEN_HUD,
        .sounds = &SQUASH_SOUNDS,
        .controls = &OPEN_CONTROLS,
        .record = {.format = N_PLURAL("%d in one rally", "%d in one rally"),
                   .medals = {3, 8, 20},
                   .score = best_human_rally},
    },
};

const SportView SQUASH_VIEW = {
    .title = N_("Squash"),
    .caption = N_("Singles, doubles or the open court"),
    .accent = 0x39e0c8,
    .games = GAMES,
    .game_count = COUNT_OF(GAMES),
};
