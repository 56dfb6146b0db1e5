/*
 * The least that a server can do for a crowd. Once a tick it polls, reads each socket that has something, and writes one
 * message to every socket. It has no game and parses nothing. It answers on standard input as TerraceHost does.
 *
 * Its arguments are the number of players and the size of a message. A message starts with two 32-bit numbers in network
 * order, by which a client checks it: how many messages that client was sent before, and how many of its bytes were read.
 */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <errno.h>
#include <netinet/tcp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

enum { MAX_MESSAGE_BYTES = 4096, MAX_LAP_TICKS = 1 << 16 };

/* What an event is about, if it is not the index of a player. */
enum { LISTENER = -1, QUESTIONS = -2 };

static const int64_t SECOND_NANOS = 1000000000;
static const int64_t TICK_NANOS = 50000000;
static const int64_t MAX_BACKLOG_NANOS = 250000000;

struct player {
    int socket;
    uint32_t messages_sent;
    uint32_t bytes_read;
};

struct server {
    int poller;
    int listener;
    int message_bytes;
    int max_players;
    int player_count;
    struct player *players;
    struct epoll_event *events;
    int64_t lap_cpu_nanos;
    int lap_ticks;
    int64_t tick_nanos[MAX_LAP_TICKS];
};

static void require(int holds, const char *what) {
    if (!holds) {
        perror(what);
        exit(1);
    }
}

static int64_t nanos_of(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * SECOND_NANOS + now.tv_nsec;
}

static void watch(struct server *server, int descriptor, int about) {
    struct epoll_event event = {.events = EPOLLIN, .data.fd = about};
    require(epoll_ctl(server->poller, EPOLL_CTL_ADD, descriptor, &event) == 0, "floor: epoll_ctl");
}

/* Returns the port. Accepted sockets inherit TCP_NODELAY. */
static int listen_on_loopback(struct server *server) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int on = 1;
    server->listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
    require(setsockopt(server->listener, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) == 0
                && bind(server->listener, (struct sockaddr *) &address, size) == 0
                && listen(server->listener, SOMAXCONN) == 0
                && getsockname(server->listener, (struct sockaddr *) &address, &size) == 0,
            "floor: listen");
    watch(server, server->listener, LISTENER);
    return ntohs(address.sin_port);
}

static void accept_players(struct server *server) {
    int accepted;
    while (server->player_count < server->max_players
           && (accepted = accept4(server->listener, NULL, NULL, SOCK_NONBLOCK)) >= 0) {
        server->players[server->player_count].socket = accepted;
        watch(server, accepted, server->player_count++);
    }
}

static void read_from(struct player *player) {
    char bytes[MAX_MESSAGE_BYTES];
    ssize_t count = recv(player->socket, bytes, sizeof bytes, 0);
    require(count > 0, "floor: recv");
    player->bytes_read += (uint32_t) count;
}

static void write_to_all(struct server *server) {
    uint32_t message[MAX_MESSAGE_BYTES / sizeof(uint32_t)] = {0};
    for (struct player *player = server->players; player < server->players + server->player_count; player++) {
        message[0] = htonl(player->messages_sent++);
        message[1] = htonl(player->bytes_read);
        require(send(player->socket, message, server->message_bytes, MSG_NOSIGNAL) == server->message_bytes,
                "floor: send");
    }
}

/* The driver waits for each answer, so one line at most is ever unread. */
static void answer_question(struct server *server) {
    char question[32];
    if (fgets(question, sizeof question, stdin) == NULL) {
        exit(0);
    }
    if (strcmp(question, "compiling\n") == 0) {
        printf("0");
    } else if (strcmp(question, "heap\n") == 0) {
        printf("%f", (double) server->max_players * (sizeof(struct player) + sizeof(struct epoll_event)) / 1e6);
    } else {
        int64_t cpu_nanos = nanos_of(CLOCK_PROCESS_CPUTIME_ID);
        printf("%f", (double) (cpu_nanos - server->lap_cpu_nanos) / 1e6);
        for (int i = 0; i < server->lap_ticks; i++) {
            printf(" %f", (double) server->tick_nanos[i] / 1e6);
        }
        server->lap_cpu_nanos = cpu_nanos;
        server->lap_ticks = 0;
    }
    printf("\n");
    fflush(stdout);
}

static void tick(struct server *server) {
    int ready = epoll_wait(server->poller, server->events, server->max_players + 2, 0);
    for (int i = 0; i < ready; i++) {
        int about = server->events[i].data.fd;
        if (about == LISTENER) {
            accept_players(server);
        } else if (about == QUESTIONS) {
            answer_question(server);
        } else {
            read_from(&server->players[about]);
        }
    }
    write_to_all(server);
}

static _Noreturn void tick_for_ever(struct server *server) {
    for (int64_t due_nanos = nanos_of(CLOCK_MONOTONIC);; due_nanos += TICK_NANOS) {
        struct timespec due = {.tv_sec = due_nanos / SECOND_NANOS, .tv_nsec = due_nanos % SECOND_NANOS};
        while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &due, NULL) == EINTR) {}
        int64_t start_nanos = nanos_of(CLOCK_MONOTONIC);
        if (start_nanos - due_nanos > MAX_BACKLOG_NANOS) {
            due_nanos = start_nanos;
        }
        tick(server);
        if (server->lap_ticks < MAX_LAP_TICKS) {
            server->tick_nanos[server->lap_ticks++] = nanos_of(CLOCK_MONOTONIC) - start_nanos;
        }
    }
}

int main(int argc, char **argv) {
    struct server *server = calloc(1, sizeof *server);
    require(server != NULL, "floor: calloc");
    if (argc != 3 || (server->max_players = atoi(argv[1])) < 1 || (server->message_bytes = atoi(argv[2])) < 8
        || server->message_bytes > MAX_MESSAGE_BYTES) {
        fprintf(stderr, "usage: floor PLAYERS MESSAGE_BYTES, with 8 to %d bytes\n", MAX_MESSAGE_BYTES);
        return 2;
    }
    server->players = calloc(server->max_players, sizeof *server->players);
    server->events = calloc(server->max_players + 2, sizeof *server->events);
    require(server->players != NULL && server->events != NULL, "floor: calloc");
    server->poller = epoll_create1(0);
    watch(server, STDIN_FILENO, QUESTIONS);
    printf("%d\n", listen_on_loopback(server));
    fflush(stdout);
    tick_for_ever(server);
}
