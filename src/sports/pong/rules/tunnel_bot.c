/* The tunnel's bot reads the arrival ring, and plays for the corner that is furthest from its opponent. */
#include "sports/pong/rules/tactics.h"
#include "sports/pong/rules/tunnel.h"

typedef struct {
    Tactics tactics;
    Vec3 target;
    int seen_tick; /* the `from_tick` of the arrival that the plan is for */
} TunnelBot;

static const Vec3 CORNER = {3.5, 2.1, 0}; /* m from the middle */

static Stance stance_of(const TunnelBot *memory, const Game *game, int seat)
{
    const Tunnel *tunnel = tunnel_state(game);
    const Twist twist = game->match.setup.seats[seat].flawless ? TWIST_NONE : game->match.setup.twist; /* never skids */
    const Bat *bat = &tunnel->bats[seat], *rival = &tunnel->bats[1 - seat];
    const Vec3 aim =
        v3_scale(v3_sub(memory->target, memory->tactics.plan.arrival), 1 / (2 * TUNNEL_HALF_Z * BAT_WIDEST_SLOPE));
    return (Stance){.moves = &bat->moves,
                    .position = v3_add(bat->position, v3(pong_skid_distance(twist, bat->velocity.x),
                                                         pong_skid_distance(twist, bat->velocity.y), 0)),
                    .middle = TUNNEL_MIDDLE,
                    .reach = v3(bat->half_size.x + tunnel_radius(game), bat->half_size.y + tunnel_radius(game), 0),
                    .top_speed = BAT_TOP_SPEED,
                    .rival = 1 - seat,
                    .rival_moves = &rival->moves,
                    .facing_paddle = v3(rival->position.x, rival->position.y - TUNNEL_MIDDLE.y, 0),
                    .open_aim = v3(clamp(aim.x, -1, 1), clamp(aim.y, -1, 1), 0)};
}

Input tunnel_think(Bot *bot, const Game *game)
{
    TunnelBot *memory = BOT_MEMORY(TunnelBot, bot);
    const Match *match = &game->match;
    const Tunnel *tunnel = tunnel_state(game);
    const Arrival *arrival = &tunnel->arrival;
    const Stance stance = stance_of(memory, game, bot->seat);
    if (match->phase != PHASE_PLAY || arrival->seat != bot->seat || tunnel->shot == PONG_CATCH) {
        memory->tactics.plan.coming = false;
    } else if ((!memory->tactics.plan.coming || memory->seen_tick != arrival->from_tick) &&
               match->tick >=
                   arrival->from_tick + tactics_reading_ticks(&memory->tactics, bot, tunnel->shot, 1 - bot->seat)) {
        const Body *ball = &tunnel->ball.body;
        memory->seen_tick = arrival->from_tick;
        memory->target = TUNNEL_MIDDLE;
        memory->target.x -= CORNER.x * sign_of(stance.facing_paddle.x + random_spread(&bot->random, 0.5));
        memory->target.y -= CORNER.y * sign_of(stance.facing_paddle.y + random_spread(&bot->random, 0.5));
        tactics_plan(&memory->tactics, bot, match, &stance,
                     (Sighting){arrival->tick - match->tick, arrival->position, ball->velocity, v3_length(ball->spin),
                                tunnel->shot, 1 - bot->seat});
    }
    return tactics_play(&memory->tactics, bot, match, &stance);
}
