#include "sports/pong/rules/tunnel_bot.h"

#include "sports/pong/rules/tunnel.h"

static const double FAST_BALL = 17; /* m/s */
static const int BRUSH_TICKS = TICKS(0.07);

static void read_arrival(TunnelBot *memory, Bot *bot, const Tunnel *tunnel)
{
    const double deviation = bot->skill.misjudgement * fabs(tunnel->ball.body.velocity.z) / FAST_BALL;
    memory->seen_tick = tunnel->arrival.from_tick;
    memory->goal = tunnel->arrival.position;
    memory->goal.x += random_spread(&bot->random, deviation);
    memory->goal.y += random_spread(&bot->random, deviation * 0.7);
    const Vec3 across = v3_heading(random_between(&bot->random, 0, 2 * PI));
    memory->brush = random_chance(&bot->random, bot->skill.risk) ? v3(across.x, across.z, 0) : V3_ZERO;
}

Input tunnel_think(Bot *bot, const Game *game)
{
    TunnelBot *memory = BOT_MEMORY(TunnelBot, bot);
    const Tunnel *tunnel = tunnel_state(game);
    const Arrival *arrival = &tunnel->arrival;
    const bool coming = game->match.phase == PHASE_PLAY && arrival->seat == bot->seat &&
                        game->match.tick >= arrival->from_tick + bot->skill.reaction_ticks;
    if (coming && memory->seen_tick != arrival->from_tick) read_arrival(memory, bot, tunnel);

    const Vec3 offset = v3_sub(coming ? memory->goal : v3(0, TUNNEL_HEIGHT / 2, 0), tunnel->bats[bot->seat].position);
    Vec3 wish = v3_scale(v3(offset.x, offset.y, 0), coming ? 1.6 : bot->skill.tactics / 3);
    if (coming && arrival->tick - game->match.tick < BRUSH_TICKS) wish = v3_add(wish, memory->brush);
    return bot_steer(bot, v3_limit(wish, 1), 0);
}
