#include "app/network.h"

#include "engine/base/random.h"
#include "engine/platform/clock.h"
#include "engine/platform/files.h"

#include <arpa/inet.h>
#include <poll.h>
#include <signal.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_PROCESSES = 8, MAX_LINKS = 3, MAX_IN_FLIGHT = 1024, LARGEST_CARRIED = 1250, HEADERS = 28 };

/* A link has two ends, an even one that faces its guest and an odd one that faces the host. */
typedef struct {
    struct sockaddr_in peer;
    double bytes;
} End;

typedef struct {
    double due;
    int end;
    size_t size;
    char bytes[LARGEST_CARRIED];
} Datagram;

static pid_t processes[MAX_PROCESSES];
static int process_count, end_count, in_flight, largest;
static struct pollfd sockets[2 * MAX_LINKS];
static End ends[2 * MAX_LINKS];
static Datagram datagrams[MAX_IN_FLIGHT];
static Random luck;

static struct sockaddr_in loopback(int port)
{
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons((uint16_t)port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

static int open_socket(int *port)
{
    struct sockaddr_in address = loopback(0);
    const int descriptor = socket(AF_INET, SOCK_DGRAM, 0);
    assert_int_equal(bind(descriptor, (struct sockaddr *)&address, sizeof address), 0);
    getsockname(descriptor, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    *port = ntohs(address.sin_port);
    return descriptor;
}

int network_must_be_private(void **state)
{
    (void)state;
    return shell("addresses=$(ip -o address) && test -z \"$addresses\" && ip link set lo up").status;
}

int free_port(void)
{
    int port;
    close(open_socket(&port));
    return port;
}

static pid_t start_script(Path script)
{
    const pid_t process = fork();
    for (int descriptor = STDERR_FILENO + 1; process == 0 && descriptor < FD_SETSIZE; descriptor++)
        close(descriptor);
    if (process == 0) _exit(execl("/bin/sh", "sh", "-c", script.text, (char *)NULL));
    assert_in_range(process_count, 0, MAX_PROCESSES - 1);
    return processes[process_count++] = process;
}

pid_t process_start(const char *name, const char *format, ...)
{
    char arguments[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(arguments, sizeof arguments, format, values);
    va_end(values);
    shell(": >%s.out; : >%s.err", name, name);
    return start_script(path_format("exec '%s' %s >%s.out 2>%s.err", HARDWOOD_BINARY, arguments, name, name));
}

pid_t relay_start(int port)
{
    const pid_t relay = start_script(path_format(
        "exec '%s/cmake/relay.sh' --bind 127.0.0.1 --port %d --no-site >relay.out 2>relay.err", HARDWOOD_SOURCE, port));
    for (Run run; !*shell("ss -Hltn sport = :%d", port).out; network_run(0.05))
        if (process_has_ended(relay, "relay", &run)) fail_msg("%s", run.err);
    return relay;
}

bool process_has_ended(pid_t process, const char *name, Run *run)
{
    int status;
    if (waitpid(process, &status, WNOHANG) != process) return false;
    for (int i = 0; i < process_count; i++)
        if (processes[i] == process) processes[i] = processes[--process_count];
    *run = shell("cat %s.out; cat %s.err >&2", name, name);
    run->status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return true;
}

Run process_finish(pid_t process, const char *name)
{
    Run run;
    while (!process_has_ended(process, name, &run))
        network_run(0.05);
    return run;
}

int processes_end(void **state)
{
    (void)state;
    while (process_count > 0) {
        kill(processes[--process_count], SIGKILL);
        waitpid(processes[process_count], NULL, 0);
    }
    while (end_count > 0)
        close(sockets[--end_count].fd);
    in_flight = largest = 0;
    return 0;
}

int bad_link_open(int host_port)
{
    int ports[2];
    luck = random_seeded(1, 0);
    for (int side = 0; side < 2; side++, end_count++) {
        sockets[end_count] = (struct pollfd){open_socket(&ports[side]), .events = POLLIN};
        ends[end_count] = (End){.peer = loopback(host_port)};
    }
    return ports[0];
}

static void take(int end)
{
    Datagram datagram = {.end = end ^ 1};
    const ssize_t size = recvfrom(sockets[end].fd, datagram.bytes, sizeof datagram.bytes, MSG_TRUNC,
                                  (struct sockaddr *)&ends[end].peer, &(socklen_t){sizeof ends[end].peer});
    if (size < 0) return;
    datagram.size = (size_t)size;
    ends[end].bytes += (double)size + HEADERS;
    largest = max_int(largest, (int)size);
    if (size > LARGEST_CARRIED || random_chance(&luck, 0.1)) return;
    for (int copies = 1 + random_chance(&luck, 0.05); copies > 0 && in_flight < MAX_IN_FLIGHT; copies--) {
        datagram.due = clock_seconds() + random_between(&luck, 0.045, 0.105);
        datagrams[in_flight++] = datagram;
    }
}

void network_run(double seconds)
{
    for (const double stop = clock_seconds() + seconds; clock_seconds() < stop;) {
        poll(sockets, (nfds_t)end_count, 1);
        for (int end = 0; end < end_count; end++)
            if (sockets[end].revents & POLLIN) take(end);
        const double now = clock_seconds();
        for (int i = in_flight - 1; i >= 0; i--) {
            const Datagram *datagram = &datagrams[i];
            if (datagram->due > now) continue;
            sendto(sockets[datagram->end].fd, datagram->bytes, datagram->size, 0,
                   (struct sockaddr *)&ends[datagram->end].peer, sizeof(struct sockaddr_in));
            datagrams[i] = datagrams[--in_flight];
        }
    }
}

Traffic network_traffic(void)
{
    Traffic traffic = {0, largest};
    for (int end = 0; end < end_count; end++)
        traffic.most_bytes = max(traffic.most_bytes, ends[end].bytes);
    return traffic;
}
