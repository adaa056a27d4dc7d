/* What the manual of 0.1.0 told scripts still holds, but for the upgrade steps in docs/changelog.md. */
#include "app/network.h"

#include "app/storage/settings.h"
#include "engine/platform/files.h"

#include <string.h>

#define WINDOW "SDL_VIDEODRIVER=offscreen "
#define BRIEFLY " --headless --seconds 1 --events -"

/* A command, its exit status, and words that its output holds. */
static const struct {
    const char *command;
    int status;
    const char *words;
} EXAMPLES[] = {
    {WINDOW
     "hardwood --seconds 0.1 --size 320x180 --quality low --uncapped --screenshot a.png && head -c 4 a.png | tail -c 3",
     0, "PNG"},
    {"hardwood shootout" BRIEFLY, 0, "\"mode\":\"shootout\",\"game\":\"arcade\""},
    {"hardwood squash" BRIEFLY " --seed 1", 0,
     "\"game\":\"match\",\"seed\":1,\"seats\":[\"human\",\"easy\"],\"rules\":"},
    {"hardwood pong 4 16" BRIEFLY, 0, "\"game\":\"versus\""},
    {"hardwood caveman --seats hard" BRIEFLY, 0, "[\"hard\",\"easy\",\"easy\",\"easy\"]"},
    {"hardwood 2 1" BRIEFLY, 0, "\"mode\":\"squash\",\"game\":\"open\""},
    {"hardwood squash 1 2" BRIEFLY, 0, "\"game\":\"open\""},
    {"hardwood squash --game open" BRIEFLY, 0, "[\"human\",\"human\"]"},
    {"for game in arcade contest horse classic practice; do hardwood shootout --game $game" BRIEFLY " || exit; done", 0,
     "\"practice\""},
    {"for game in versus wall tunnel; do hardwood pong --game $game" BRIEFLY " || exit; done", 0, "\"tunnel\""},
    {"hardwood caveman --game ladder --set caveman.rung=5" BRIEFLY, 0, "\"game\":\"ladder\""},
    {"hardwood pong --seats novice,normal,hard,invincible" BRIEFLY, 0,
     "[\"novice\",\"normal\",\"hard\",\"invincible\"]"},
    {"hardwood squash --headless --events -", 0, "\"finished\":true"},
    {"hardwood pong --headless --seconds 2 --record a.hwr && hardwood replay a.hwr --verify", 0, "verified"},
    {"hardwood replay a.hwr --headless --events -", 0, "\"ticks\":240,\"hash\":\""},
    {"echo '8.2 2.1 0  4.5 5.9 0  0 0 19' | hardwood trace basketball --seconds 2 --sample 0.1", 0, "\"basket\""},
    {"echo '0,1,0,0,0,-30,0,0,0 # a drive' | hardwood trace squash --seconds 1", 0, "\"with\":\"front\""},
    {"hardwood bench --headless", 0, "\"ball_step_ns\":"},
    {"hardwood --version", 0, "(rules "},
    {"hardwood --fullscreen --print-settings --data-dir elsewhere | tr -d ' \t'", 0, "\"fullscreen\":true"},
    {"SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=mix.raw " WINDOW
     "hardwood --seconds 0.5 --size 320x180 && test -s mix.raw && echo written",
     0, "written"},
    {"echo '1 2 3' | hardwood trace squash --seconds 1", 1, "line 1"},
    {"hardwood replay missing.hwr --verify", 1, "missing.hwr"},
    {"hardwood trace squash", 2, "--seconds"},
    {"hardwood shootout --game practice --headless", 2, "--seconds"},
    {"hardwood squash --game open --headless", 2, "--seconds"},
    {"hardwood pong --game wall --set pong.practice=true --headless", 2, "--seconds"},
    {"hardwood pong --set audio.volume=loud", 2, "audio.volume"},
};

/* Each of a sport's events, with its fields and then the names that they may hold. */
static const struct {
    const Sport *sport;
    const char *event, *words;
} EVENTS[] = {
    {&SHOOTOUT_SPORT, "contact", "ball with pos vel_in vel spin seat floor ceiling rim board pole player ball"},
    {&SHOOTOUT_SPORT, "shot", "seat ball pos"},
    {&SHOOTOUT_SPORT, "basket", "seat ball points score"},
    {&SHOOTOUT_SPORT, "letter", "seat letters"},
    {&SQUASH_SPORT, "contact", "with front back left right racket"},
    {&SQUASH_SPORT, "launch", "ball pos vel"},
    {&SQUASH_SPORT, "queued", "ball"},
    {&SQUASH_SPORT, "dead", "ball"},
    {&SQUASH_SPORT, "serve", "seat box"},
    {&SQUASH_SPORT, "point", "seat score reason fault down out not_up stroke hit_player front"},
    {&SQUASH_SPORT, "let", ""},
    {&SQUASH_SPORT, "game", "seat games"},
    {&PONG_SPORT, "contact", "with paddle"},
    {&PONG_SPORT, "serve", "seat"},
    {&PONG_SPORT, "power_up", "seat ball kind"},
    {&PONG_SPORT, "point", "seat score reason against goal"},
    {&CAVEMAN_SPORT, "shot", "seat ball pos chance"},
    {&CAVEMAN_SPORT, "basket", "seat ball points score"},
    {&CAVEMAN_SPORT, "quarter", "quarter"},
    {&CAVEMAN_SPORT, "pass", "seat"},
    {&CAVEMAN_SPORT, "rebound", "seat"},
    {&CAVEMAN_SPORT, "shot_clock", "seat"},
    {&CAVEMAN_SPORT, "steal", "seat against"},
    {&CAVEMAN_SPORT, "block", "seat against"},
    {&CAVEMAN_SPORT, "dunk", "seat kind jam two_hands windmill spin somersault alley_oop"},
    {&CAVEMAN_SPORT, "goaltend", "seat against points score"},
    {&CAVEMAN_SPORT, "pick_up", "seat weapon claws club boulder slingshot"},
    {&CAVEMAN_SPORT, "knock_down", "seat against weapon fists claws club boulder slingshot"},
};

