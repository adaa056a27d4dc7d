#include "engine/net/fake_network.h"

#include <string.h>

enum { MAX_IN_FLIGHT = 8192, HEADERS = 28 };

static const double FRAME = 1.0 / 60;

typedef struct {
    double due;
    NetAddress from;
    int to;
    Datagram datagram;
} InFlight;

Machine machines[FAKE_MACHINES];
double fake_time;
void (*fake_listener)(int from, int to, const uint8_t *bytes, size_t size);

static Conditions conditions;
static Random generator;
static InFlight in_flight[MAX_IN_FLIGHT];
static int in_flight_count;

static void send_datagram(void *context, const NetAddress *address, const uint8_t *bytes, size_t size)
{
    Machine *sender = context;
    InFlight sent = {.from = sender->address, .datagram.size = size};
    while (sent.to < FAKE_MACHINES && !net_address_equal(&machines[sent.to].address, address))
        sent.to++;
    if (fake_listener) fake_listener((int)(sender - machines), sent.to, bytes, size);
    if (sent.to == FAKE_MACHINES || sender->is_cut_off || machines[sent.to].is_cut_off) return;
    memcpy(sent.datagram.bytes, bytes, size);
    sender->bytes_sent[sent.to] += (double)size + HEADERS;
    for (int copies = 1 + random_chance(&generator, conditions.duplication); copies > 0; copies--) {
        sent.due = fake_time + conditions.latency + random_between(&generator, -conditions.jitter, conditions.jitter);
        if (!random_chance(&generator, conditions.loss) && in_flight_count < MAX_IN_FLIGHT)
            in_flight[in_flight_count++] = sent;
    }
}

static Machine *start_machine(int number)
{
    Machine *machine = &machines[number];
    session_free(&machine->session);
    memset(machine, 0, sizeof *machine);
    machine->running = true;
    machine->clock_rate = 1;
    machine->address = (NetAddress){NET_IPV4, {10, 0, 0, (uint8_t)(1 + number)}, .port = 1};
    machine->endpoint.session = &machine->session;
    machine->endpoint.send = send_datagram;
    machine->endpoint.context = machine;
    return machine;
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
    fake_time = 1;
    in_flight_count = 0;
    fake_listener = NULL;
    for (int machine = 0; machine < FAKE_MACHINES; machine++)
        start_machine(machine)->running = machine == HOST;

    Lobby lobby = {.game = game, .seat_count = seat_count, .seats = {{.occupant = fake_hello(level).players[0]}}};
    for (int seat = 1; seat < seat_count; seat++)
        lobby.seats[seat] = lobby_vacancy(seat);
    Password secret = {""};
    memcpy(secret.text, password, strlen(password) + 1);
    acceptor_start(&machines[HOST].endpoint.acceptor, &secret);
    session_host(&machines[HOST].session, endpoint_callbacks(&machines[HOST].endpoint), &lobby);
}

void fake_call(int number, Hello hello, Credentials credentials)
{
    Machine *machine = start_machine(number);
    const NoiseKey key = {{[1] = credentials.key ? credentials.key : (uint8_t)number}};
    if (credentials.address.family != NET_NONE) machine->address = credentials.address;
    machine->endpoint.caller =
        (Caller){.identity = noise_key_pair(key), .password = credentials.password, .has_code = credentials.secret};
    if (credentials.secret) machine->endpoint.caller.secret = *credentials.secret;
    endpoint_add_way(&machine->endpoint, machines[HOST].address);
    session_join(&machine->session, endpoint_callbacks(&machine->endpoint), &hello);
}

void fake_join_as(int machine, Hello hello, Credentials credentials)
{
    fake_call(machine, hello, credentials);
    while (!machines[machine].session.seated && !machines[machine].session.ended)
        fake_run(FRAME);
    fake_run(1);
}

void fake_join(int machine, Hello hello)
{
    fake_join_as(machine, hello, (Credentials){.key = 0});
}

void fake_start(int last_tick)
{
    const Lobby *lobby = &machines[HOST].session.lobby;
    const TestLineUp line_up = {lobby->game, lobby->seat_count,
                                .ball_count = min_int(game_rules(lobby->game)->max_balls, 3)};
    session_start(&machines[HOST].session, test_match_setup(line_up, 1), last_tick, START_WITH_ALL);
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
    int kept = 0;
    for (int i = 0; i < in_flight_count; i++) {
        const InFlight *sent = &in_flight[i];
        if (sent->to == to && sent->due <= fake_time)
            endpoint_receive(&machines[to].endpoint, &sent->from, sent->datagram.bytes, sent->datagram.size);
        else if (kept++ != i)
            in_flight[kept - 1] = *sent;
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
    for (Input inputs[MAX_SEATS]; session_confirm(session, inputs);)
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
            endpoint_update(&machine->endpoint);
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
    message->serial = INT32_MAX;
    wire_message(&wire, message);
    session_received(&machines[to].session, machines[from].session.machine, bytes, wire.used);
}
