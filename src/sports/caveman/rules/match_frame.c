/* What the outside sees of caveman basketball: its frame and its hash. */
#include "engine/match/game.h"
#include "sports/caveman/rules/weapons.h"

#include <string.h>

static void show_move(const Brawl *brawl, int seat, Assist assist, PlayerView *view)
{
    const Caver *caver = &brawl->cavers[seat];
    const bool has_ball = brawl->holder == seat;
    view->phase = ramp(caver->move_ticks, 0, greater(caver->move_length, 1));
    switch (caver->move) {
    case MOVE_RUN: view->action = has_ball ? ACTION_CARRY : ACTION_READY; break;
    case MOVE_JUMP: view->action = has_ball ? ACTION_WIND_UP : ACTION_REACH; break;
    case MOVE_SHOOT:
        view->action = has_ball ? ACTION_WIND_UP : ACTION_FOLLOW_THROUGH;
        view->phase = has_ball ? lerp(0.5, 1, ramp(caver->move_ticks, 0, TOP_OF_JUMP)) : ramp(view->phase, 0.5, 1);
        view->meter = (Meter){has_ball, 1 - fabs((double)caver->move_ticks / TOP_OF_JUMP - 1),
                              1 - caver_sweet_seconds(assist) * TICKS_PER_SECOND / TOP_OF_JUMP};
        if (!has_ball)
            view->focus =
                v3_at_height(v3_add_scaled(view->position, view->facing, 0.45), caver->height + STANDING_REACH - 0.2);
        break;
    case MOVE_DUNK:
        view->action = has_ball || brawl->thrower == seat ? ACTION_DUNK : ACTION_REACH;
        view->style = (int)caver->dunk;
        view->phase = (double)caver->move_ticks / caver_slam_tick(caver);
        if (!has_ball) view->focus = caver_target(seat);
        break;
    case MOVE_PASS: view->action = ACTION_PASS; break;
    case MOVE_SWIPE: view->action = ACTION_SWIPE; break;
    case MOVE_ATTACK: {
        const int wind_up = weapon_armament(caver->weapon)->wind_up;
        view->action = ACTION_ATTACK;
        view->style = (int)caver->weapon;
        view->phase = ramp(caver->move_ticks, 0, wind_up) + ramp(caver->move_ticks, wind_up, caver->move_length);
        break;
    }
    case MOVE_DOWN: view->action = ACTION_DOWN; break;
    }
}

static void show_seat(const Game *game, int seat, Frame *frame)
{
    const Match *match = &game->match;
    const Caver *caver = &game->brawl.cavers[seat];
    SeatView *view = &frame->seats[seat];
    view->look.kit = team_of(seat);
    view->score = match->score[team_of(seat)];
    view->on_fire = caver_is_on_fire(caver);
    view->streak = caver->streak;
    view->tried = caver->box.tried;
    view->made = caver->box.made;
    view->player = player_view(&caver->player);
    view->player.cut = caver->cut;
    view->player.position.y = caver->height;
    view->player.focus = game->brawl.ball.body.position;
    show_move(&game->brawl, seat, match->setup.seats[seat].assist, &view->player);
    if (caver->move == MOVE_RUN) match_show_result(match, seat & ~1, &view->player);

    const bool thrown = caver->weapon == WEAPON_BOULDER && caver->uses_left == 0;
    frame->caveman.cavers[seat] = (CaverView){caver->turbo, caver->sprinting, caver->immune_ticks > 0,
                                              thrown ? caver_own_weapon(caver) : caver->weapon, caver->box};
}

void brawl_draw(const Game *game, Frame *frame)
{
    const Brawl *brawl = &game->brawl;
    CavemanView *view = &frame->caveman;
    *view = (CavemanView){brawl->terrain, game->match.setup.caveman.rung,
                          brawl->quarter, brawl->shot_clock_ticks * TICK_SECONDS,
                          brawl->holder,  .chance = brawl->chance};
    memcpy(view->props, brawl->props, sizeof view->props);
    frame->clock = brawl->clock_ticks * TICK_SECONDS;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        show_seat(game, seat, frame);

    BallView *ball = &frame->balls[0];
    *ball = ball_view(&brawl->ball, BASKETBALL_RADIUS);
    ball->carried = brawl->holder != NO_SEAT;
    ball->seat = ball->carried ? brawl->holder : brawl->flight == FLIGHT_LOOSE ? NO_SEAT : brawl->thrower;
    ball->on_fire = ball->seat != NO_SEAT && caver_is_on_fire(&brawl->cavers[ball->seat]);
}

void brawl_hash(Hash *hash, const Game *game)
{
    const Brawl *brawl = &game->brawl;
    HASH_NUMBERS(hash, brawl->terrain, brawl->holder, brawl->flight, brawl->ball_ticks, brawl->thrower, brawl->feeder,
                 brawl->worth, brawl->chance, brawl->will_score, brawl->slammed, brawl->rebounding, brawl->owed_to,
                 brawl->owed_ticks, brawl->attackers, brawl->shot_clock_ticks, brawl->clock_ticks, brawl->quarter);
    hash_vec3(hash, brawl->lag);
    ball_hash(hash, &brawl->ball);
    attempt_hash(hash, &brawl->attempt);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        caver_hash(hash, &brawl->cavers[seat]);
    for (const Prop *prop = brawl->props; prop < brawl->props + MAX_PROPS; prop++) {
        HASH_NUMBERS(hash, prop->kind, prop->weapon, prop->seat, prop->ticks_left);
        HASH_VECTORS(hash, prop->position, prop->velocity);
    }
}
