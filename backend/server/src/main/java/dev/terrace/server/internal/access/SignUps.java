package dev.terrace.server.internal.access;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.access.LoginRefusal.Kind;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.storage.Loader;
import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.NameClaim;
import dev.terrace.store.internal.folder.AccessSettings;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes accounts for guests who are playing, within a limit for each address. Tick thread only. */
final class SignUps {
    private static final Logger LOG = LoggerFactory.getLogger(SignUps.class);

    private final Loader slowChecks;
    private final Throttle byAddress;

    SignUps(Loader slowChecks, AccessSettings access) {
        this.slowChecks = slowChecks;
        byAddress = new Throttle(
                access.maxConnectionsPerAddress(), ServerLimits.SECONDS_PER_SIGN_UP * ServerLimits.TICKS_PER_SECOND);
    }

    /** Counts an attempt and returns null, or else says why it may not start. */
    @Nullable
    String tryToCount(Peer peer, String password, long tick) {
        String objection = Protocol.objectionToPassword(password);
        if (objection != null || byAddress.tryToSpend(peer.address(), tick)) {
            return objection;
        }
        return "too many sign-ups have come from your address; wait "
                + TimeUnit.SECONDS.toMinutes(ServerLimits.SECONDS_PER_SIGN_UP) + " minutes";
    }

    /** Makes the account on a worker. A later tick gets the login that now stands, and why if that is still the guest's. */
    void start(Peer peer, LoginResult guest, String password, BiConsumer<LoginResult, @Nullable String> whenDone) {
        slowChecks.load(
                store -> makeAccount(store.accounts(), guest, password, peer.address()),
                account -> {
                    LOG.info("{} signed up from {}", account.name(), peer.address());
                    whenDone.accept(account, null);
                },
                failure -> {
                    String why = String.valueOf(failure.getMessage());
                    if (LoginRefusal.is(Kind.NOT_ALLOWED, failure)) {
                        peer.end(why);
                    } else if (failure instanceof LoginRefusal) {
                        whenDone.accept(guest, why);
                    } else {
                        LOG.error("{} cannot sign up: {}", guest.name(), why);
                        whenDone.accept(guest, "the server cannot make accounts just now");
                    }
                });
    }

    void forgetOld(long tick) {
        byAddress.forgetOld(tick);
    }

    private static LoginResult makeAccount(Accounts accounts, LoginResult guest, String password, String address) {
        String name = guest.name();
        NameClaim held = accounts.claimOf(name);
        long revision = new CredentialChecker(accounts, true, null)
                .renew(guest, address)
                .revision();
        // No guest may look like an account, so this one would put the other out of the world.
        if (accounts.hasGuestLike(name)) {
            throw new LoginRefusal(
                    Kind.NAME_TAKEN, "the name " + name + " looks like another guest's; ask an admin for an account");
        }
        Accounts.Account account = new Accounts.Account(name, Passwords.hash(password), UserRole.PLAYER.name());
        NameClaim claim = held == null ? null : accounts.putIfStillHeld(account, held);
        if (claim == null) {
            throw new LoginRefusal(Kind.NOT_ALLOWED, "the name " + name + " is no longer this guest's");
        }
        return new LoginResult(name, UserRole.PLAYER, true, LoginResult.markOf(claim, account), revision);
    }
}
