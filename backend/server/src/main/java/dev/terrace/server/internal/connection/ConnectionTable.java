package dev.terrace.server.internal.connection;

import dev.terrace.server.game.UserRole;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.TerraceException;
import java.net.InetAddress;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * All sockets of a server, and the limits that they share. Any thread may call it.
 *
 * <p>Nobody knows who is behind a new socket, and many clients may have one address. So a new socket is never refused:
 * an older one that has not logged in makes room for it. An address's limit applies at the login, where an admin can be
 * told from a stranger.
 */
public final class ConnectionTable {
    private enum Stage {
        HANDSHAKE,
        /** It has asked for the page, which has limits of its own. It may still open a WebSocket later. */
        PAGE,
        AWAITING_HELLO,
        CHECKING_LOGIN,
        LOGGED_IN,
        CLOSED
    }

    private final int maxPerAddress;
    private final int maxConnections;
    private final MemoryPool<Entry> playerMemory;

    /** Builders have a pool of their own, so that no number of guests can get a builder's large edit evicted. */
    private final MemoryPool<Entry> builderMemory;

    /** For each address, the connections that have not logged in, oldest first. */
    private final Map<String, Set<Entry>> pendingByAddress = new LinkedHashMap<>();

    private final Set<Entry> handshakes = new LinkedHashSet<>();
    private final Map<String, Integer> playersByAddress = new HashMap<>();
    private int open;

    public ConnectionTable(WorldSettings world, long poolBytes) {
        maxPerAddress = world.access().maxConnectionsPerAddress();
        maxConnections = world.maxPlayers() + ServerLimits.MAX_CONNECTIONS_BEYOND_PLAYERS;
        playerMemory = new MemoryPool<>(poolBytes);
        builderMemory = new MemoryPool<>(poolBytes);
    }

    /**
     * Counts a new socket.
     *
     * @param closeSocket closes it at once, and is called without any lock of this table
     */
    Entry add(InetAddress from, boolean isProxy, Runnable closeSocket) {
        Entry entry = new Entry(from, isProxy, closeSocket);
        Entry evicted;
        synchronized (this) {
            open++;
            handshakes.add(entry);
            evicted = addPending(entry);
        }
        close(evicted);
        return entry;
    }

    /** Returns the connection that has been taken out to make room, if any. */
    private @Nullable Entry addPending(Entry entry) {
        Set<Entry> neighbours = pendingByAddress.computeIfAbsent(entry.address, unused -> new LinkedHashSet<>());
        neighbours.add(entry);
        Entry evicted;
        if (entry.limited && neighbours.size() > maxPerAddress + ServerLimits.MAX_PENDING_BEYOND_ADDRESS_LIMIT) {
            evicted = firstToGo(neighbours, entry);
        } else if (handshakes.size() > ServerLimits.MAX_HANDSHAKES) {
            evicted = handshakes.iterator().next();
        } else if (open > maxConnections) {
            evicted = firstToGo(Collections.max(pendingByAddress.values(), Comparator.comparingInt(Set::size)), entry);
        } else {
            return null;
        }
        evicted.remove();
        return evicted;
    }

    /** Picks the oldest connection that has sent no hello, as a real client sends one at once, or else the oldest. */
    private static Entry firstToGo(Set<Entry> pending, Entry newcomer) {
        return pending.stream()
                .filter(entry -> entry.stage != Stage.CHECKING_LOGIN && !entry.equals(newcomer))
                .findFirst()
                .orElse(pending.iterator().next());
    }

    private static void close(@Nullable Entry evicted) {
        if (evicted != null) {
            evicted.whenEvicted.accept("too many connections are waiting to log in");
            evicted.closeSocket.run();
        }
    }

    /** One socket. Its fields that are not volatile belong to the table's lock. */
    final class Entry implements ConnectionQuota {
        private final Runnable closeSocket;
        private volatile Consumer<String> whenEvicted = reason -> {};
        private volatile MemoryPool<Entry> memory = playerMemory;
        private volatile boolean inPool;
        private volatile boolean released;
        private volatile String address;
        private Stage stage = Stage.HANDSHAKE;

