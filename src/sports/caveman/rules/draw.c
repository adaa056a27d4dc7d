/* Fills a Frame from the match. */
#include "sports/caveman/rules/handling.h"

#include <string.h>

static const double LANE_SHOWN_FROM = 8; /* m from the ring */

/* A dunk is drawn larger than the arc that the rules judge: a crouch, a far higher leap, and a hang on the ring. This
 * is how much higher than their `height` the dunker is seen. */
static double dunk_lift(const CavemanPlayer *caveman)
{
    static const double PLAINEST_LIFT = 1.1, LIFT_PER_DUNK = 0.2, HANGING_HEIGHT = 1; /* m */
    if (caveman->move != MOVE_DUNK) return 0;
    const int slam = caveman_slam_tick(caveman);
    const double share = ramp(caveman->move_ticks, 0, slam),
                 fall = ramp(caveman->move_ticks, slam, caveman->move_length), flight = ramp(share, 0.1, 0.95);
    if (fall > 0)
        return lerp(caveman->height, HANGING_HEIGHT, ease(fall, 0, 0.2)) * (1 - square(ramp(fall, 0.68, 1))) -
               caveman->height;
    return (PLAINEST_LIFT + LIFT_PER_DUNK * (int)caveman->dunk) * 4 * flight * (1 - flight) -
           caveman->height * ease(share, 0.2, 0.05);
}

/* One who jumps at a dunker is lifted with them, so that a block is seen to meet the ball. */
static double player_lift(const CavemanState *state, int seat)
{
    const CavemanPlayer *caveman = &state->cavemen[seat];
    double lift = dunk_lift(caveman);
    for (const CavemanPlayer *other = state->cavemen; other < state->cavemen + MAX_SEATS && caveman->move == MOVE_JUMP;
         other++)
        lift = max(lift, dunk_lift(other) * ramp(caveman->height, 0, 0.6) *
                             ramp(v3_distance(caveman->player.position, other->player.position), 2.5, 1.3));
    return lift;
}

/* The ball eases up to its holder when it is caught, and back down when it is lost. */
static double ball_lift(const CavemanState *state)
{
    const double settled = ramp(state->ball_ticks, 0, TICKS(0.12));
    if (state->holder != NO_SEAT) return player_lift(state, state->holder) * settled;
    return state->slammed ? 0 : max(dunk_lift(&state->cavemen[state->thrower]), 0) * (1 - settled);
}

