/* What How to Play says about each game. */
#include "engine/hud/hud.h"

static const struct {
    const char *name, *parts[LESSON_PARTS];
} LESSONS[GAME_COUNT] = {
    [GAME_ARCADE] =
        {"Arcade shootout",
         {"Everyone shoots at once, for a minute. A basket is worth 2, or 3 from beyond the line, and the "
          "gold spot adds 2.",
          "The aim is automatic. Let go in the meter's top box and it goes in; early falls short and late goes long.",
          "A frosted spot earns nothing until you have scored from two others."}},
    [GAME_CONTEST] = {"Three-point contest",
                      {"Each in turn has 70 seconds for five racks of five balls, and two deep balls between them.",
                       "Before you start, choose the rack whose balls are all worth 2. Run toward the next mark and "
                       "you take the last step by yourself.",
                       "Leaders who are level shoot again for 30 seconds."}},
    [GAME_HORSE] = {"Horse",
                    {"The leader shoots from anywhere. If it goes in, the others are led to the same spot and must "
                     "score too, or take a letter.",
                     "Call a bank or a swish first, and it counts only if it goes in that way, for you and for them.",
                     "The leader keeps the lead while someone fails."}},
    [GAME_CLASSIC] =
        {"Classic shootout",
         {"Nothing is aimed for you. Walk to a spot, turn to the hoop, set the angle and the speed, and shoot.",
          "You have ten credits. A miss costs one and passes the turn. A frosted spot earns nothing.",
          "The demonstrations show three shots that go in. Using one, or adding a credit, sets no record."}},
    [GAME_PRACTICE] = {"Shooting practice",
                       {"Roll the ball anywhere and shoot. The direction is automatic, and the power is yours.",
                        "Turn the predicted arc on to learn a distance, and off to test yourself. Backspin softens a "
                        "bounce off the rim.",
                        "The chart keeps your makes and misses."}},
    [GAME_SQUASH_MATCH] =
        {"Squash match",
         {"Take turns to hit the front wall, above the tin and under the red line, before the ball bounces twice.",
          "Run to your mark and press a stroke early. Hold left or right to aim, forward with a drive to kill it low, "
          "or back to boast off the side wall.",
          "Then go back to the middle. Running tires you both."}},
    [GAME_OPEN] = {"Open court",
                   {"You are a free racket. Balls leave the launcher every five seconds, and each hit that reaches the "
                    "front wall before the floor scores.",
                    "The floor shows where you and the ball are, and the front wall shows how high. Tip and turn the "
                    "racket to steer the rebound.",
                    "The court, gravity and the bounce are all in Rules."}},
    [GAME_VERSUS] =
        {"Pong versus",
         {"Guard your side. Two play to 11. Three or four have five lives each, and the last one left wins.",
          "The ball speeds up on the 4th and 12th hit. A smash that meets no ball leaves you without one for a moment.",
          "Once you are out, you still slide a bumper along your wall."}},
    [GAME_WALL] = {"Pong wall",
                   {"Keep the ball up against three walls. Each return is a point.",
                    "It speeds up on the 4th and 12th hit, and a little with each one after that.",
                    "Hit it with a still paddle, in the middle, to keep it simple."}},
    [GAME_TUNNEL] = {"Pong tunnel",
                     {"Your paddle moves in two directions across your end of the tunnel. The first to 7 wins.",
                      "The gold ring closes on the place where the ball will arrive.",
                      "The edge of the paddle sends the ball wide, and a moving paddle spins it."}},
    [GAME_CAVEMAN] = {"Caveman match",
                      {"Blue shoots to the right. Shoot while running at the hoop to dunk; pass to a team-mate who is "
                       "doing that for an alley-oop.",
                       "Your shoot and pass buttons also command a computer team-mate who has the ball. Block a shot "
                       "on its way up, not down.",
                       "Jump over a club or a boulder, and step aside from the rest."}},
    [GAME_LADDER] =
        {"Caveman ladder",
         {"Five tribes stand between you and the top, each stronger than the last and each on its own court.",
          "Win and you climb a rung, which is saved. Lose and you try the same tribe again.",
          "A friend may take the second seat."}},
};

const char *hud_game_name(GameId game)
{
    return LESSONS[game].name;
}

const char *hud_lesson(GameId game, int part)
{
    return LESSONS[game].parts[part];
}
