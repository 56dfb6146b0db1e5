package dev.terrace.server.internal.connection;

import dev.terrace.server.game.UserRole;
import dev.terrace.world.TerraceException;
import java.util.function.Consumer;

/** One connection's part in the limits that all sockets of a server share. Any thread may call it. */
public interface ConnectionQuota {
    /** For a link within this process. */
    ConnectionQuota UNLIMITED = new ConnectionQuota() {
        @Override
        public void whenEvicted(Consumer<String> action) {}

        @Override
        public void saidHello() {}

        @Override
        public void logIn(UserRole role) {}

        @Override
        public void hold(long bytes) {}

        @Override
        public void release() {}
    };

    /** Sets what ends the connection, with a reason, when it must make room for others. That runs on any thread. */
    void whenEvicted(Consumer<String> action);

    void saidHello();

    /** Throws a {@link TerraceException} if its address has no room for one more in this role. */
    void logIn(UserRole role);

    /** Says how much memory the connection holds now. This one or another may be evicted for it. */
    void hold(long bytes);

    /** Gives back its place among its address's players, and its memory. */
    void release();
}
