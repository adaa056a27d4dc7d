/* Recording, playing back, and files that are not as they were written. */
#include "engine/replay/recorder.h"
#include "engine/replay/verify.h"
#include "support/test.h"
#include "support/test_match.h"

#include <string.h>

static const char PATH[] = "match.hwr";

static TestMatch sim;
static Error error;
static uint8_t bytes[1 << 20];
static size_t size;

static void start(GameId game)
{
    const Rules *rules = game_rules(game);
    test_match_start(
        &sim,
        (TestLineUp){
            game, rules->max_seats, {LEVEL_HARD, LEVEL_NORMAL, LEVEL_HARD, LEVEL_EASY}, .ball_count = rules->max_balls},
        3);
}

/* Leaves the file's contents in `bytes`. */
static void record_under(int rules_version, GameId game, int ticks)
{
    Frame frame;
    start(game);
    game_draw(&sim.game, &frame);
    MatchInfo match_info = match_info_of(&sim.game.match.setup);
    match_info.rules_version = rules_version;
    Recorder *recorder = recorder_open(fopen(PATH, "wb"), PATH, &match_info, &sim.game, &frame);
    while (sim.game.match.tick < ticks) {
        test_match_tick(&sim);
        game_draw(&sim.game, &frame);
        recorder_tick(recorder, sim.inputs, &sim.game, &frame, &sim.events);
    }
    assert_true(recorder_close(recorder, &sim.game, &frame, &error));
    FILE *file = fopen(PATH, "rb");
    size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
}

static void record(GameId game, int ticks)
{
    record_under(RULES_VERSION, game, ticks);
}

static Replay *open_bytes(size_t count)
{
    return replay_open(fmemopen(bytes, count, "rb"), PATH, &error);
}

static bool plays_through(Replay *replay)
{
    bool sound = replay;
    while (sound && replay->tick < replay->length)
        sound = replay_step(replay, &error);
    return sound;
}

static bool verifies(Replay *replay)
{
    int ticks;
    uint64_t hash;
    return replay_verify(replay, &ticks, &hash, &error);
}

static void assert_refused(size_t count, const char *words)
{
    Replay *replay = open_bytes(count);
    assert_false(plays_through(replay));
    replay_close(replay);
    if (!strstr(error.text, words)) fail_msg("wanted \"%s\" in: %s", words, error.text);
}

static void compare_frames(const Frame *seen, const Frame *real)
{
    assert_true(seen->phase == real->phase && seen->turn == real->turn && seen->winner == real->winner &&
                seen->target == real->target && seen->marker_count == real->marker_count);
    if (game_sport(real->game) == &CAVEMAN_SPORT)
        assert_int_equal(caveman_frame(seen)->holder, caveman_frame(real)->holder);
    if (game_sport(real->game) == &SHOOTOUT_SPORT) {
        const ShootoutFrame *a = shootout_frame(seen), *b = shootout_frame(real);
        assert_int_equal(a->money_rack, b->money_rack);
        assert_memory_equal(a->credits, b->credits, sizeof a->credits);
        assert_memory_equal(a->letters, b->letters, sizeof a->letters);
    }
    for (int ball = 0; ball < MAX_BALLS; ball++) {
        assert_int_equal(seen->balls[ball].visible, real->balls[ball].visible);
        assert_near(v3_distance(seen->balls[ball].position, real->balls[ball].position), 0, 0.001);
    }
    for (int seat = 0; seat < real->seat_count; seat++) {
        const SeatView *a = &seen->seats[seat], *b = &real->seats[seat];
        assert_near(v3_distance(seat_position(a), seat_position(b)), 0, 0.001);
        assert_true(a->score == b->score && a->player.action == b->player.action &&
                    a->player.style == b->player.style && a->call.kind == b->call.kind &&
                    a->call.points == b->call.points);
        assert_near(a->player.phase, b->player.phase, 0.003);
        assert_near(a->player.meter.fill, b->player.meter.fill, 0.001);
    }
}

static void compare_events(const Events *seen, const Events *real)
{
    assert_int_equal(seen->count, real->count);
    for (int i = 0; i < real->count; i++) {
        const Event *a = &seen->items[i], *b = &real->items[i];
        assert_true(a->kind == b->kind && a->seat == b->seat && a->ball == b->ball && a->against == b->against &&
                    a->points == b->points && a->call == b->call && a->score[1] == b->score[1]);
        assert_near(a->time, b->time, 1e-6);
        assert_near(v3_distance(a->position, b->position) + v3_distance(a->velocity, b->velocity), 0, 2e-6);
    }
}

