#include "sports/squash/rules/lets.h"

static const Ruling LET = {CALL_LET, NO_SEAT};

static Ruling hit_on_the_way_out(int striker, BodyHit hit)
{
    if (hit.side == striker || hit.line == LINE_NO_GOOD) return (Ruling){CALL_HIT_PLAYER, 1 - striker};
    if (hit.of_striker.turned) return (Ruling){CALL_STROKE, 1 - striker};
    return hit.line == LINE_DIRECT && !hit.of_striker.missed ? (Ruling){CALL_STROKE, striker} : LET;
}

Ruling interference_ball_hits(const Referee *referee, BodyHit hit)
{
    assert(hit.side == 0 || hit.side == 1);
    const int striker = referee->striker;
    if (!referee->reached_front) return hit_on_the_way_out(striker, hit);
    if (hit.side != striker || !hit.of_receiver.missed) return (Ruling){CALL_HIT_PLAYER, 1 - hit.side};
    return hit.could_return ? LET : (Ruling){CALL_NOT_UP, striker};
}

Ruling interference_blocks(Obstruction obstruction)
{
    if (!obstruction.blocked || !obstruction.could_return) return (Ruling){CALL_NOT_UP, 1 - obstruction.side};
    return obstruction.cleared && !obstruction.winning ? LET : (Ruling){CALL_STROKE, obstruction.side};
}

Ruling interference_holds(int side, Line line, Approach approach)
{
    return line == LINE_DIRECT && !approach.turned && !approach.missed ? (Ruling){CALL_STROKE, side} : LET;
}

static const double BODY_RADIUS = 0.24;   /* m; arms and legs get out of the way */
static const double CLEARING_SPEED = 0.6; /* m/s */
static const int REAL_BLOCK_TICKS = TICKS(0.2);

/* A return wins if it is taken in comfort this near the front, with the opponent no nearer. */
static const double WINNING_DEPTH = -2, WINNING_COST = 0.4;

void lets_update(Lets *lets, Striker *receiver, Striker *striker, Vec3 wish, Vec3 ball)
{
    Player *player = &receiver->player, *opponent = &striker->player;
    const double side = ball.z > player->position.z + PLAYER_RADIUS ? sign_of(ball.x - player->position.x) : 0;
    lets->of_receiver.turned |= side * lets->side_behind < 0;
    lets->side_behind = side;
    lets->of_receiver.missed |= lets->was_stepping_in && !receiver->stepping_in;
    lets->was_stepping_in = receiver->stepping_in;

    const Vec3 between = v3_sub(opponent->position, player->position),
               heading = receiver->stepping_in ? player->velocity : wish;
    if (v3_length(between) > 2 * PLAYER_RADIUS) return;
    if (v3_dot(v3_unit_or(heading, V3_ZERO), v3_unit_or(between, V3_X)) > 0.5) {
        lets->blocked_ticks++;
        lets->clearing_ticks += v3_length(opponent->velocity) > CLEARING_SPEED;
    }
    player_keep_clear(player, opponent->position, 2 * PLAYER_RADIUS, 0.9);
}

bool lets_ball_meets(const Player *player, Vec3 from, Vec3 to, Vec3 *normal)
{
    const Vec3 step = v3_flat(v3_sub(to, from));
    const double share = clamp(v3_dot(v3_sub(player->position, from), step) / (v3_dot(step, step) + 1e-12), 0, 1);
    const Vec3 nearest = v3_lerp(from, to, share);
    *normal = v3_unit_or(v3_flat(v3_sub(from, player->position)), V3_Z);
    return nearest.y < PLAYER_HEIGHT && v3_floor_distance(nearest, player->position) < BODY_RADIUS;
}

Line lets_line_of(const Forecast *forecast)
{
    return !forecast->good ? LINE_NO_GOOD : forecast->boasted ? LINE_BY_ANOTHER_WALL : LINE_DIRECT;
}

bool lets_shot_would_hit(const Forecast *forecast, const Player *opponent)
{
    Vec3 normal;
    for (int tick = 1; forecast->good && tick < forecast->playable_from; tick++)
        if (lets_ball_meets(opponent, forecast->path[tick - 1], forecast->path[tick], &normal)) return true;
    return false;
}

Obstruction lets_obstruction(const Lets *lets, int side, const Intercept *marker, const Player *opponent)
{
    return (Obstruction){
        .side = side,
        .blocked = lets->blocked_ticks >= REAL_BLOCK_TICKS,
        .could_return = marker->reachable,
        .cleared = 2 * lets->clearing_ticks >= lets->blocked_ticks,
        .winning =
            marker->ball.z < WINNING_DEPTH && marker->cost < WINNING_COST && opponent->position.z > marker->ball.z,
    };
}

void lets_hash(Hash *hash, const Lets *lets)
{
    HASH_NUMBERS(hash, lets->of_striker.turned, lets->of_striker.missed, lets->of_receiver.turned,
                 lets->of_receiver.missed, lets->side_behind, lets->was_stepping_in, lets->blocked_ticks,
                 lets->clearing_ticks);
}
