/* What the outside sees of caveman basketball: its frame and its hash. */
#include "sports/caveman/rules/match.h"
#include "sports/caveman/rules/weapons.h"

#include <string.h>

static void show_move(const CavemanState *state, int seat, Assist assist, PlayerView *view)
{
    const CavemanPlayer *caveman = &state->cavemen[seat];
    const bool has_ball = state->holder == seat;
    view->phase = ramp(caveman->move_ticks, 0, max(caveman->move_length, 1));
    switch (caveman->move) {
    case MOVE_RUN: view->action = has_ball ? ACTION_CARRY : ACTION_READY; break;
    case MOVE_JUMP: view->action = has_ball ? ACTION_WIND_UP : ACTION_REACH; break;
    case MOVE_SHOOT:
        view->action = has_ball ? ACTION_WIND_UP : ACTION_FOLLOW_THROUGH;
        view->phase = has_ball ? lerp(0.5, 1, ramp(caveman->move_ticks, 0, TOP_OF_JUMP)) : ramp(view->phase, 0.5, 1);
        view->meter = (Meter){has_ball, 1 - fabs((double)caveman->move_ticks / TOP_OF_JUMP - 1),
                              1 - caveman_player_sweet_seconds(assist) * TICKS_PER_SECOND / TOP_OF_JUMP};
        if (!has_ball)
            view->focus =
                v3_at_height(v3_add_scaled(view->position, view->facing, 0.45), caveman->height + STANDING_REACH - 0.2);
        break;
    case MOVE_DUNK:
        view->action = has_ball || state->thrower == seat ? ACTION_DUNK : ACTION_REACH;
        view->style = (int)caveman->dunk;
        view->phase = (double)caveman->move_ticks / caveman_player_slam_tick(caveman);
        if (!has_ball) view->focus = caveman_player_target(seat);
        break;
    case MOVE_PASS: view->action = ACTION_PASS; break;
    case MOVE_SWIPE: view->action = ACTION_SWIPE; break;
    case MOVE_ATTACK: {
        const int wind_up = weapon_weapon_stats(caveman->weapon)->wind_up;
        view->action = ACTION_ATTACK;
        view->style = (int)caveman->weapon;
        view->phase = ramp(caveman->move_ticks, 0, wind_up) + ramp(caveman->move_ticks, wind_up, caveman->move_length);
        break;
    }
    case MOVE_DOWN: view->action = ACTION_DOWN; break;
    }
}

static void show_seat(const Game *game, int seat, Frame *frame)
{
    const Match *match = &game->match;
    const CavemanPlayer *caveman = &caveman_state(game)->cavemen[seat];
    SeatView *view = &frame->seats[seat];
    view->look.kit = team_of(seat);
    view->score = match->score[team_of(seat)];
    view->on_fire = caveman_player_is_on_fire(caveman);
    view->streak = caveman->streak;
    view->tried = caveman->box.tried;
    view->made = caveman->box.made;
    view->player = player_view(&caveman->player);
    view->player.cut = caveman->cut;
    view->player.position.y = caveman->height;
    view->player.focus = caveman_state(game)->ball.body.position;
    show_move(caveman_state(game), seat, match->setup.seats[seat].assist, &view->player);
    if (caveman->move == MOVE_RUN) match_show_result(match, seat & ~1, &view->player);

    const bool thrown = caveman->weapon == WEAPON_BOULDER && caveman->uses_left == 0;
    caveman_frame(frame)->cavemen[seat] =
        (CavemanSeat){caveman->turbo, caveman->sprinting, caveman->immune_ticks > 0,
                      thrown ? caveman_player_own_weapon(caveman) : caveman->weapon, caveman->box};
}

void caveman_draw(const Game *game, Frame *frame)
{
    const CavemanState *state = caveman_state(game);
    CavemanFrame *view = caveman_frame(frame);
    *view = (CavemanFrame){state->terrain, setup_rung(&game->match.setup),
                           state->quarter, state->shot_clock_ticks * TICK_SECONDS,
                           state->holder,  .chance = state->chance};
    memcpy(view->props, state->props, sizeof view->props);
    frame->clock = state->clock_ticks * TICK_SECONDS;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        show_seat(game, seat, frame);

    BallView *ball = &frame->balls[0];
    *ball = ball_view(&state->ball, BASKETBALL_RADIUS);
    ball->carried = state->holder != NO_SEAT;
    ball->seat = ball->carried ? state->holder : state->flight == FLIGHT_LOOSE ? NO_SEAT : state->thrower;
    ball->on_fire = ball->seat != NO_SEAT && caveman_player_is_on_fire(&state->cavemen[ball->seat]);
}

void caveman_hash(Hash *hash, const Game *game)
{
    const CavemanState *state = caveman_state(game);
    HASH_NUMBERS(hash, state->terrain, state->holder, state->flight, state->ball_ticks, state->thrower, state->feeder,
                 state->worth, state->chance, state->will_score, state->slammed, state->rebounding, state->owed_to,
                 state->owed_ticks, state->attackers, state->shot_clock_ticks, state->clock_ticks, state->quarter);
    hash_vec3(hash, state->lag);
    ball_hash(hash, &state->ball);
    attempt_hash(hash, &state->attempt);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        caveman_player_hash(hash, &state->cavemen[seat]);
    for (const Prop *prop = state->props; prop < state->props + MAX_PROPS; prop++) {
        HASH_NUMBERS(hash, prop->kind, prop->weapon, prop->seat, prop->ticks_left);
        HASH_VECTORS(hash, prop->position, prop->velocity);
    }
}