TEST(every_game_plays_back_as_it_was_and_verifies)
{
    FOR_EACH_GAME (game) {
        record(game, TICKS(25) + 1);
        Replay *replay = open_bytes(size);
        assert_true(verifies(replay) && replay_rewind(replay, 0, &error));
        assert_int_equal(replay->length, TICKS(25) + 1);
        for (start(game); replay->tick < replay->length;) {
            Frame real;
            test_match_tick(&sim);
            game_draw(&sim.game, &real);
            assert_true(replay_step(replay, &error));
            compare_events(&replay->events, &sim.events);
            if (replay->tick % TICKS_A_FRAME == 0) compare_frames(&replay->frame, &real);
        }
        replay_close(replay);
    }
}

/* A straight line between two frames would cut the corner by up to half a metre. */
TEST(between_frames_a_squash_ball_travels_by_way_of_the_walls)
{
    record(GAME_SQUASH_MATCH, TICKS(40));
    Replay *replay = open_bytes(size);
    int compared = 0;
    for (start(GAME_SQUASH_MATCH); replay->tick < replay->length;) {
        Frame real;
        test_match_tick(&sim);
        game_draw(&sim.game, &real);
        assert_true(replay_step(replay, &error));
        if (replay->from.phase != PHASE_PLAY || replay->from.balls[0].cut != replay->to.balls[0].cut) continue;
        assert_near(v3_distance(replay->frame.balls[0].position, real.balls[0].position), 0, 0.02);
        compared++;
    }
    assert_true(compared > TICKS(20));
    replay_close(replay);
}

TEST(two_on_two_takes_under_400_kilobytes_a_minute)
{
    record(GAME_CAVEMAN, TICKS(60));
    assert_in_range(size, 1, 400000);
}

TEST(a_seek_gives_what_playing_up_to_there_gives)
{
    record(GAME_VERSUS, TICKS(8));
    Replay *straight = open_bytes(size), *seeking = open_bytes(size);
    while (straight->tick < straight->length) {
        assert_true(replay_step(straight, &error));
        if (straight->tick % 30 != 0) continue;
        assert_true(replay_rewind(seeking, straight->tick, &error));
        assert_in_range(straight->tick - seeking->tick, 0, TICKS_A_BLOCK);
        while (seeking->tick < straight->tick)
            assert_true(replay_step(seeking, &error));
        compare_frames(&seeking->frame, &straight->frame);
    }
    replay_close(straight);
    replay_close(seeking);
}

TEST(a_file_cut_anywhere_or_ending_in_zeros_plays_up_to_the_cut)
{
    record(GAME_TUNNEL, TICKS(6));
    int longest = TICKS(6), cuts = 0;
    for (size_t cut = size - 30; cut > size / 3; cut -= 97, cuts++) {
        memset(bytes + cut, 0, size - cut);
        Replay *replay = open_bytes(cuts % 2 ? size : cut);
        assert_true(plays_through(replay) && !replay->whole && verifies(replay));
        assert_in_range(replay->length, longest - TICKS_A_BLOCK, longest);
        longest = replay->length;
        replay_close(replay);
    }
    assert_in_range(longest, TICKS(1), TICKS(3));
    assert_refused(100, "cut short before its first frame");
}

TEST(a_changed_bit_anywhere_is_found)
{
    record(GAME_TUNNEL, TICKS(3));
    for (size_t place = 0; place < size; place += 1 + place / 100) {
        bytes[place] ^= (uint8_t)(1 << place % 8);
        assert_refused(size, place < SIGNATURE_SIZE ? "is not a Hardwood replay" : "is damaged");
        bytes[place] ^= (uint8_t)(1 << place % 8);
    }
    memset(bytes + SIGNATURE_SIZE + 4, 0xff, 4);
    assert_refused(size, "over the limit");
}

static size_t size_of_chunk(size_t place)
{
    Wire wire = wire_reading(bytes + place + 4, 4);
    return (size_t)wire_fixed(&wire, 0, 4);
}

static size_t place_of(Tag tag)
{
    size_t place = SIGNATURE_SIZE;
    for (Wire wire; wire = wire_reading(bytes + place, 4), wire_fixed(&wire, 0, 4) != tag;)
        place += CHUNK_HEADER_SIZE + size_of_chunk(place);
    return place;
}

/* Changes one byte of the first such chunk, and its checksums to match. */
static void tamper(Tag tag, size_t offset, uint8_t value)
{
    uint8_t *chunk = bytes + place_of(tag);
    chunk[CHUNK_HEADER_SIZE + offset] = value;
    chunk_make_header(chunk, tag, chunk + CHUNK_HEADER_SIZE, size_of_chunk(place_of(tag)));
}

