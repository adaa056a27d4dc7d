#include "engine/match/party_round.h"

#include "engine/base/scalar.h"
#include "engine/base/translate.h"

/* clang-format off */
const PartyRound PARTY_ROUNDS[] = {
    {.name = "shootout", .title = N_("Shootout"), .goal = N_("Score the most points before the buzzer."),
     .mode = "shootout", .game = "arcade", .time_limit = 130},
    {.name = "threes", .title = N_("Three-point race"), .goal = N_("Shoot every rack, and sink the most."),
     .mode = "shootout", .game = "contest", .time_limit = 130},
    {.name = "rally", .title = N_("Rally"), .goal = N_("Win the most rallies in two minutes."),
     .mode = "squash", .game = "match", .time_limit = 120, .points = 21},
    {.name = "goalkeeper", .title = N_("Goalkeeper"), .goal = N_("Let in the fewest goals."),
     .mode = "pong", .game = "versus", .time_limit = 100, .points = 21},
    {.name = "cave_ball", .title = N_("Cave ball"), .goal = N_("Two on two. The team with the most points wins."),
     .mode = "caveman", .game = "match", .time_limit = 125, .settings = {"caveman.court=volcano"}},
    {.name = "tar_pit", .title = N_("Tar pit"), .goal = N_("Outscore the other team, and keep out of the tar."),
     .mode = "caveman", .game = "match", .time_limit = 125, .settings = {"caveman.court=tar"}},
};
/* clang-format on */

const int PARTY_ROUND_COUNT = COUNT_OF(PARTY_ROUNDS);
