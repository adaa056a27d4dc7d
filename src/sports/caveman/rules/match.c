/* The course of a match, and what each button does. */
#include "sports/caveman/rules/handling.h"
#include "sports/caveman/rules/weapons.h"

#include <string.h>

static const int BEFORE_TIP_OFF = TICKS(2), BETWEEN_QUARTERS = TICKS(2.4), OVERTIME_TICKS = TICKS(30),
                 WARNING_TICKS = TICKS(5);
static const int PRESS_MEMORY = TICKS(0.18), SWIPE_ARRIVES = TICKS(0.08), SWIPE_TICKS = TICKS(0.5);
static const double TIP_OFF_SPEED = 8.6; /* m/s */

static void begin_quarter(Game *game)
{
    Brawl *brawl = &game->brawl;
    const int jumper = brawl->quarter++ % 2;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const double side = team_of(seat) == 0 ? -1 : 1;
        caver_place(&brawl->cavers[seat], seat % 2 == jumper ? v3(0.75 * side, 0, 0) : v3(4 * side, 0, 3 * side));
    }
    memset(brawl->props, 0, sizeof brawl->props);
    ball_place(&brawl->ball, v3(0, 1.2, 0), V3_ZERO);
    brawl->holder = NO_SEAT;
    handling_spill(brawl, V3_ZERO);
    brawl->attempt = (Attempt){.ticks = 0};
    brawl->attackers = ANY_TEAM;
    brawl->owed_ticks = 0;
    brawl->shot_clock_ticks = SHOT_CLOCK_TICKS;
    brawl->clock_ticks = brawl->quarter > QUARTERS ? OVERTIME_TICKS : TICKS(game->match.setup.caveman.quarter_seconds);
    match_enter(&game->match, PHASE_COUNTDOWN);
}

void brawl_start(Game *game)
{
    const Setup *setup = &game->match.setup;
    const Terrain terrain = setup->caveman.terrain;
    game->brawl.terrain =
        terrain == TERRAIN_COUNT ? (Terrain)random_below(&game->match.random, TERRAIN_COUNT) : terrain;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        game->brawl.cavers[seat].folk = (Folk)setup->seats[seat].look.character;
    begin_quarter(game);
}

static void tip_off(Game *game, Moment moment)
{
    Brawl *brawl = &game->brawl;
    const Vec3 drift = v3_heading(random_between(&game->match.random, 0, 2 * PI));
    brawl->ball.body.velocity = v3_at_height(v3_scale(drift, 0.15), TIP_OFF_SPEED);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        brawl->cavers[seat].empty_handed_ticks = TICKS(0.9); /* nobody may touch it on its way up */
    match_enter(&game->match, PHASE_PLAY);
    match_cue(moment, EVENT_GO, NO_SEAT, V3_ZERO);
    moment_report(moment, (Event){EVENT_QUARTER, .seat = NO_SEAT, .points = brawl->quarter});
}

static void press_with_ball(Game *game, int seat, bool commanded, Moment moment)
{
    Caver *caver = &game->brawl.cavers[seat];
    const bool may_pass = caver->move == MOVE_RUN || caver->move == MOVE_JUMP || caver->move == MOVE_SHOOT;
    if (caver->wanted == BUTTON_B && may_pass) {
        caver->wanted = 0;
        handling_pass(game, seat, moment);
    } else if (caver->wanted == BUTTON_A && caver->move == MOVE_RUN) {
        handling_begin_shot(game, seat);
        caver->commanded = commanded;
    }
}

static void press_without_ball(Brawl *brawl, int seat)
{
    Caver *caver = &brawl->cavers[seat];
    if (caver->move != MOVE_RUN) return;
    if (caver->wanted == BUTTON_A) caver_begin(caver, MOVE_JUMP, JUMP_TICKS);
    if (caver->wanted == BUTTON_C && caver->turbo >= ATTACK_COST) weapons_begin_attack(brawl, seat);
    if (caver->wanted != BUTTON_B) return;
    caver_begin(caver, MOVE_SWIPE, SWIPE_TICKS);
    caver->aim = v3_flat(v3_sub(brawl->ball.body.position, caver->player.position));
}

static void remember_press(Caver *caver, uint8_t pressed)
{
    for (int button = BUTTON_A; button <= BUTTON_C; button <<= 1)
        if (pressed & button) {
            caver->wanted = (uint8_t)button;
            caver->wanted_ticks = PRESS_MEMORY;
        }
    if (caver->wanted && caver->wanted_ticks-- == 0) caver->wanted = 0;
}

/* A human's shoot and pass buttons command a computer team-mate who has the ball. One that is on its way to a player
 * keeps their press for the catch. */
