/* The table's bot predicts where each ball will cross its line, and plays the one that will be there first. It does not
 * foresee a bounce off an obstacle. */
#include "sports/pong/rules/challenges.h"
#include "sports/pong/rules/tactics.h"

typedef struct {
    Tactics tactics;
    int ball;           /* that the plan is for */
    int rival;          /* whom it plays that ball at */
    double corner;      /* -1 or 1, along the rival's side */
    int due[MAX_BALLS]; /* the tick at which each ball will arrive, if that is still to come */
    int cut_seen[MAX_BALLS], rethink_tick[MAX_BALLS];
} TableBot;

static const int LOOK_AHEAD_TICKS = TICKS(3);
static const double CORNER = 4.4, CORNER_BY_POST = 3.8; /* m from the middle of a side */
static const double AWAY_FROM_NEIGHBOUR = 1.9;          /* m; a neighbour cannot hit the near end of its side */

/* Flies a copy of the ball until it reaches the paddle's line. Its `ticks` are negative if it never does. */
static Sighting look_ahead(const Game *game, int seat, int ball)
{
    const Table *table = table_state(game);
    const Paddle *paddle = &table->defenders[seat].paddle;
    World world;
    table_world(game, &world);
    const double face = paddle->line - PADDLE_HALF_DEPTH - table_radius(game);
    const Vec3 side = table_side(paddle->side);
    Body body = table->balls[ball].body;
    const double spin = v3_length(body.spin);
    const PongShot shot = table_shot_against(game, ball, seat);
    for (int tick = 0; tick < LOOK_AHEAD_TICKS; tick++) {
        if (v3_dot(body.position, side) >= face && v3_dot(body.velocity, side) > 0)
            return (Sighting){tick, body.position, body.velocity, spin, shot, table->rallies[ball].last_seat};
        if (max(fabs(body.position.x), fabs(body.position.z)) > TABLE_HALF) break;
        world_predict_ball(&world, &body);
    }
    return (Sighting){.ticks = -1};
}

/* It goes after whoever is ahead, and among equals whoever is most tired, into the corner that they have left. */
static void choose_target(TableBot *memory, Bot *bot, const Game *game)
{
    const Match *match = &game->match;
    const Defender *defenders = table_state(game)->defenders;
    double best = -1;
    memory->rival = NO_SEAT;
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        if (table_are_allies(match, seat, bot->seat) || !table_defends(match, seat)) continue;
        if (match->setup.challenge && max_int(seat, bot->seat) < challenge_players(&match->setup)) continue;
        const double appeal =
            pong_score(match, seat) + defenders[seat].moves.fatigue + random_between(&bot->random, 0, 0.3);
        if (appeal <= best) continue;
        best = appeal;
        memory->rival = seat;
        memory->corner = -sign_of(defenders[seat].paddle.offset + random_spread(&bot->random, 0.5));

        /* In teams, only the far corner of a neighbour's side can be hit. */
        const double nearness =
            v3_dot(table_slide(defenders[seat].paddle.side), table_side(defenders[bot->seat].paddle.side));
        if (match->setup.game == GAME_TEAMS && nearness != 0) memory->corner = -nearness;
    }
}

/* The side that the first ball is heading for, in a straight line. */
static int next_side(const Table *table)
{
    const Body *ball = &table->balls[0].body;
    const double across = (PADDLE_LINE - sign_of(ball->velocity.x) * ball->position.x) * fabs(ball->velocity.z);
    const double along = (PADDLE_LINE - sign_of(ball->velocity.z) * ball->position.z) * fabs(ball->velocity.x);
    return across < along ? 2 + (ball->velocity.x > 0) : ball->velocity.z < 0;
}