static void show_move(const CavemanState *state, int seat, Assist assist, PlayerView *view)
{
    const CavemanPlayer *caveman = &state->cavemen[seat];
    const bool has_ball = state->holder == seat;
    const int top = caveman_top_of_jump(caveman);
    view->phase = ramp(caveman->move_ticks, 0, max(caveman->move_length, 1));
    switch (caveman->move) {
    case MOVE_RUN: view->action = has_ball ? ACTION_CARRY : ACTION_READY; break;
    case MOVE_JUMP: view->action = has_ball ? ACTION_WIND_UP : ACTION_REACH; break;
    case MOVE_SHOOT:
        view->action = has_ball ? ACTION_WIND_UP : ACTION_FOLLOW_THROUGH;
        view->phase = has_ball ? lerp(0.5, 1, ramp(caveman->move_ticks, 0, top)) : ramp(view->phase, 0.5, 1);
        view->meter = (Meter){.visible = has_ball,
                              .fill = 1 - fabs((double)caveman->move_ticks / top - 1),
                              .sweet_from = 1 - caveman_perfect_window(assist) * TICKS_PER_SECOND / top};
        if (!has_ball)
            view->focus =
                v3_at_height(v3_add_scaled(view->position, view->facing, 0.45), caveman->height + STANDING_REACH - 0.2);
        break;
    case MOVE_DUNK:
        view->action = has_ball || state->thrower == seat ? ACTION_DUNK : ACTION_REACH;
        view->style = (int)caveman->dunk;
        view->phase = (double)caveman->move_ticks / caveman_slam_tick(caveman);
        if (!has_ball) view->focus = caveman_target_hoop(seat);
        break;
    case MOVE_PASS: view->action = ACTION_PASS; break;
    case MOVE_SWIPE: view->action = ACTION_SWIPE; break;
    case MOVE_ATTACK: {
        const int wind_up = weapon_stats(caveman->weapon)->wind_up;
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
    view->on_fire = caveman_is_on_fire(caveman);
    view->streak = caveman->streak;
    view->tried = caveman->box.tried;
    view->made = caveman->box.made;
    view->player = player_view(&caveman->player);
    view->player.cut = caveman->cut;
    view->player.visible = !caveman->benched;
    view->player.position.y = caveman->height + player_lift(caveman_state(game), seat);
    view->player.focus = frame->balls[0].position;
    show_move(caveman_state(game), seat, match->setup.seats[seat].assist, &view->player);

    /* A winner is the first seat of a team, but a draw is read from the scores, which are by team. */
    const int side = match->winner == NO_SEAT ? team_of(seat) : 2 * team_of(seat);
    if (caveman->move == MOVE_RUN) match_show_result(match, side, &view->player);

    const bool thrown = caveman->weapon == WEAPON_BOULDER && caveman->uses_left == 0;
    caveman_frame(frame)->cavemen[seat] =
        (CavemanSeat){.turbo = caveman->turbo,
                      .sprinting = caveman->sprinting,
                      .immune = caveman->immune_ticks > 0,
                      .weapon = thrown ? caveman_default_weapon(caveman) : caveman->weapon,
                      .box = caveman->box};
}

static void show_lane(const CavemanState *state, CavemanFrame *view)
{
    if (state->holder == NO_SEAT) return;
    const CavemanPlayer *carrier = &state->cavemen[state->holder];
    const double distance = v3_length(caveman_to_hoop(carrier, state->holder));
    if (carrier->move != MOVE_RUN || distance > LANE_SHOWN_FROM) return;
    view->lane_guard = caveman_lane_guard(state, state->holder);
    view->lane = view->lane_guard == NO_SEAT ? LANE_OPEN : LANE_SHUT;
}

/* A challenge that counts no dunks shows no lane, and a dunking drill also marks where one can start. */
static void show_way_to_hoop(const Game *game, Frame *frame)
{
    const CavemanState *state = caveman_state(game);
    const int challenge = game->match.setup.challenge, seat = state->holder;
    if (challenge == CHALLENGE_JUMP_SHOTS || challenge == CHALLENGE_HOT_SPOTS || challenge == CHALLENGE_ALLEY_OOPS)
        return;
    show_lane(state, caveman_frame(frame));
    if ((challenge == CHALLENGE_FAST_BREAK || challenge == CHALLENGE_ON_FIRE) && seat != NO_SEAT &&
        state->cavemen[seat].move == MOVE_RUN)
        ADD_MARKER(frame, .kind = MARKER_STAND, .seat = seat, .position = v3_flat(caveman_target_hoop(seat)),
                   .radius = caveman_dunk_range(&state->cavemen[seat]));
}

void caveman_draw(const Game *game, Frame *frame)
{
    const CavemanState *state = caveman_state(game);
    CavemanFrame *view = caveman_frame(frame);
    *view = (CavemanFrame){.terrain = state->terrain,
                           .rung = setup_rung(&game->match.setup),
                           .quarter = state->quarter,
                           .shot_clock = state->shot_clock_ticks * TICK_SECONDS,
                           .holder = state->holder,
                           .chance = state->chance,
                           .lane_guard = NO_SEAT};
    memcpy(view->props, state->props, sizeof view->props);
    memcpy(view->boards, state->boards, sizeof view->boards);
    show_way_to_hoop(game, frame);
    frame->clock = is_sudden_death(&game->match) ? 0 : state->clock_ticks * TICK_SECONDS;
    frame->target = game->match.setup.goal;

    BallView *ball = &frame->balls[0];
    *ball = ball_view(&state->ball, BASKETBALL_RADIUS);
    ball->visible = challenge_has_ball(game->match.setup.challenge);
    ball->position.y += ball_lift(state);
    ball->carried = state->holder != NO_SEAT;
    ball->seat = ball->carried ? state->holder : state->flight == FLIGHT_LOOSE ? NO_SEAT : state->thrower;
    ball->on_fire = ball->seat != NO_SEAT && caveman_is_on_fire(&state->cavemen[ball->seat]);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        show_seat(game, seat, frame);
}
