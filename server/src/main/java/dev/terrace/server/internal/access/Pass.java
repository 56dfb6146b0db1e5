package dev.terrace.server.internal.access;

import dev.terrace.server.game.UserRole;
import dev.terrace.store.internal.Accounts;
import org.jspecify.annotations.Nullable;

/**
 * Leave to play.
 *
 * @param name as the account spells it
 * @param proven whether more than a claim to the name was shown
 * @param account the account of that name when it was given, or null if there was none
 * @param revision of the accounts and bans, from before they were read
 */
public record Pass(String name, UserRole role, boolean proven, Accounts.@Nullable Account account, long revision) {
    /** For one who is trusted because it is in the server's own process. */
    public static Pass ofOwner(String name) {
        return new Pass(name, UserRole.ADMIN, true, null, Long.MAX_VALUE);
    }
}
