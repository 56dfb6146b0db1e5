package dev.terrace.server.internal.access;

import dev.terrace.protocol.internal.LoginKeys;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.server.game.Authenticator;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.access.LoginRefusal.Kind;
import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.NameClaim;
import dev.terrace.store.internal.NameClaim.Holder;
import dev.terrace.world.TerraceException;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Decides who may play under a name, and throws a {@link LoginRefusal} for anyone else. It waits for disks and hashes
 * passwords, so it runs on workers.
 *
 * @param authenticator the game's, or null
 */
record CredentialChecker(
        Accounts accounts, boolean guests, @Nullable Authenticator authenticator) {
    private static final Logger LOG = LoggerFactory.getLogger(CredentialChecker.class);

    /** A successful login, and a key for the client to store. The key is empty if the client needs no new one. */
    record Admission(LoginResult pass, ByteString key) {}

    Admission check(Credentials shown) {
        long revision = accounts.revision();
        refuseFor(banOf(shown.name(), shown.address()));
        UserRole role = askAuthenticator(shown);
        if (role != null) {
            return admitVouched(shown, role, revision);
        }
        return shown.password().isEmpty() ? admitGuest(shown, revision) : admitAccount(shown, revision);
    }

    /**
     * The owner needs no key. It still claims a free name as a guest would, so that no stranger gets its player when the
     * world is served.
     */
    Admission admitOwner(Credentials shown) {
        NameClaim claim = accounts.claimOf(shown.name());
        if (claim == null || claim.holder() == Holder.NOBODY) {
            try {
                claim = accounts.claimForGuest(shown.name(), hashOf(keyFor(shown)));
            } catch (TerraceException e) {
                LOG.warn("The name {} cannot be reserved for the owner: {}", shown.name(), e.getMessage());
            }
        }
        return new Admission(LoginResult.ofOwner(claim == null ? shown.name() : claim.name()), ByteString.EMPTY);
    }

    /** The login of an account for which {@code isProven} holds, or null if it has none or may not come in. */
    @Nullable
    LoginResult resume(Credentials shown, Predicate<LoginResult> isProven) {
        long revision = accounts.revision();
        Accounts.Account account = accounts.find(shown.name());
        NameClaim claim = accounts.claimOf(shown.name());
        if (account == null || claim == null || banOf(shown.name(), shown.address()) != null) {
            return null;
        }
        LoginResult pass = passOf(claim, account, revision);
        return isProven.test(pass) ? pass : null;
    }

    /** Checks a login that another node accepted against the present accounts and bans. */
    LoginResult renew(LoginResult pass, String address) {
        long revision = accounts.revision();
        refuseFor(objectionTo(pass, address));
        return new LoginResult(pass.name(), pass.role(), pass.proven(), pass.accountMark(), revision);
    }

    /** Returns why an earlier login is no longer valid, or null if it still is. */
    @Nullable
    String objectionTo(LoginResult pass, String address) {
        String name = pass.name();
        String ban = banOf(name, address);
        if (ban != null) {
            return ban;
        }
        if (!pass.accountMark().equals(LoginResult.markOf(accounts.claimOf(name), accounts.find(name)))) {
            return pass.proven()
                    ? "the account " + name + " has changed; log in again"
                    : "the name " + name + " is no longer this guest's";
        }
        return pass.proven() ? null : imitationBy(name, claim -> true);
    }

    private Admission admitAccount(Credentials shown, long revision) {
        Accounts.Account account = accounts.find(shown.name());
        NameClaim claim = accounts.claimOf(shown.name());
        if (account == null || claim == null || !Passwords.matches(shown.password(), account.passwordHash())) {
            throw new LoginRefusal(Kind.WRONG_SECRET, "the name or the password is wrong");
        }
        return new Admission(passOf(claim, account, revision), ByteString.fromHex(claim.secret()));
    }

    private static LoginResult passOf(NameClaim claim, Accounts.Account account, long revision) {
        return new LoginResult(
                claim.name(), UserRole.valueOf(account.role()), true, LoginResult.markOf(claim, account), revision);
    }

    private Admission admitVouched(Credentials shown, UserRole role, long revision) {
        String name = shown.name();
        NameClaim claim = accounts.claimOf(name);
        if (claim == null || claim.holder() == Holder.NOBODY || claim.holder() == Holder.GUEST) {
            // The game decides whether two of its own users may look alike, so only other holders count here.
            refuseFor(imitationBy(name, other -> other.holder() != Holder.AUTHENTICATOR));
            claim = accounts.claimForAuthenticator(name);
        }
        if (claim.holder() == Holder.REMOVED_ACCOUNT) {
            throw refusalBy(claim);
        }
        return new Admission(
                new LoginResult(claim.name(), role, true, LoginResult.markOf(claim, accounts.find(name)), revision),
                shown.password().isEmpty() ? ByteString.EMPTY : ByteString.fromHex(claim.secret()));
    }

    private Admission admitGuest(Credentials shown, long revision) {
        refuseFor(guests ? null : "this server takes no guests; log in with an account");
        refuseFor(imitationBy(shown.name(), other -> true));
        ByteString key = keyFor(shown);
        String keyHash = hashOf(key);
        NameClaim claim = accounts.claimOf(shown.name());
        if (claim == null || claim.holder() == Holder.NOBODY) {
            claim = accounts.claimForGuest(shown.name(), keyHash);
        }
        // This comparison need not take constant time: it could leak only the hash, which gives away no key.
        if (claim.holder() != Holder.GUEST || !claim.secret().equals(keyHash)) {
            throw refusalBy(claim);
        }
        return new Admission(
                new LoginResult(claim.name(), UserRole.PLAYER, false, LoginResult.markOf(claim, null), revision),
                shown.key().isEmpty() ? key : ByteString.EMPTY);
    }

    private static LoginRefusal refusalBy(NameClaim claim) {
        String name = "the name " + claim.name();
        return switch (claim.holder()) {
            case ACCOUNT, AUTHENTICATOR ->
                new LoginRefusal(
                        Kind.NOT_ALLOWED, name + " belongs to an account; give its password, or choose another");
            case REMOVED_ACCOUNT ->
                new LoginRefusal(Kind.NAME_TAKEN, name + " is taken, and closed until an admin releases it");
            case GUEST, NOBODY ->
                new LoginRefusal(
                        Kind.NAME_TAKEN,
                        name + " is taken by another guest; choose another, or ask an admin to release it");
        };
    }

    private @Nullable String imitationBy(String name, Predicate<NameClaim> counts) {
        return accounts.lookAlikesOf(name).stream()
                .filter(counts)
                .findFirst()
                .map(other ->
                        "the name " + name + " looks like that of the account " + other.name() + "; choose another")
                .orElse(null);
    }

    private @Nullable String banOf(String name, String address) {
        return Stream.of(name, address)
                .map(accounts::banOf)
                .filter(Objects::nonNull)
                .findFirst()
                .map(ban -> "you are banned" + (ban.reason().isEmpty() ? "" : ": " + ban.reason()))
                .orElse(null);
    }

    private @Nullable UserRole askAuthenticator(Credentials shown) {
        try {
            return authenticator == null ? null : authenticator.roleOf(shown.name(), shown.password());
        } catch (TerraceException refusal) {
            throw new LoginRefusal(Kind.WRONG_SECRET, String.valueOf(refusal.getMessage()));
        }
    }

    private static void refuseFor(@Nullable String objection) {
        if (objection != null) {
            throw new LoginRefusal(Kind.NOT_ALLOWED, objection);
        }
    }

    private static ByteString keyFor(Credentials shown) {
        return shown.key().isEmpty() ? LoginKeys.random() : shown.key();
    }

    private static String hashOf(ByteString key) {
        return LoginKeys.toHex(LoginKeys.hashOf(key));
    }
}
