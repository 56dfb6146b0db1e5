package dev.terrace.server.game;

import dev.terrace.world.TerraceException;
import org.jspecify.annotations.Nullable;

/** Lets users in by a game's own means, such as a token from its web site. */
@FunctionalInterface
public interface Authenticator {
    /**
     * Judges a login. It is called on worker threads, several at once, and may block; it must not touch the world. To
     * refuse, throw a {@link TerraceException}, whose message the user sees; that counts as a failed login. Bans hold
     * whatever it says.
     *
     * @param secret what the client sent as its password, which may be empty
     * @return the user's role, or null to leave the login to the world's accounts and its rule for guests
     */
    @Nullable
    UserRole roleOf(String name, String secret);
}