static Stance stance_of(const TableBot *memory, const Game *game, int seat)
{
    const Defender *defenders = table_state(game)->defenders;
    const Paddle *paddle = &defenders[seat].paddle;
    const Vec3 slide = table_slide(paddle->side);
    const int opposite = table_side_of(game->match.setup.game, paddle->side ^ 1);
    const Setup *setup = &game->match.setup;
    Stance stance = {.moves = &defenders[seat].moves,
                     .position = v3_scale(slide, paddle->offset + pong_skid_distance(setup->twist, paddle->speed)),
                     .reach = v3_scale(v3(fabs(slide.x), 0, fabs(slide.z)), paddle->half_width + table_radius(game)),
                     .top_speed = PADDLE_TOP_SPEED,
                     .rival = memory->rival};
    const int next = next_side(table_state(game));
    if (next / 2 != paddle->side / 2 && table_defends(&game->match, table_side_of(game->match.setup.game, next)))
        stance.middle = v3_scale(table_side(next), -AWAY_FROM_NEIGHBOUR);
    else if (table_defends(&game->match, opposite))
        stance.facing_paddle = v3_scale(slide, -defenders[opposite].paddle.offset);
    if (setup->challenge && seat < challenge_players(setup)) {
        stance.drill_button = challenge_rules(setup)->button;
        stance.must_aim = challenge_rules(setup)->needs_aim;
        stance.open_aim =
            v3_scale(slide, table_aim_along(paddle, v3_sub(props_next_aim(game), memory->tactics.plan.arrival)));
    }
    if (memory->rival == NO_SEAT) return stance;

    const Paddle *rival = &defenders[memory->rival].paddle;
    const double corner = memory->corner * (table_has_posts(&game->match) ? CORNER_BY_POST : CORNER);
    const Vec3 target = table_place(rival->side, rival->line, corner);
    stance.rival_moves = &defenders[memory->rival].moves;
    stance.open_aim = v3_scale(slide, table_aim_along(paddle, v3_sub(target, memory->tactics.plan.arrival)));
    return stance;
}

/* It looks again one reaction time after anything deflects a ball. Returns whether it did. */
static bool watch_ball(TableBot *memory, const Bot *bot, const Game *game, int number)
{
    const Table *table = table_state(game);
    const Ball *ball = &table->balls[number];
    const TableRally *rally = &table->rallies[number];
    const int tick = game->match.tick;
    if (!table_ball_is_flying(table, number)) {
        memory->due[number] = memory->rethink_tick[number] = -1;
        return false;
    }
    const bool turned = ball->waypoint_count > 0 || ball->cut != memory->cut_seen[number];
    const bool was_hit = tick - rally->last_hit_tick <= 1;
    memory->cut_seen[number] = ball->cut;
    if (turned && (was_hit || memory->rethink_tick[number] < tick))
        memory->rethink_tick[number] =
            tick + tactics_reading_ticks(&memory->tactics, bot, rally->shot, rally->last_seat);
    if (was_hit && rally->last_seat == bot->seat) memory->due[number] = -1;
    if (tick != memory->rethink_tick[number]) return false;
    const int ticks = look_ahead(game, bot->seat, number).ticks;
    memory->due[number] = ticks < 0 ? -1 : tick + ticks + 2;
    return true;
}

Input table_think(Bot *bot, const Game *game)
{
    TableBot *memory = BOT_MEMORY(TableBot, bot);
    const Match *match = &game->match;
    if (match->tick == 0) choose_target(memory, bot, game);

    int urgent = NO_BALL;
    bool has_news = false;
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        const bool looked = watch_ball(memory, bot, game, ball);
        if (memory->due[ball] < match->tick || (urgent != NO_BALL && memory->due[urgent] <= memory->due[ball]))
            continue;
        urgent = ball;
        has_news = looked;
    }
    if (urgent != memory->ball) memory->tactics.plan.coming = false;
    memory->ball = urgent;
    if (urgent != NO_BALL && !memory->tactics.plan.coming) choose_target(memory, bot, game);

    const Stance stance = stance_of(memory, game, bot->seat);
    if (urgent != NO_BALL && (has_news || !memory->tactics.plan.coming)) {
        const Sighting sighting = look_ahead(game, bot->seat, urgent);
        if (sighting.ticks >= 0) tactics_plan(&memory->tactics, bot, match, &stance, sighting);
    }
    return tactics_play(&memory->tactics, bot, match, &stance);
}
