#include "engine/match/game.h"

static const double BONUS_MOVES_AT_LEAST = 3.5;

static void move_bonus(Arcade *arcade, Random *random)
{
    const Vec3 old = arcade->bonus;
    do {
        const Vec3 heading = v3_heading(PI + random_between(random, -1.25, 1.25));
        const double distance = random_chance(random, 0.5) ? 4.5 : THREE_POINT_RADIUS + BONUS_RADIUS + 0.05;
        arcade->bonus = v3_add_scaled(v3(RIM_X, 0, 0), heading, distance);
    } while (v3_distance(arcade->bonus, old) < BONUS_MOVES_AT_LEAST || fabs(arcade->bonus.z) > 6.4);
    arcade->bonus_ticks_left = BONUS_TICKS;
}

static Vec3 starting_place(int seat, int seats)
{
    return v3_add_scaled(v3(RIM_X, 0, 0), v3_heading(PI - (seat - (seats - 1) / 2.0) * 0.5), 5.2);
}

void arcade_start(Game *game)
{
    Arcade *arcade = &game->arcade;
    gym_start(&arcade->gym, game->match.setup.seat_count, starting_place);
    arcade->gym.clock_ticks_left = ARCADE_TICKS;
    move_bonus(arcade, &game->match.random);
    match_enter(&game->match, PHASE_COUNTDOWN);
}

static void step_seat(Game *game, int seat, Controls controls, Moment moment)
{
    Gym *gym = &game->arcade.gym;
    Shooter *shooter = &gym->shooters[seat];
    for (int other = 0; other < game->match.setup.seat_count; other++)
        if (other != seat && shooter->jump_ticks == 0)
            player_keep_clear(&shooter->player, gym->shooters[other].player.position, 2.4 * PLAYER_RADIUS, 0.25);

    Trip *shot = gym_step_shooter(gym, &game->match, seat,
                                  (Licence){controls, .may_shoot = game->match.phase == PHASE_PLAY}, moment);
    if (shot) {
        shot->from_bonus = v3_distance(shot->attempt.spot, game->arcade.bonus) <= BONUS_RADIUS;
        shot->worth = tally_worth(&gym->tallies[seat], shot->attempt.spot, shot->from_bonus);
    }
    if (gym->clock_ticks_left == 0 || gym_has_ball(gym, seat) || gym_has_trip(gym, TRIP_SHOT, seat)) return;
    Trip *pass = gym_pass(gym, seat, LAUNCHER_MUZZLE, moment);
    if (pass) pass->on_fire = tally_on_fire(&gym->tallies[seat]);
}

static void score(Game *game, int ball, Moment moment)
{
    Gym *gym = &game->arcade.gym;
    const Trip *trip = &gym->trips[ball];
    Tally *tally = &gym->tallies[trip->seat];
    const bool was_on_fire = tally_on_fire(tally);
    tally_basket(tally, trip->worth);
    if (trip->worth > 0) tally_frost(tally, trip->attempt.spot);
    if (trip->from_bonus && trip->worth > 0) move_bonus(&game->arcade, &game->match.random);

    attempt_score(&trip->attempt, &game->match, trip->seat, ball, gym->balls[ball].body.position, trip->worth, moment);
    if (tally_on_fire(tally) && !was_on_fire)
        match_cue(moment, EVENT_IGNITE, trip->seat, gym->shooters[trip->seat].player.position);
}

void arcade_step(Game *game, const Controls controls[], Moment moment)
{
    Match *match = &game->match;
    Arcade *arcade = &game->arcade;
    for (int seat = 0; seat < match->setup.seat_count; seat++)
        step_seat(game, seat, controls[seat], moment);

    Fate fates[MAX_BALLS];
    gym_step_balls(&arcade->gym, match->setup.seat_count, fates, moment);
    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (fates[ball] == FATE_MADE) score(game, ball, moment);

    /* The break after the buzzer lasts while the shots that beat it come down. */
    if (match->phase == PHASE_PLAY && --arcade->bonus_ticks_left == 0) move_bonus(arcade, &match->random);
    if (match->phase == PHASE_BREAK && !gym_has_trip(&arcade->gym, TRIP_SHOT, NO_SEAT))
        match_finish(match, match->score, moment_at_end(moment));
    gym_run_clock(&arcade->gym, match, moment_at_end(moment));
}

void arcade_draw(const Game *game, Frame *frame)
{
    const Arcade *arcade = &game->arcade;
    gym_draw(&arcade->gym, &game->match, frame);
    frame->ranked = true;
    for (int seat = 0; seat < frame->seat_count; seat++)
        frame->seats[seat].on_fire = tally_on_fire(&arcade->gym.tallies[seat]);
    if (frame->phase == PHASE_PLAY)
        frame_add_marker(frame, (Marker){MARKER_BONUS, NO_SEAT, arcade->bonus, BONUS_RADIUS,
                                         .remaining = ramp(arcade->bonus_ticks_left, 0, BONUS_TICKS)});
}

void arcade_hash(Hash *hash, const Game *game)
{
    gym_hash(hash, &game->arcade.gym);
    hash_vec3(hash, game->arcade.bonus);
    hash_int(hash, game->arcade.bonus_ticks_left);
}