static int tear_down(void **state)
{
    return processes_end(state);
}

static void assert_has_fields(const cJSON *object, const char *fields)
{
    for (Phrase field; fields;) {
        fields = parse_split(fields, ' ', &field);
        if (!cJSON_HasObjectItem(object, field.text)) fail_msg("there is no field %s", field.text);
    }
}

TEST(its_commands_and_options_give_their_output_and_exit_status)
{
    for (int i = 0; i < COUNT_OF(EXAMPLES); i++) {
        const Run run = shell("%s", EXAMPLES[i].command);
        if (run.status != EXAMPLES[i].status || !strstr(run.status ? run.err : run.out, EXAMPLES[i].words))
            fail_msg("%s\nexited %d with: %s%.500s", EXAMPLES[i].command, run.status, run.err, run.out);
    }
}

TEST(a_host_and_a_guest_play_with_its_online_options)
{
    const int port = free_port();
    const pid_t host = process_start(
        "host", "host caveman --seats human,remote --bind 127.0.0.1 --port %d --password word" BRIEFLY, port);
    const pid_t guest =
        process_start("guest", "join 127.0.0.1:%d --seats hard --password word --stats s.json" BRIEFLY, port);
    assert_int_equal(process_finish(guest, "guest").status, 0);
    assert_int_equal(process_finish(host, "host").status, 0);
    cJSON *stats = cJSON_Parse(shell("cmp host.out guest.out && cat s.json").out);
    assert_has_fields(stats,
                      "ticks speed delay_ticks rollbacks ball_corrections median_correction_m worst_correction_m");
    cJSON_Delete(stats);
}

/* Each line of the file is a key, its default, and other values or the ends of their range. */
TEST(its_settings_have_their_defaults_and_take_their_values)
{
    Error error;
    char *table = file_read_text(HARDWOOD_SAVED_FILES "/settings-manual-1.tsv", 1 << 16, &error);
    int count = 0;
    for (char *line = strtok(table, "\n"); line; line = strtok(NULL, "\n"), count++) {
        Phrase key, value;
        SettingId id;
        Settings settings = settings_defaults();
        const char *values = parse_split(line, '\t', &key);
        if (!setting_find(key.text, &id, &error)) fail_msg("%s", error.text);
        parse_split(values, '\t', &value);
        if (strcmp(key.text, "squash.games") != 0) assert_string_equal(settings_text(&settings, id).text, value.text);
        while (values) {
            values = parse_split(values, '\t', &value);
            if (!settings_parse(&settings, id, value.text, false, &error)) fail_msg("%s", error.text);
            assert_string_equal(settings_text(&settings, id).text, value.text);
        }
    }
    assert_int_equal(count, 255);
    free(table);
}

static bool is(const char *name, const char *word)
{
    return name && strcmp(name, word) == 0;
}

static bool field_logs(const Sport *sport, const EventField *field, const char *word)
{
    bool found = is(field->key, word);
    for (int i = 0; field->names && i < field->name_count; i++)
        found |= is(field->names[i], word);
    for (int i = 0; field->key && field->source == FROM_SURFACE && i < MAX_SURFACES; i++)
        found |= is(sport_surface_name(sport, i), word);
    return found;
}

/* An empty word asks only whether there is such an event. */
static bool sport_logs(const Sport *sport, const char *event, const char *word)
{
    bool found = false;
    for (int kind = 0; kind <= UINT8_MAX; kind++) {
        const EventType *type = sport_event_type(sport, (EventKind)kind);
        for (int i = 0; type && is(type->name, event) && i < MAX_EVENT_FIELDS; i++)
            found |= !*word || field_logs(sport, &type->fields[i], word);
    }
    return found;
}

/* Most are looked up in the tables that the log is written from, since no short match has them all. */
TEST(its_events_have_their_fields)
{
    for (int i = 0; i < COUNT_OF(EVENTS); i++)
        for (const char *words = EVENTS[i].words; words;) {
            Phrase word;
            words = parse_split(words, ' ', &word);
            if (!sport_logs(EVENTS[i].sport, EVENTS[i].event, word.text))
                fail_msg("%s's %s has lost '%s'", EVENTS[i].sport->name, EVENTS[i].event, word.text);
        }
    const char *log = shell("hardwood shootout --sample 0.5" BRIEFLY).out;
    assert_has_fields(events_named(log, "start")->child, "t mode game seed seats rules");
    assert_has_fields(events_named(log, "ball")->child, "t ball pos vel spin");
    assert_has_fields(events_named(log, "player")->child, "t seat pos");
    assert_has_fields(events_named(log, "end")->child, "t score winner finished ticks hash");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_commands_and_options_give_their_output_and_exit_status),
        cmocka_unit_test_teardown(a_host_and_a_guest_play_with_its_online_options, tear_down),
        cmocka_unit_test(its_settings_have_their_defaults_and_take_their_values),
        cmocka_unit_test(its_events_have_their_fields),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
