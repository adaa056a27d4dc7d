#include "sports/pong/view/view.h"

#include "engine/input/controls.h"

Colour pong_power_colour(int power_up)
{
    static const uint32_t COLOURS[POWER_COUNT] = {
        [POWER_WIDE] = 0x5cf29b, [POWER_MULTI_BALL] = 0xffd23f, [POWER_SHIELD] = 0x7fe6ff, [POWER_CURVE] = 0xff6ad5};
    return HEX(COLOURS[power_up]);
}

/* A goal is worth more the faster the shot that scored it, and a prop that breaks is worth a little. */
static double rate_moment(const Frame *frame, const Highlights *highlights, const Event *event)
{
    static const double BRISK = 12, FIERCE = 26; /* m/s */
    if (event->kind != EVENT_POINT && event->kind != EVENT_PROP_BROKEN) return 0;
    const Event *shot = &highlights->last_played[clamp_int(event->ball, 0, MAX_BALLS - 1)];
    const double pace = shot->seat == event->seat ? 0.3 * ramp(v3_length(shot->velocity), BRISK, FIERCE) : 0;
    return pace + (event->kind == EVENT_POINT ? highlights_rate(frame, highlights, event) : 0.1);
}

#define TABLE_PARTS                                                                                          \
    .cameras = &TABLE_CAMERAS, .scene = &TABLE_SCENE, .sounds = &PONG_SOUNDS, .controls = &DEFAULT_CONTROLS, \
    .rate_moment = rate_moment

static const GameView GAMES[] = {
    {
        .title = N_("Versus"),
        .caption = N_("Two play to 11. Three or four have five lives"),
        .name = N_("Pong versus"),
        .tips = {N_("The end of the paddle sends the ball wide"), N_("Smash as it arrives, to tire them"),
                 N_("Dash to save, catch to rest")},
        .lessons = {N_("Guard your side. Two play to 11. Three or four have five lives each, and whoever is out slides "
                       "a bumper."),
                    N_("Smashes and dashes tire you, and a tired paddle is slow. Blocking a smash tires you most, so "
                       "smash it back."),
                    N_("A catch gives you a rest and a moment to aim, but the throw is slow. Tire them, then go for "
                       "the corner.")},
        TABLE_PARTS,
        .hud = &VERSUS_HUD,
        .record = {.grading = GRADED_BY_OPPONENT, .format = N_PLURAL("%d clear", "%d clear")},
    },
    {
        .title = N_("Wall"),
        .caption = N_("Keep the ball up as it gets faster"),
        .name = N_("Pong wall"),
        .tips = {N_("Each return is a point, and one miss ends the game"),
                 N_("The middle of the paddle keeps the ball straight"),
                 N_("In practice a missed ball comes back, and no record is set")},
        .lessons = {N_("Keep the ball up against three walls. Each return is a point."),
                    N_("It speeds up on the 4th and 12th hit, and a little with each one after that."),
                    N_("A dash reaches a lost ball, but leaves the paddle slow for a while.")},
        TABLE_PARTS,
        .hud = &WALL_HUD,
        .record = {.format = N_PLURAL("%d return", "%d returns"), .medals = {10, 20, 35}},
    },
    {
        .title = N_("Tunnel"),
        .caption = N_("Inside the cube. First to 7"),
        .name = N_("Pong tunnel"),
        .tips = {N_("Cover the gold ring before it closes"), N_("Smash to tire them, catch to rest"),
                 N_("Brush across the ball to bend it the other way")},
        .lessons = {N_("Your paddle moves in two directions across your end of the tunnel. The first to 7 wins."),
                    N_("The gold ring closes where the ball will arrive. The paddle's edge sends it wide, and a moving "
                       "paddle spins it."),
                    N_("Smashes and dashes tire you, and blocking a smash tires you most. A catch gives you a rest and "
                       "a moment to aim.")},
        .cameras = &TUNNEL_CAMERAS,
        .scene = &TUNNEL_SCENE,
        .hud = &TUNNEL_HUD,
        .sounds = &PONG_SOUNDS,
        .controls = &TUNNEL_CONTROLS,
        .record = {.grading = GRADED_BY_OPPONENT, .format = N_PLURAL("%d clear", "%d clear")},
        .rate_moment = rate_moment,
    },
    {
        .title = N_("Teams"),
        .caption = N_("Two against two, round the table. First to 11"),
        .name = N_("Pong teams"),
        .tips = {N_("Your partner guards the side next to yours"), N_("A smash off your partner's pass is faster"),
                 N_("Go after whichever opponent is more tired")},
        .lessons =
            {N_("Each team guards two neighbouring sides. A ball that leaves by either scores for the other team."),
             N_("Smash, dash and catch as in versus. Each player tires alone, so take turns to attack."),
             N_("A ball from your partner never tires you, and flies faster if you smash it. Miss it, and it is an own "
                "goal.")},
        TABLE_PARTS,
        .hud = &TEAMS_HUD,
        .record = {.grading = GRADED_BY_OPPONENT, .format = N_PLURAL("%d clear", "%d clear")},
    },
};

const SportView PONG_VIEW = {
    .title = N_("Pong"),
    .caption = N_("Neon paddles on a giant cube. 1 to 4 players"),
    .accent = 0xc49bff,
    .games = GAMES,
    .game_count = COUNT_OF(GAMES),
};