TEST(an_unknown_chunk_or_channel_is_passed_over)
{
    record(GAME_WALL, TICKS(2));
    uint8_t *chunk = bytes + place_of(TAG_INPUTS);
    memmove(chunk + CHUNK_HEADER_SIZE + 5, chunk, size - place_of(TAG_INPUTS));
    chunk_make_header(chunk, 'N' | 'E' << 8 | 'W' << 16, chunk + CHUNK_HEADER_SIZE, 5);
    Replay *replay = open_bytes(size + CHUNK_HEADER_SIZE + 5);
    assert_true(plays_through(replay) && replay->whole && verifies(replay));
    replay_close(replay);

    int64_t later[40] = {[1] = -7, [39] = 9}, zeros[40] = {0}, known[2];
    Wire wire = wire_writing(bytes, sizeof bytes);
    wire_channels(&wire, later, zeros, COUNT_OF(later));
    wire = wire_reading(bytes, wire.used);
    wire_channels(&wire, known, zeros, COUNT_OF(known));
    assert_true(!wire.failed && !wire_has_more(&wire) && known[1] == -7);
}

TEST(a_newer_format_is_refused_as_such)
{
    record(GAME_WALL, 1);
    tamper(TAG_HEAD, 0, REPLAY_FORMAT + 1);
    assert_refused(size, "newer Hardwood");
}

TEST(a_replay_from_other_rules_plays_and_says_why_it_cannot_be_verified)
{
    record_under(RULES_VERSION + 1, GAME_CAVEMAN, TICKS(2));
    tamper(TAG_SETUP, 0, 0xff);
    Replay *replay = open_bytes(size);
    assert_true(plays_through(replay));
    assert_false(verifies(replay));
    assert_non_null(strstr(error.text, "can be watched but not verified"));
    replay_close(replay);
}

TEST(another_seed_in_the_input_track_does_not_verify)
{
    record(GAME_TUNNEL, TICKS(3));
    tamper(TAG_SETUP, sizeof "pong tunnel", 4);
    Replay *replay = open_bytes(size);
    assert_false(verifies(replay));
    assert_non_null(strstr(error.text, "by 1.00 s its inputs give a different match"));
    replay_close(replay);
}

TEST(a_replay_with_the_older_setup_chunk_plays_and_says_why_it_cannot_be_verified)
{
    record(GAME_TUNNEL, TICKS(2));
    const size_t place = place_of(TAG_SETUP);
    chunk_make_header(bytes + place, 'S' | 'E' << 8 | 'T' << 16 | 'U' << 24, bytes + place + CHUNK_HEADER_SIZE,
                      size_of_chunk(place));
    Replay *replay = open_bytes(size);
    assert_true(plays_through(replay));
    assert_false(verifies(replay));
    assert_non_null(strstr(error.text, "can be watched but not verified"));
    replay_close(replay);
}

/* The highest number that another sport uses and this one does not. */
static int foreign_kind(KindSet theirs, KindSet ours)
{
    int kind = 63;
    for (; !kinds_have(theirs & ~ours, kind); kind--)
        assert_true(kind > 0);
    return kind;
}

/* A view indexes its tables by these numbers. */
TEST(a_call_action_or_marker_of_another_sport_is_refused)
{
    static int64_t channels[FRAME_CHANNELS];
    for (int fault = 0; fault < 5; fault++) {
        Frame frame;
        start(GAME_SQUASH_MATCH);
        game_draw(&sim.game, &frame);
        if (fault == 1) frame.seats[0].call.kind = foreign_kind(CAVEMAN_SPORT.calls, SQUASH_SPORT.calls);
        if (fault == 2) frame.seats[1].player.action = foreign_kind(CAVEMAN_SPORT.actions, SQUASH_SPORT.actions);
        if (fault == 3)
            frame_add_marker(&frame, (Marker){.kind = foreign_kind(SHOOTOUT_SPORT.markers, SQUASH_SPORT.markers)});
        if (fault == 4) squash_frame(&frame)->call = MAX_CALL_KINDS - 1;
        walk_frame(&(Walk){.values = channels}, &frame);
        Walk loading = {.values = channels, .loading = true};
        walk_frame(&loading, &frame);
        assert_int_equal(loading.failed, fault > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_plays_back_as_it_was_and_verifies),
        cmocka_unit_test(between_frames_a_squash_ball_travels_by_way_of_the_walls),
        cmocka_unit_test(two_on_two_takes_under_400_kilobytes_a_minute),
        cmocka_unit_test(a_seek_gives_what_playing_up_to_there_gives),
        cmocka_unit_test(a_file_cut_anywhere_or_ending_in_zeros_plays_up_to_the_cut),
        cmocka_unit_test(a_changed_bit_anywhere_is_found),
        cmocka_unit_test(an_unknown_chunk_or_channel_is_passed_over),
        cmocka_unit_test(a_newer_format_is_refused_as_such),
        cmocka_unit_test(a_replay_with_the_older_setup_chunk_plays_and_says_why_it_cannot_be_verified),
        cmocka_unit_test(a_call_action_or_marker_of_another_sport_is_refused),
        cmocka_unit_test(a_replay_from_other_rules_plays_and_says_why_it_cannot_be_verified),
        cmocka_unit_test(another_seed_in_the_input_track_does_not_verify),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
