/* Real copies of the program, and a bad network between them, all on loopback. */
#pragma once

#include "app/shell.h"

#include <sys/types.h>

/* A cmocka group set-up, which fails unless this process has a network to itself, as CTest gives those that need one.
 */
int network_must_be_private(void **state);

/* A UDP port that nothing is using. */
int free_port(void);

/* Starts the program. Its standard output and error go to NAME.out and NAME.err. */
PRINTF_LIKE(2) pid_t process_start(const char *name, const char *format, ...);

/* Whether it has exited. Its status and output then last until the next shell run. */
bool process_has_ended(pid_t process, const char *name, Run *run);

/* Runs the bad links, if there are any, until the process exits. */
Run process_finish(pid_t process, const char *name);

/* A cmocka tear-down, which ends any that are left and closes the links. */
int processes_end(void **state);

/* Opens a way to a host's port, and returns the port for one guest to call. Each datagram takes 75 ms give or take 30,
 * so many are overtaken. One in ten is lost and one in twenty doubled, and none over 1,250 bytes gets through. */
int bad_link_open(int host_port);

/* Starts cmake/relay.sh on loopback, and waits until it listens on this port. */
pid_t relay_start(int port);

void network_run(double seconds);

typedef struct {
    double most_bytes; /* in either direction of any link, counting IP and UDP headers */
    int largest_datagram;
} Traffic;

Traffic network_traffic(void);
