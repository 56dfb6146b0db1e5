package dev.terrace.server.internal.access;

import dev.terrace.server.game.Authenticator;
import dev.terrace.server.game.UserRole;
import dev.terrace.store.internal.Accounts;
import dev.terrace.world.TerraceException;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides on logins. It waits for disks and hashes passwords, so it runs on workers.
 *
 * @param authenticator the game's, or null
 */
record Judge(Accounts accounts, boolean guests, @Nullable Authenticator authenticator) {
    /** A refusal that guessing could have caused. */
    static final class WrongSecret extends TerraceException {
        private static final long serialVersionUID = 1;

        WrongSecret(String message) {
            super(message);
        }
    }

    /** A refusal that the user may read. Any other failure is the server's own. */
    static final class TurnedAway extends TerraceException {
        private static final long serialVersionUID = 1;

        TurnedAway(String message) {
            super(message);
        }
    }

    Pass judge(String name, String secret, String address) {
        long revision = accounts.revision();
        String ban = banOf(name, address);
        if (ban != null) {
            throw new TurnedAway(ban);
        }
        Accounts.Account account = accounts.find(name);
        UserRole role = askAuthenticator(name, secret);
        if (role != null) {
            return new Pass(name, role, true, Pass.markOf(account), revision);
        }
        if (!secret.isEmpty()) {
            if (account == null || !Passwords.matches(secret, account.passwordHash())) {
                throw new WrongSecret("the name or the password is wrong");
            }
            return new Pass(account.name(), UserRole.valueOf(account.role()), true, Pass.markOf(account), revision);
        }
        if (!guests) {
            throw new TurnedAway("this server takes no guests; log in with an account");
        }
        if (account != null) {
            throw new TurnedAway("the name " + name + " belongs to an account; give its password, or choose another");
        }
        return new Pass(name, UserRole.PLAYER, false, "", revision);
    }

    /** A pass that another server gave, as of now. */
    Pass renew(Pass pass, String address) {
        long revision = accounts.revision();
        String objection = objectionTo(pass, address);
        if (objection != null) {
            throw new TurnedAway(objection);
        }
        return new Pass(pass.name(), pass.role(), pass.proven(), pass.accountMark(), revision);
    }

    /** Why a pass no longer holds, or null if it does. */
    @Nullable
    String objectionTo(Pass pass, String address) {
        String ban = banOf(pass.name(), address);
        return (ban != null || pass.accountMark().equals(Pass.markOf(accounts.find(pass.name()))))
                ? ban
                : "the account " + pass.name() + " has changed; log in again";
    }

    private @Nullable String banOf(String name, String address) {
        return Stream.of(name, address)
                .map(accounts::banOf)
                .filter(Objects::nonNull)
                .findFirst()
                .map(ban -> "you are banned" + (ban.reason().isEmpty() ? "" : ": " + ban.reason()))
                .orElse(null);
    }

    private @Nullable UserRole askAuthenticator(String name, String secret) {
        try {
            return authenticator == null ? null : authenticator.roleOf(name, secret);
        } catch (TerraceException refusal) {
            throw new WrongSecret(String.valueOf(refusal.getMessage()));
        }
    }
}
