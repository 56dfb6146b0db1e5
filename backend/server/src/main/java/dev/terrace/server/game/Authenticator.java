package dev.terrace.server.game;

import dev.terrace.world.TerraceException;
import org.jspecify.annotations.Nullable;

/** Lets users in by a game's own means, such as a token from its web site. */
@FunctionalInterface
public interface Authenticator {
    /**
     * Judges a login. It is called on worker threads, several at once, and may block; it must not touch the world. To
     * refuse, throw a {@link TerraceException}, whose message the user sees; that counts as a failed login. Bans hold
     * whatever it says, and so does the closing of a removed account's name.
     *
     * <p>A name that it vouches for is closed to guests from then on, and is taken from any guest that had it. Names that
     * differ only in letter case are one player, so do not vouch for them as different users.
     *
     * @param secret what the client sent as its password, which may be empty
     * @return the user's role, or null to leave the login to the world's accounts and its rule for guests
     */
    @Nullable
    UserRole roleOf(String name, String secret);
}
