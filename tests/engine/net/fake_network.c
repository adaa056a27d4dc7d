#include "engine/net/fake_network.h"

#include <string.h>

enum { MAX_IN_FLIGHT = 8192, HEADERS = 42 };

static const double FRAME = 1.0 / 60;

typedef struct {
    double due;
    int from, to;
    size_t size; /* 0 for a disconnect */
    uint32_t disconnect_reason;
    uint8_t bytes[LARGEST_MESSAGE];
} Datagram;

Machine machines[FAKE_MACHINES];
double fake_time;

static Conditions conditions;
static Random generator;
static Datagram in_flight[MAX_IN_FLIGHT];
static int in_flight_count;
static double last_due[FAKE_MACHINES][FAKE_MACHINES]; /* of the reliable ones, which keep their order */

static double travel_time(void)
{
    return conditions.latency + random_between(&generator, -conditions.jitter, conditions.jitter);
}

static void carry(Datagram datagram, bool reliably)
{
    datagram.due = fake_time + travel_time();
    while (random_chance(&generator, conditions.loss)) {
        if (!reliably) return;
        datagram.due += 3 * conditions.latency;
    }
    if (reliably)
        datagram.due = last_due[datagram.from][datagram.to] = max(datagram.due, last_due[datagram.from][datagram.to]);
    if (in_flight_count < MAX_IN_FLIGHT) in_flight[in_flight_count++] = datagram;
}

static void send_to_peer(void *context, int machine, const uint8_t *bytes, size_t size, bool reliably)
{
    Machine *sender = context;
    Datagram datagram = {.from = (int)(sender - machines), .to = machine, .size = size};
    memcpy(datagram.bytes, bytes, size);
    sender->bytes_sent[machine] += (double)size + HEADERS;
    carry(datagram, reliably);
    if (!reliably && random_chance(&generator, conditions.duplication)) carry(datagram, false);
}

static void close_peer(void *context, int machine, uint32_t reason)
{
    carry((Datagram){.from = (int)((Machine *)context - machines), .to = machine, .disconnect_reason = reason}, true);
}

static int ping_of_peer(void *context, int machine)
{
    (void)context, (void)machine;
    return (int)(2000 * conditions.latency);
}

static SessionTransport start_machine(int machine)
{
    memset(&machines[machine], 0, sizeof(Machine));
    machines[machine].running = true;
    machines[machine].clock_rate = 1;
    return (SessionTransport){
        .context = &machines[machine], .send = send_to_peer, .close = close_peer, .ping = ping_of_peer};
}

Hello fake_hello(Level level)
{
    return (Hello){
        .protocol = PROTOCOL_VERSION, .rules = RULES_VERSION, .count = 1, .players = {{.level = level, ASSIST_NORMAL}}};
}

void fake_host(Conditions chosen, GameId game, int seat_count, Level level, const char *password)
{
    conditions = chosen;
    generator = random_seeded(game, 5);
    fake_time = in_flight_count = 0;
    memset(last_due, 0, sizeof last_due);
    memset(machines, 0, sizeof machines);

    Lobby lobby = {.game = game, .seat_count = seat_count, .seats = {{.occupant = fake_hello(level).players[0]}}};
    for (int seat = 1; seat < seat_count; seat++)
        lobby.seats[seat] = lobby_vacancy(seat);
    Password secret = {""};
    memcpy(secret.text, password, strlen(password) + 1);
    session_host(&machines[HOST].session, start_machine(HOST), secret, &lobby);
}

void fake_join(int machine, Hello hello)
{
    Session *session = &machines[machine].session;
    session_join(session, start_machine(machine), &hello);
    session_set_time(session, fake_time);
    session_opened(&machines[HOST].session, machine);
    session_opened(session, HOST);
    fake_run(1.5);
}

void fake_start(int last_tick)
{
    const Lobby *lobby = &machines[HOST].session.lobby;
    const TestLineUp line_up = {lobby->game, lobby->seat_count,
                                .ball_count = min_int(game_rules(lobby->game)->max_balls, 3)};
    session_start(&machines[HOST].session, test_match_setup(line_up, 1), last_tick);
}

void fake_play(Conditions chosen, GameId game, int seat_count, Level level, int last_tick)
{
    fake_host(chosen, game, seat_count, level, "");
    for (int machine = 1; machine < seat_count; machine++)
        fake_join(machine, fake_hello(level));
    fake_start(last_tick);
}

/* What is sent to a frozen machine waits for it, as it would in its socket. */
static void deliver(int to)
{
    Session *session = &machines[to].session;
    int kept = 0;
    for (int i = 0; i < in_flight_count; i++) {
        const Datagram *datagram = &in_flight[i];
        if (datagram->to != to || datagram->due > fake_time) {
            if (kept != i) in_flight[kept] = *datagram;
            kept++;
        } else if (datagram->size > 0) {
            session_received(session, datagram->from, datagram->bytes, datagram->size);
        } else {
            session_closed(session, datagram->from, datagram->disconnect_reason);
        }
    }
    in_flight_count = kept;
}

static void play(Machine *machine)
{
    Session *session = &machine->session;
    NetMatch *net_match = &session->net_match;
    machine->owed += FRAME * machine->clock_rate * session_speed(session);
    while (machine->owed >= TICK_SECONDS && session_predict(session, machine->local_inputs))
        machine->owed -= TICK_SECONDS;
    machine->owed = min(machine->owed, 0.05);
    net_match_correct(net_match);
    for (Input inputs[MAX_SEATS]; rollback_confirm(&net_match->rollback, inputs);)
        continue;
    while (net_match->fresh.count > 0)
        machine->shown[net_match->fresh.items[--net_match->fresh.count].kind]++;
}

void fake_run(double seconds)
{
    for (int frame = 0; frame < round(seconds / FRAME); frame++) {
        fake_time += FRAME;
        for (int number = 0; number < FAKE_MACHINES; number++) {
            Machine *machine = &machines[number];
            if (!machine->running || machine->frozen) continue;
            session_set_time(&machine->session, fake_time);
            deliver(number);
            if (machine->session.matches > 0 && !machine->session.ended) play(machine);
            session_send(&machine->session);
        }
    }
}

static bool takes_part(const Machine *machine)
{
    return machine->running && !machine->frozen && !machine->session.ended;
}

double fake_finish(void)
{
    const double start = fake_time;
    const Session *host = &machines[HOST].session;
    for (const Machine *machine = machines; machine < machines + FAKE_MACHINES; machine++) {
        while (takes_part(machine) && !(machine->session.matches > 0 && session_is_settled(&machine->session))) {
            assert_between(fake_time - start, 0, 1200);
            fake_run(FRAME);
        }
        if (takes_part(machine))
            assert_int_equal(rollback_hash(&machine->session.net_match.rollback),
                             rollback_hash(&host->net_match.rollback));
    }
    assert_true(rollback_is_finished(&host->net_match.rollback));
    return fake_time - start;
}

void fake_forge(int from, int to, Message *message)
{
    uint8_t bytes[LARGEST_MESSAGE];
    Wire wire = wire_writing(bytes, sizeof bytes);
    wire_message(&wire, message);
    session_received(&machines[to].session, from, bytes, wire.used);
}