        /**
         * Whether the limits per address apply. They do not for loopback, which bots use, nor for a proxy until its
         * request has named the client.
         */
        private boolean limited;

        private boolean countsAsPlayer;

        private Entry(InetAddress from, boolean isProxy, Runnable closeSocket) {
            this.closeSocket = closeSocket;
            address = Addresses.nameOf(from);
            limited = !from.isLoopbackAddress() && !isProxy;
        }

        /** The client's address, as bans and limits name it. */
        String address() {
            return address;
        }

        void requestedPage() {
            synchronized (ConnectionTable.this) {
                if (stage == Stage.HANDSHAKE) {
                    stage = Stage.PAGE;
                    open--;
                    removePending();
                }
            }
        }

        /** The handshake's request has come, and with it the address of a client behind a proxy. */
        void requestedBy(InetAddress client) {
            Entry evicted;
            synchronized (ConnectionTable.this) {
                if (stage == Stage.PAGE) {
                    open++;
                } else if (stage != Stage.HANDSHAKE) {
                    return;
                }
                removePending();
                stage = Stage.AWAITING_HELLO;
                address = Addresses.nameOf(client);
                limited = !client.isLoopbackAddress();
                evicted = addPending(this);
            }
            close(evicted);
        }

        @Override
        public void whenEvicted(Consumer<String> action) {
            whenEvicted = action;
        }

        @Override
        public void saidHello() {
            synchronized (ConnectionTable.this) {
                if (stage == Stage.AWAITING_HELLO) {
                    stage = Stage.CHECKING_LOGIN;
                }
            }
        }

        @Override
        public void logIn(UserRole role) {
            synchronized (ConnectionTable.this) {
                if (stage == Stage.CLOSED || stage == Stage.LOGGED_IN) {
                    return;
                }
                if (limited
                        && !role.includes(UserRole.ADMIN)
                        && playersByAddress.getOrDefault(address, 0) >= maxPerAddress) {
                    throw new TerraceException("your address already has " + maxPerAddress
                            + " connections, which is this server's max_connections_per_address");
                }
                removePending();
                stage = Stage.LOGGED_IN;
                countsAsPlayer = true;
                playersByAddress.merge(address, 1, Integer::sum);
            }
            if (role.includes(UserRole.BUILDER)) {
                memory = builderMemory;
                playerMemory.release(this);
            }
        }

        @Override
        public void hold(long bytes) {
            // Every tick reports this for every player, so small amounts bypass the pool and its lock.
            if (bytes > ServerLimits.UNPOOLED_BYTES_PER_CONNECTION && !released) {
                inPool = true;
                memory.hold(this, bytes).forEach(Entry::evictForMemory);
            } else if (inPool) {
                inPool = false;
                leavePools();
            }
            // Another thread may have released it meanwhile.
            if (released) {
                leavePools();
            }
        }

        @Override
        public void release() {
            released = true;
            leavePools();
            synchronized (ConnectionTable.this) {
                if (countsAsPlayer) {
                    countsAsPlayer = false;
                    playersByAddress.computeIfPresent(address, (unused, count) -> count == 1 ? null : count - 1);
                }
            }
        }

        /** The socket has closed. */
        void remove() {
            synchronized (ConnectionTable.this) {
                if (stage != Stage.CLOSED) {
                    if (stage != Stage.PAGE) {
                        open--;
                    }
                    stage = Stage.CLOSED;
                    removePending();
                    release();
                }
            }
        }

        private void evictForMemory() {
            released = true;
            whenEvicted.accept("the server has no memory to spare for this connection");
        }

        private void leavePools() {
            playerMemory.release(this);
            builderMemory.release(this);
        }

        private void removePending() {
            handshakes.remove(this);
            pendingByAddress.computeIfPresent(address, (unused, pending) -> {
                pending.remove(this);
                return pending.isEmpty() ? null : pending;
            });
        }
    }
}
