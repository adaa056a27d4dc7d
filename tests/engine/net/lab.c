#include "engine/net/lab.h"

#include <string.h>

enum { MAX_LETTERS = 8192, HEADERS = 42 };

static const double FRAME = 1.0 / 60;

typedef struct {
    double due;
    int from, to;
    size_t size; /* 0 for a farewell */
    uint32_t disconnect_reason;
    uint8_t bytes[LARGEST_MESSAGE];
} Letter;

Machine machines[LAB_MACHINES];
double lab_time;

static Weather weather;
static Random luck;
static Letter letters[MAX_LETTERS];
static int letter_count;
static double last_due[LAB_MACHINES][LAB_MACHINES]; /* of the reliable ones, which keep their order */

static double travel_time(void)
{
    return weather.latency + random_between(&luck, -weather.jitter, weather.jitter);
}

static void carry(Letter letter, bool reliably)
{
    letter.due = lab_time + travel_time();
    while (random_chance(&luck, weather.loss)) {
        if (!reliably) return;
        letter.due += 3 * weather.latency;
    }
    if (reliably) letter.due = last_due[letter.from][letter.to] = max(letter.due, last_due[letter.from][letter.to]);
    if (letter_count < MAX_LETTERS) letters[letter_count++] = letter;
}

static void post_send(void *context, int machine, const uint8_t *bytes, size_t size, bool reliably)
{
    Machine *sender = context;
    Letter letter = {.from = (int)(sender - machines), machine, size};
    memcpy(letter.bytes, bytes, size);
    sender->bytes_sent[machine] += (double)size + HEADERS;
    carry(letter, reliably);
    if (!reliably && random_chance(&luck, weather.duplication)) carry(letter, false);
}

static void post_close(void *context, int machine, uint32_t disconnect_reason)
{
    carry((Letter){.from = (int)((Machine *)context - machines), machine, .disconnect_reason = disconnect_reason},
          true);
}

static int post_ping(void *context, int machine)
{
    (void)context, (void)machine;
    return (int)(2000 * weather.latency);
}

static SessionTransport switch_on(int machine)
{
    memset(&machines[machine], 0, sizeof(Machine));
    machines[machine].running = true;
    machines[machine].clock_rate = 1;
    return (SessionTransport){&machines[machine], post_send, post_close, post_ping};
}

Hello lab_hello(Level level)
{
    return (Hello){PROTOCOL_VERSION, RULES_VERSION, .count = 1, .players = {{.level = level, ASSIST_NORMAL}}};
}

void lab_host(Weather chosen, GameId game, int seat_count, Level level, const char *password)
{
    weather = chosen;
    luck = random_seeded(game, 5);
    lab_time = letter_count = 0;
    memset(last_due, 0, sizeof last_due);
    memset(machines, 0, sizeof machines);

    Lobby lobby = {game, seat_count, .places = {{.lobby_player = lab_hello(level).players[0]}}};
    for (int seat = 1; seat < seat_count; seat++)
        lobby.places[seat] = lobby_vacancy(seat);
    Password secret = {""};
    memcpy(secret.text, password, strlen(password) + 1);
    session_host(&machines[HOST].session, switch_on(HOST), secret, &lobby);
}

void lab_join(int machine, Hello hello)
{
    Session *session = &machines[machine].session;
    session_join(session, switch_on(machine), &hello);
    session_set_time(session, lab_time);
    session_opened(&machines[HOST].session, machine);
    session_opened(session, HOST);
    lab_run(1.5);
}

void lab_start(int last_tick)
{
    const Lobby *lobby = &machines[HOST].session.lobby;
    const TestLineUp line_up = {lobby->game, lobby->seat_count,
                                .ball_count = min_int(game_rules(lobby->game)->max_balls, 3)};
    session_start(&machines[HOST].session, test_match_setup(line_up, 1), last_tick);
}

void lab_play(Weather chosen, GameId game, int seat_count, Level level, int last_tick)
{
    lab_host(chosen, game, seat_count, level, "");
    for (int machine = 1; machine < seat_count; machine++)
        lab_join(machine, lab_hello(level));
    lab_start(last_tick);
}

/* What is sent to a frozen machine waits for it, as it would in its socket. */
static void deliver(int to)
{
    Session *session = &machines[to].session;
    int kept = 0;
    for (int i = 0; i < letter_count; i++) {
        const Letter *letter = &letters[i];
        if (letter->to != to || letter->due > lab_time) {
            if (kept != i) letters[kept] = *letter;
            kept++;
        } else if (letter->size > 0) {
            session_received(session, letter->from, letter->bytes, letter->size);
        } else {
            session_closed(session, letter->from, letter->disconnect_reason);
        }
    }
    letter_count = kept;
}

static void play(Machine *machine)
{
    Session *session = &machine->session;
    NetMatch *net_match = &session->net_match;
    machine->owed += FRAME * machine->clock_rate * session_speed(session);
    while (machine->owed >= TICK_SECONDS && session_predict(session, machine->hands))
        machine->owed -= TICK_SECONDS;
    machine->owed = min(machine->owed, 0.05);
    net_match_correct(net_match);
    for (Input inputs[MAX_SEATS]; rollback_confirm(&net_match->rollback, inputs);)
        continue;
    while (net_match->fresh.count > 0)
        machine->shown[net_match->fresh.items[--net_match->fresh.count].kind]++;
}

void lab_run(double seconds)
{
    for (int frame = 0; frame < round(seconds / FRAME); frame++) {
        lab_time += FRAME;
        for (int number = 0; number < LAB_MACHINES; number++) {
            Machine *machine = &machines[number];
            if (!machine->running || machine->frozen) continue;
            session_set_time(&machine->session, lab_time);
            deliver(number);
            if (machine->session.matches > 0 && !machine->session.ended) play(machine);
            session_speak(&machine->session);
        }
    }
}

static bool takes_part(const Machine *machine)
{
    return machine->running && !machine->frozen && !machine->session.ended;
}

double lab_finish(void)
{
    const double start = lab_time;
    const Session *host = &machines[HOST].session;
    for (const Machine *machine = machines; machine < machines + LAB_MACHINES; machine++) {
        while (takes_part(machine) && !(machine->session.matches > 0 && session_is_settled(&machine->session))) {
            assert_between(lab_time - start, 0, 1200);
            lab_run(FRAME);
        }
        if (takes_part(machine))
            assert_int_equal(rollback_hash(&machine->session.net_match.rollback),
                             rollback_hash(&host->net_match.rollback));
    }
    assert_true(rollback_is_finished(&host->net_match.rollback));
    return lab_time - start;
}

void lab_forge(int from, int to, Message *message)
{
    uint8_t bytes[LARGEST_MESSAGE];
    Wire wire = wire_writing(bytes, sizeof bytes);
    wire_message(&wire, message);
    session_received(&machines[to].session, from, bytes, wire.used);
}
