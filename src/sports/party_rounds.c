#include "engine/match/party_round.h"

#include "engine/base/scalar.h"
#include "engine/base/translate.h"

/* clang-format off */
const PartyRound PARTY_ROUNDS[] = {
    {.name = "shootout", .title = N_("Shootout"), .goal = N_("Score the most points before the buzzer."),
     .mode = "shootout", .game = "arcade", .time_limit = 110},
    {.name = "threes", .title = N_("Rack race"), .goal = N_("Race to the racks, and sink the most."),
     .mode = "shootout", .game = "contest", .time_limit = 100, .settings = {"shootout.venue=rooftop"}},
    {.name = "rally", .title = N_("Rally"), .goal = N_("Win the most rallies before time is up."),
     .mode = "squash", .game = "doubles", .game_for_two = "match", .time_limit = 125, .points = 21},
    {.name = "dead_ball", .title = N_("Dead ball"), .goal = N_("Win the most rallies, with a ball that barely bounces."),
     .mode = "squash", .game = "doubles", .game_for_two = "match", .time_limit = 115, .points = 21,
     .settings = {"squash.ball=double_yellow", "squash.venue=yard"}},
    {.name = "goalkeeper", .title = N_("Goalkeeper"), .goal = N_("Let in the fewest goals."),
     .mode = "pong", .game = "versus", .time_limit = 110, .points = 21},
    {.name = "pinball", .title = N_("Pinball"), .goal = N_("Let in the fewest goals, with bumpers and power-ups."),
     .mode = "pong", .game = "versus", .time_limit = 110, .points = 21,
     .settings = {"pong.table=pinball", "pong.power_ups=true"}},
    {.name = "goal_rush", .title = N_("Goal rush"), .goal = N_("Score more goals than the other side."),
     .mode = "pong", .game = "teams", .game_for_two = "tunnel", .time_limit = 110, .points = 21},
    {.name = "cave_ball", .title = N_("Cave ball"), .goal = N_("Two on two. The team with the most points wins."),
     .mode = "caveman", .game = "match", .time_limit = 125, .settings = {"caveman.court=volcano"}},
    {.name = "tar_pit", .title = N_("Tar pit"), .goal = N_("Outscore the other team, and keep out of the tar."),
     .mode = "caveman", .game = "match", .time_limit = 125, .settings = {"caveman.court=tar"}},
};
/* clang-format on */

const int PARTY_ROUND_COUNT = COUNT_OF(PARTY_ROUNDS);
