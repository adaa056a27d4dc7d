#include "sports/caveman/view/view.h"

#include "sports/basketball/view/highlights.h"

static int rung_won(const Frame *frame, const Highlights *highlights, int seat)
{
    (void)highlights;
    const bool won = frame->phase == PHASE_OVER && frame->winner != NO_SEAT && team_of(frame->winner) == team_of(seat);
    return won ? caveman_frame(frame)->rung : 0;
}

static bool is_highlight(const Frame *frame, const Highlights *highlights, const Event *event)
{
    if (frame->challenge != CHALLENGE_NONE) return false; /* a drill would stop every few seconds */
    if (event->kind == EVENT_DUNK) return event->call == CALL_ALLEY_OOP || event->points >= DUNK_SPIN;
    return basketball_is_long_shot(frame, highlights, event);
}

/* A dunk is rated as it is slammed, by how showy it is. */
static double rate_moment(const Frame *frame, const Highlights *highlights, const Event *event)
{
    if (event->kind == EVENT_DUNK) return event->call == CALL_ALLEY_OOP ? 0.7 : 0.35 + 0.15 * event->points;
    if (event->kind == EVENT_BLOCK) return frame->seats[event->against].player.action == ACTION_DUNK ? 0.65 : 0.3;
    return highlights_rate(frame, highlights, event);
}

static void list_stats(int character, CharacterStat stats[CHARACTER_STATS])
{
    const CavemanStats *own = caveman_stats((CavemanCharacter)character);
    stats[0] = (CharacterStat){.label = N_("Speed"), .value = own->speed};
    stats[1] = (CharacterStat){.label = N_("Shooting"), .value = own->shooting};
    stats[2] = (CharacterStat){.label = N_("Power"), .value = own->power};
    stats[3] = (CharacterStat){.label = N_("Jumping"), .value = own->jumping};
}

#define EITHER_GAME                                                                                       \
    .tips = {N_("A gold lane means that you can dunk"), N_("Let a jump shot go at the top of the jump"),  \
             N_("Stand in the lane to stop a dunk")},                                                     \
    .cameras = &CAVEMAN_CAMERAS, .scene = &CAVEMAN_SCENE, .hud = &CAVEMAN_HUD, .sounds = &CAVEMAN_SOUNDS, \
    .controls = &CAVEMAN_CONTROLS, .is_highlight = is_highlight, .rate_moment = rate_moment

static const GameView GAMES[] = {
    {
        .title = N_("Match"),
        .caption = N_("Two on two, over four quarters"),
        .name = N_("Caveman match"),
        .lessons =
            {N_("Blue shoots to the right. Run down a gold lane and shoot to dunk; a long leap with turbo breaks "
                "the board. If it is red, pass."),
             N_("Shots are best standing still, just after a pass. Your buttons also command a computer "
                "team-mate who has the ball."),
             N_("Stand in the lane to stop a dunk. Jump to block, and to dodge a club or a boulder.")},
        EITHER_GAME,
        .record = {.grading = GRADED_BY_OPPONENT, .format = N_PLURAL("%d clear", "%d clear")},
    },
    {
        .title = N_("Ladder"),
        .caption = N_("Beat five tribes, alone or with a friend"),
        .name = N_("Caveman ladder"),
        .lessons =
            {N_("Five tribes stand between you and the top, each stronger than the last and each on its own court."),
             N_("Win and you climb a rung, which is saved. Lose and you try the same tribe again."),
             N_("A friend may take the second seat.")},
        EITHER_GAME,
        .record = {.format = N_PLURAL("%d of 5 tribes", "%d of 5 tribes"), .medals = {1, 3, RUNGS}, .score = rung_won},
        .ladder = {.opponent = N_("Tribe"),
                   .about = N_("Beat one to meet the next"),
                   .climb = N_("On to the next tribe")},
    },
};

const SportView CAVEMAN_VIEW = {
    .title = N_("Caveman"),
    .caption = N_("Two on two, with no referee. 1 to 4 players"),
    .accent = 0xa6e04a,
    .games = GAMES,
    .game_count = COUNT_OF(GAMES),
    .backdrop = &(const Backdrop){.game = GAME_CAVEMAN, .eye = {-2, 3.4, 7.5}, .yaw = -PI / 2, .distance = 11.5},
    .list_stats = list_stats,
};
