#include "sports/pong/rules/tunnel_bot.h"

static const double FAST_BALL = 17; /* m/s */
static const int BRUSH_TICKS = TICKS(0.07);

static void read_arrival(TunnelBot *bot, Wits *wits, const Tunnel *tunnel)
{
    const double deviation = wits->skill.misjudgement * fabs(tunnel->ball.body.velocity.z) / FAST_BALL;
    bot->seen_tick = tunnel->arrival.from_tick;
    bot->goal = tunnel->arrival.position;
    bot->goal.x += random_spread(&wits->random, deviation);
    bot->goal.y += random_spread(&wits->random, deviation * 0.7);
    const Vec3 across = v3_heading(random_between(&wits->random, 0, 2 * PI));
    bot->brush = random_chance(&wits->random, wits->skill.risk) ? v3(across.x, across.z, 0) : V3_ZERO;
}

Input tunnel_think(TunnelBot *bot, Wits *wits, const Game *game)
{
    const Tunnel *tunnel = &game->tunnel;
    const Arrival *arrival = &tunnel->arrival;
    const bool coming = game->match.phase == PHASE_PLAY && arrival->seat == wits->seat &&
                        game->match.tick >= arrival->from_tick + wits->skill.reaction_ticks;
    if (coming && bot->seen_tick != arrival->from_tick) read_arrival(bot, wits, tunnel);

    const Vec3 offset = v3_sub(coming ? bot->goal : v3(0, TUNNEL_HEIGHT / 2, 0), tunnel->bats[wits->seat].position);
    Vec3 wish = v3_scale(v3(offset.x, offset.y, 0), coming ? 1.6 : wits->skill.guile / 3);
    if (coming && arrival->tick - game->match.tick < BRUSH_TICKS) wish = v3_add(wish, bot->brush);
    return wits_steer(wits, v3_limit(wish, 1), 0);
}
