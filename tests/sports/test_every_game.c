/* What every game promises to the loop, to replays and to the network. */
#include "engine/replay/view_track.h"
#include "support/expect.h"

enum { ROLLBACK_TICKS = 24 };

static TestMatch sim;

/* With as many balls as the game allows. */
static TestLineUp line_up_of(GameId kind)
{
    TestLineUp line_up = sample_line_up(kind);
    line_up.ball_count = game_rules(kind)->max_balls;
    if (kind == GAME_WALL) line_up.levels[0] = LEVEL_INVINCIBLE;
    return line_up;
}

static uint64_t events_hash(const Events *events)
{
    Hash hash = hash_start();
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        const int whole[] = {event->kind,     event->seat,     event->against,  event->ball,
                             event->surface,  event->call,     event->variant,  event->score[0],
                             event->score[1], event->score[2], event->score[3], event->points};
        const Vec3 real[] = {event->position, event->normal, event->velocity_in,
                             event->velocity, event->spin,   {event->time, event->power, 0}};
        for (int i = 0; i < COUNT_OF(whole); i++)
            hash_int(&hash, whole[i]);
        for (int i = 0; i < COUNT_OF(real); i++)
            hash_vec3(&hash, real[i]);
    }
    return hash.value;
}

/* Plays a stretch. Then a copy from before it runs once with wrong inputs, is restored, and must repeat the stretch. */
static void check_rollback(void)
{
    static Game saved, copy;
    static Events events;
    struct {
        Input inputs[MAX_SEATS];
        uint64_t state, events;
    } ticks[ROLLBACK_TICKS];

    saved = sim.game;
    for (int tick = 0; tick < ROLLBACK_TICKS; tick++) {
        test_match_tick(&sim);
        for (int seat = 0; seat < MAX_SEATS; seat++)
            ticks[tick].inputs[seat] = sim.inputs[seat];
        ticks[tick].state = game_hash(&sim.game);
        ticks[tick].events = events_hash(&sim.events);
    }

    copy = saved;
    const Input wrong = input_moving(v3(1, 0, 1), BUTTON_A);
    for (int tick = 0; tick < ROLLBACK_TICKS; tick++)
        game_step(&copy, (const Input[]){wrong, wrong, wrong, wrong}, &events);

    copy = saved;
    for (int tick = 0; tick < ROLLBACK_TICKS; tick++) {
        game_step(&copy, ticks[tick].inputs, &events);
        assert_int_equal(game_hash(&copy), ticks[tick].state);
        assert_int_equal(events_hash(&events), ticks[tick].events);
    }
}

TEST(restoring_a_copy_and_running_24_ticks_again_gives_the_same_hash_and_events)
{
    FOR_EACH_GAME (kind) {
        test_match_start(&sim, line_up_of(kind), 1);
        while (sim.game.match.tick < TICKS(70))
            check_rollback();
    }
}

static uint64_t hash_after(GameId kind, uint64_t seed)
{
    test_match_start(&sim, line_up_of(kind), seed);
    test_match_ticks(&sim, TICKS(10));
    return game_hash(&sim.game);
}

TEST(the_seed_decides_the_match_whatever_was_played_before)
{
    FOR_EACH_GAME (kind) {
        const uint64_t first = hash_after(kind, 1);
        assert_int_not_equal(hash_after(kind, 2), first);
        hash_after(game_at((game_index(kind) + 1) % game_count())->id, 3);
        assert_int_equal(hash_after(kind, 1), first);
    }
}

TEST(events_come_in_time_order_each_within_its_tick)
{
    FOR_EACH_GAME (kind) {
        test_match_start(&sim, line_up_of(kind), 4);
        int count = 0;
        double last = 0;
        for (int tick = 0; tick < TICKS(70); tick++) {
            test_match_tick(&sim);
            for (int i = 0; i < sim.events.count; i++, count++) {
                assert_between(sim.events.items[i].time, max(last, tick * TICK_SECONDS), (tick + 1) * TICK_SECONDS);
                last = sim.events.items[i].time;
            }
        }
        assert_true(count > 40);
    }
}