static void act(Game *game, int seat, const Controls controls[], Moment moment)
{
    Brawl *brawl = &game->brawl;
    Caver *caver = &brawl->cavers[seat];
    const SeatSetup *seats = game->match.setup.seats;
    const int mate = mate_of(seat);
    const uint8_t ball_buttons = BUTTON_A | BUTTON_B;
    const bool commands = brawl->holder == mate && seats[seat].human && !seats[mate].human;
    const uint8_t orders =
        brawl->holder == seat && seats[mate].human && !seats[seat].human ? controls[mate].pressed & ball_buttons : 0;
    remember_press(caver, orders ? orders : commands ? controls[seat].pressed & BUTTON_C : controls[seat].pressed);

    const bool expects_ball = brawl->holder == NO_SEAT && brawl->flight == FLIGHT_PASS && brawl->thrower == mate;
    if (brawl->holder == seat)
        press_with_ball(game, seat, !seats[seat].human && !(controls[seat].held & BUTTON_A), moment);
    else if (!expects_ball)
        press_without_ball(brawl, seat);
    if (caver->move == MOVE_SWIPE && caver->move_ticks == SWIPE_ARRIVES) handling_try_steal(game, seat, moment);
    if (brawl->holder != seat) return;

    const bool letting_go = !(controls[seat].held & BUTTON_A);
    if (caver->move == MOVE_SHOOT && letting_go && (controls[seat].held & BUTTON_CANCEL)) caver->move = MOVE_JUMP;
    handling_follow_shot(game, letting_go, moment);
}

/* The stronger of two gives less ground. */
static void jostle(Brawl *brawl)
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        for (int other = 0; other < seat; other++) {
            Caver *first = &brawl->cavers[seat], *second = &brawl->cavers[other];
            if (first->move == MOVE_DUNK || second->move == MOVE_DUNK || first->move == MOVE_DOWN ||
                second->move == MOVE_DOWN)
                continue;
            const Vec3 was = first->player.position;
            const double yielding =
                0.25 + 0.03 * (folk_talents(second->folk)->power - folk_talents(first->folk)->power);
            player_keep_clear(&first->player, second->player.position, 2 * CAVER_RADIUS, yielding);
            player_keep_clear(&second->player, was, 2 * CAVER_RADIUS, 0.5 - yielding);
        }
}

static bool shot_is_under_way(const Brawl *brawl)
{
    return brawl->holder == NO_SEAT ? brawl->flight == FLIGHT_SHOT : brawl->cavers[brawl->holder].move == MOVE_DUNK;
}

static void run_shot_clock(Game *game, Moment moment)
{
    Brawl *brawl = &game->brawl;
    if (brawl->owed_ticks > 0) {
        if (--brawl->owed_ticks == 0) brawl->attackers = ANY_TEAM;
        return;
    }
    if (brawl->attackers == ANY_TEAM) return;
    if (brawl->shot_clock_ticks > 0) brawl->shot_clock_ticks--;
    if (brawl->shot_clock_ticks > 0 || shot_is_under_way(brawl)) return;

    if (brawl->holder != NO_SEAT) handling_spill(brawl, v3(0, 5, 0));
    brawl->owed_to = 1 - brawl->attackers;
    brawl->owed_ticks = OWED_TICKS;
    brawl->shot_clock_ticks = SHOT_CLOCK_TICKS;
    report_play(game, moment, EVENT_SHOT_CLOCK, brawl->thrower, NO_SEAT);
    match_call(&game->match, brawl->thrower, CALL_SHOT_CLOCK, 0, brawl->ball.body.position);
}

/* A shot in the air at the buzzer counts. */
static void run_clock(Game *game, Moment moment)
{
    Brawl *brawl = &game->brawl;
    Match *match = &game->match;
    if (brawl->clock_ticks > 0 && --brawl->clock_ticks <= WARNING_TICKS && brawl->clock_ticks % TICKS_PER_SECOND == 0)
        match_cue(moment, brawl->clock_ticks > 0 ? EVENT_COUNTDOWN : EVENT_BUZZER, NO_SEAT, V3_ZERO);
    if (brawl->clock_ticks > 0 || shot_is_under_way(brawl)) return;

    if (brawl->holder != NO_SEAT) handling_spill(brawl, v3(0, 2, 0));
    memset(brawl->props, 0, sizeof brawl->props);
    const bool goes_on =
        brawl->quarter < QUARTERS || (match->score[0] == match->score[1] && brawl->quarter < QUARTERS + MAX_OVERTIMES);
    if (goes_on)
        match_enter(match, PHASE_BREAK);
    else
        match_finish(match, (const int[]){match->score[0], -1, match->score[1], -1}, moment);
}

void brawl_step(Game *game, const Controls controls[], Moment moment)
{
    Brawl *brawl = &game->brawl;
    Match *match = &game->match;
    if (match->phase == PHASE_BREAK && match->phase_ticks >= BETWEEN_QUARTERS) begin_quarter(game);
    if (match->phase == PHASE_COUNTDOWN) {
        if (match->phase_ticks >= BEFORE_TIP_OFF) tip_off(game, moment);
        return;
    }

    const bool live = match->phase == PHASE_PLAY;
    for (int turn = 0; turn < MAX_SEATS && live; turn++)
        act(game, (turn + match->tick) % MAX_SEATS, controls, moment);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        caver_move(&brawl->cavers[seat], live ? controls[seat] : (Controls){.held = 0}, brawl->terrain,
                   brawl->holder == seat);
    jostle(brawl);
    handling_step_ball(game, moment);
    if (!live) return;
    weapons_step(game, moment_at_end(moment));
    run_shot_clock(game, moment_at_end(moment));
    run_clock(game, moment_at_end(moment));
}
