package dev.terrace.server.internal.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.server.game.UserRole;
import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.NameClaim;
import dev.terrace.world.ContentHash;
import org.jspecify.annotations.Nullable;

/**
 * The result of a successful login: who the player is, and its role.
 *
 * @param name as the saved player spells it
 * @param proven whether a password or an authenticator vouched for it, so that it may displace its own older connection
 * @param accountMark the {@link #markOf mark} of the name at the time of the login
 * @param revision the revision of the accounts and bans, taken before the login read them
 */
public record LoginResult(String name, UserRole role, boolean proven, String accountMark, long revision) {
    /** The login of a world's owner, who is trusted because its client runs in the server's own process. */
    static LoginResult ofOwner(String name) {
        return new LoginResult(name, UserRole.ADMIN, true, "", Long.MAX_VALUE);
    }

    /** A digest that changes when a name changes hands or its account changes. It is safe to send to another node. */
    static String markOf(@Nullable NameClaim claim, Accounts.@Nullable Account account) {
        String held = claim == null ? "" : claim.holder() + "\n" + claim.secret();
        String login = account == null ? "" : account.passwordHash() + "\n" + account.role();
        return ContentHash.of((held + "\n" + login).getBytes(UTF_8)).toString();
    }
}