/* Any byte is a possible input, as a damaged packet or recording could bring. */
static Input any_input(Random *random)
{
    Input input = {.buttons = (uint8_t)random_below(random, 256)};
    for (int axis = 0; axis < 3; axis++)
        input.move[axis] = (int8_t)(random_below(random, 256) - 128);
    for (int axis = 0; axis < 2; axis++) {
        input.turn[axis] = (int8_t)(random_below(random, 256) - 128);
        input.target[axis] = (int16_t)(random_below(random, 1 << 16) + INT16_MIN);
    }
    input.has_target = random_chance(random, 0.2);
    input.command = (uint8_t)random_below(random, random_chance(random, 0.5) ? 256 : CMD_ADD_CREDIT);
    input.value = (int16_t)(random_below(random, 1 << 16) + INT16_MIN);
    if (input.command == CMD_ADD_CREDIT) input.command = CMD_NONE; /* or classic would never end */
    return input;
}

/* The recorder stops the program if a game shows something that its Sport does not declare. */
static void check_recordable(Frame frame)
{
    static int64_t channels[FRAME_CHANNELS];
    Walk walk = {.values = channels};
    if (sim.game.match.tick % 16 == 0) walk_frame(&walk, &frame);
    for (int i = 0; i < sim.events.count; i++) {
        Event event = sim.events.items[i];
        walk.next = 0;
        walk_event(&walk, &event, &frame);
    }
    assert_false(walk.failed);
}

static void check_frame(void)
{
    static Frame frame;
    game_draw(&sim.game, &frame);
    check_recordable(frame);
    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (frame.balls[ball].visible) {
            assert_at(frame.balls[ball].position, V3_ZERO,
                      frame.game == GAME_OPEN                              ? 400
                      : game_rules(frame.game)->court == &BASKETBALL_COURT ? 25
                                                                           : 8.5);
            assert_between(frame.balls[ball].position.y, frame.balls[ball].radius - 1e-3,
                           frame.game == GAME_OPEN ? 400 : HALL_HEIGHT);
        }
    for (int seat = 0; seat < frame.seat_count; seat++)
        if (game_sport(frame.game) == &SQUASH_SPORT) {
            assert_near(frame.seats[seat].player.position.x, 0, squash_frame(&frame)->court.half_x);
            assert_near(frame.seats[seat].player.position.z, 0, SQUASH_HALF_Z);
        }
}

TEST(mashing_every_control_keeps_balls_and_players_in_the_venue_and_ends_the_match)
{
    for (int seed = 0; seed < property_cases(game_count()); seed++) {
        Random random = random_seeded((uint64_t)seed, 9);
        const TestLineUp bots = line_up_of(game_at(seed % game_count())->id);
        test_match_start(&sim, (TestLineUp){bots.game, bots.seat_count, .ball_count = bots.ball_count}, (uint64_t)seed);
        const bool endless = game_rules(bots.game)->ending == ENDS_NEVER;
        while (endless ? sim.game.match.tick < TICKS(120)
                       : sim.game.match.phase != PHASE_OVER || sim.game.match.phase_ticks < TICKS(3)) {
            for (int seat = 0; seat < bots.seat_count; seat++)
                if (random_chance(&random, 0.05)) sim.inputs[seat] = any_input(&random);
            test_match_tick(&sim);
            check_frame();
            assert_between(sim.game.match.tick, 0, TICKS(2400));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(restoring_a_copy_and_running_24_ticks_again_gives_the_same_hash_and_events),
        cmocka_unit_test(the_seed_decides_the_match_whatever_was_played_before),
        cmocka_unit_test(events_come_in_time_order_each_within_its_tick),
        cmocka_unit_test(mashing_every_control_keeps_balls_and_players_in_the_venue_and_ends_the_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
