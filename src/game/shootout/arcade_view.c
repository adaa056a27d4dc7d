/* What the outside sees of shootout `arcade`: its frame and its hash. */
#include "game/game.h"

static const int SHRINK_TICKS = TICKS(0.25);

static BallView draw_ball(const Ball *ball, const Trip *trip)
{
    BallView view = ball_view(ball, BASKETBALL_RADIUS);
    view.visible = trip->stage != TRIP_QUEUED;
    view.carried = trip->stage == TRIP_HELD;
    view.on_fire = trip->on_fire;
    if (trip->stage == TRIP_SPENT)
        view.size = ease(trip->ticks, SPENT_TICKS, SPENT_TICKS - SHRINK_TICKS);
    else
        view.seat = trip->seat;
    return view;
}

static void draw_seat(const Game *game, int seat, Frame *frame)
{
    const Tally *tally = &game->arcade.tallies[seat];
    SeatView *view = &frame->seats[seat];
    view->tried = tally->tried;
    view->made = tally->made;
    view->streak = tally->streak;
    view->on_fire = tally_on_fire(tally);
    view->player = shooter_view(&game->arcade.shooters[seat], game->match.setup.seats[seat].assist);
    match_show_result(&game->match, seat, &view->player);

    for (int i = 0; i < tally->frost_count && frame->phase == PHASE_PLAY; i++)
        frame_add_marker(frame,
                         (Marker){MARKER_FROST, seat, tally->frost[i], FROST_RADIUS, .remaining = 1 - (double)i / FROST_SPOTS});
}

void arcade_draw(const Game *game, Frame *frame)
{
    const Arcade *arcade = &game->arcade;
    frame->ranked = true;
const bool counting_down = frame->phase == PHASE_COUNTDOWN;
    frame->clock =
        (counting_down ? ARCADE_COUNTDOWN_TICKS - game->match.phase_ticks : arcade->clock_ticks_left) * TICK_SECONDS;
    for (int seat = 0; seat < frame->seat_count; seat++)
        draw_seat(game, seat, frame);
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        frame->balls[ball] = draw_ball(&arcade->balls[ball], &arcade->trips[ball]);
        if (frame->phase == PHASE_OVER && frame->balls[ball].carried) frame->balls[ball].visible = false;
    }
    if (frame->phase == PHASE_PLAY)
        frame_add_marker(frame, (Marker){MARKER_BONUS, NO_SEAT, arcade->bonus, BONUS_RADIUS,
                                         .remaining = ramp(arcade->bonus_ticks_left, 0, BONUS_TICKS)});
}

void arcade_hash(Hash *hash, const Game *game)
{
    const Arcade *arcade = &game->arcade;
    for (int seat = 0; seat < game->match.setup.seat_count; seat++) {
        shooter_hash(hash, &arcade->shooters[seat]);
        tally_hash(hash, &arcade->tallies[seat]);
    }
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        const Trip *trip = &arcade->trips[ball];
        ball_hash(hash, &arcade->balls[ball]);
        hash_int(hash, trip->stage);
        hash_int(hash, trip->ticks);
        hash_int(hash, trip->seat);
        hash_int(hash, trip->worth);
        hash_int(hash, trip->from_bonus);
        hash_int(hash, trip->passage);
        hash_vec3(hash, trip->spot);
    }
    launcher_hash(hash, &arcade->launcher);
    hash_vec3(hash, arcade->bonus);
    hash_int(hash, arcade->bonus_ticks_left);
    hash_int(hash, arcade->clock_ticks_left);
}
