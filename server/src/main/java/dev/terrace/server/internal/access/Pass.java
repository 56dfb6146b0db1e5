package dev.terrace.server.internal.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.server.game.UserRole;
import dev.terrace.store.internal.Accounts;
import dev.terrace.world.ContentHash;
import org.jspecify.annotations.Nullable;

/**
 * Leave to play.
 *
 * @param name as the account spells it
 * @param proven whether more than a claim to the name was shown
 * @param accountMark the {@link #markOf mark} of the account of that name when it was given
 * @param revision of the accounts and bans, from before they were read
 */
public record Pass(String name, UserRole role, boolean proven, String accountMark, long revision) {
    /** For one who is trusted because it is in the server's own process. */
    public static Pass ofOwner(String name) {
        return new Pass(name, UserRole.ADMIN, true, "", Long.MAX_VALUE);
    }

    /** It changes when the account does, and is safe to send to another node. Empty for none. */
    static String markOf(Accounts.@Nullable Account account) {
        return account == null
                ? ""
                : ContentHash.of(String.join("\n", account.name(), account.passwordHash(), account.role())
                                .getBytes(UTF_8))
                        .toString();
    }
}
