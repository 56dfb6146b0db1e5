package dev.terrace.server.internal.access;

import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.server.game.Authenticator;
import dev.terrace.server.internal.access.LoginRefusal.Kind;
import dev.terrace.server.internal.connection.Addresses;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.failure.Failures;
import dev.terrace.server.internal.storage.Loader;
import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.folder.AccessSettings;
import dev.terrace.world.TerraceException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Checks logins on workers, and disconnects players who have since been banned, or whose account or name has changed.
 * Tick thread only.
 */
public final class LoginService {
    private static final Logger LOG = LoggerFactory.getLogger(LoginService.class);

    /** {@code replaced} is set once a sign-up is about to change the name's claim, which a review must then let pass. */
    private record Session(Peer peer, LoginResult pass, AtomicBoolean replaced) {}

    private final Loader reads;
    private final Loader slowChecks;
    private final boolean guests;
    private final Failures failures;
    private final LoginThrottle throttle = new LoginThrottle();
    private final Throttle newGuests;
    private final boolean allowsSignUp;
    private final SignUps signUps;
    private final @Nullable ResumeTokens resumeTokens;
    private final List<Session> sessions = new ArrayList<>();
    private @Nullable Authenticator authenticator;
    private String address = "";
    private long reviewedRevision = -1;
    private boolean reviewing;
    private long clockTicks;

    /**
     * @param slowChecks has threads of its own, so that a rush of passwords or of new names keeps no chunk waiting
     * @param resumeKey what all nodes of a cluster sign resume tokens with, or null on a single server
     */
    public LoginService(
            Loader reads, Loader slowChecks, AccessSettings access, Failures failures, @Nullable ByteString resumeKey) {
        resumeTokens = resumeKey == null ? null : new ResumeTokens(resumeKey);
        this.failures = failures;
        this.reads = reads;
        this.slowChecks = slowChecks;
        guests = access.guests();
        allowsSignUp = access.signUp();
        signUps = new SignUps(slowChecks, access);
        newGuests = new Throttle(
                access.maxConnectionsPerAddress() + ServerLimits.NEW_GUESTS_BEYOND_ADDRESS_LIMIT,
                ServerLimits.SECONDS_PER_NEW_GUEST * ServerLimits.TICKS_PER_SECOND);
    }

    public void setAuthenticator(Authenticator authenticator) {
        this.authenticator = authenticator;
    }

    /**
     * Names an address at which no client can reach any server but this one. Clients that dial it will then also show a
     * key that this world gave them at another address.
     */
    public void setAddress(String address) {
        this.address = address;
    }

    /** Checks a login that another node accepted. A later tick gets the result, or ends the peer with the reason. */
    public void recheck(Peer peer, LoginResult shown, Consumer<LoginResult> whenPassed) {
        reads.load(
                store -> new CredentialChecker(store.accounts(), guests, null).renew(shown, peer.address()),
                pass -> whenPassed.accept(startSession(peer, pass)),
                failure -> refuse(peer, shown.name(), failure));
    }

    /**
     * Makes a guest who is playing an account. This tick or a later one gets the login that then stands, with the reason
     * if that is still the guest's.
     */
    public void signUp(
            Peer peer, LoginResult pass, String password, long tick, BiConsumer<LoginResult, @Nullable String> answer) {
        String objection = peer.maySignUp() ? signUps.tryToCount(peer, password, tick) : "you cannot sign up here";
        if (objection != null) {
            answer.accept(pass, objection);
            return;
        }
        peer.setMaySignUp(false);
        sessions.stream()
                .filter(session -> session.peer().equals(peer))
                .forEach(session -> session.replaced().set(true));
        signUps.start(
                peer, pass, password, (standing, refusal) -> answer.accept(startSession(peer, standing), refusal));
    }

    /** Leaves a name and its player to the next login, and in a later tick says how that went. */
    public void release(String name, Consumer<String> answer) {
        slowChecks.load(
                store -> store.accounts().release(name),
                released -> answer.accept(describeRelease(released)),
                failure -> answer.accept(String.valueOf(failure.getMessage())));
    }

    public static String describeRelease(String name) {
        return "Released " + name + ". The next login with that name gets its player.";
    }

    /** Call it in every tick. Once a second it checks all logins again, if the accounts or bans have changed. */
    public void review(long tick) {
        clockTicks = tick;
        if (reviewing || tick % ServerLimits.TICKS_PER_SECOND != 0) {
            return;
        }
        throttle.forgetOld(tick);
        newGuests.forgetOld(tick);
        signUps.forgetOld(tick);
        sessions.removeIf(session ->
                session.peer().endReason() != null || session.replaced().get());
        if (sessions.isEmpty()) {
            return;
        }
        reviewing = true;
        long known = reviewedRevision;
        List<Session> all = List.copyOf(sessions);
        // A login that ends during the review lowers this again, so that the next review covers it.
        reviewedRevision = Long.MAX_VALUE;
        reads.load(store -> review(store.accounts(), known, all), this::reviewed, failure -> reviewed(known));
    }

    LoginThrottle throttle() {
        return throttle;
    }

    boolean takesGuests() {
        return guests;
    }

    /** Counts a guest's claim on a free name, or returns false if its address has made too many. */
    boolean tryToCountNewGuest(Peer peer, long tick) {
        return Addresses.isLocal(peer.address()) || newGuests.tryToSpend(peer.address(), tick);
    }

    String address() {
        return address;
    }

    /**
     * Lets a resume token stand for an account's password, and otherwise runs {@code whenVoid}. A game that judges logins
     * itself is asked about every one.
     */
    void resume(Peer peer, Credentials shown, ByteString token, Consumer<LoginResult> whenPassed, Runnable whenVoid) {
        ResumeTokens tokens = resumeTokens;
        if (tokens == null || authenticator != null || !ResumeTokens.isSigned(token)) {
            whenVoid.run();
            return;
        }
        long tick = clockTicks;
        reads.load(
                store -> Optional.ofNullable(new CredentialChecker(store.accounts(), guests, null)
                        .resume(shown, pass -> tokens.proves(token, pass, tick))),
                resumed -> resumed.ifPresentOrElse(pass -> whenPassed.accept(startSession(peer, pass)), whenVoid),
                failure -> refuse(peer, shown.name(), failure));
    }

    void lookUp(Peer peer, String name, Consumer<NameStatus> whenFound) {
        reads.load(store -> NameStatus.read(store.accounts(), name), whenFound, failure -> refuse(peer, name, failure));
    }

    /**
     * Checks credentials on a worker. A later tick gets the result, or ends the peer with the reason.
     *
     * @param slow whether it will hash a password or write to the store
     * @param whenJudged is told whether the secret was wrong
     */
    void check(
            Peer peer,
            Credentials shown,
            boolean slow,
            Consumer<Boolean> whenJudged,
            Consumer<LoginResult> whenPassed) {
        Authenticator own = authenticator;
        Loader loader = slow || own != null ? slowChecks : reads;
        loader.load(
                store -> {
                    CredentialChecker checker = new CredentialChecker(store.accounts(), guests, own);
                    return peer.isOwner() ? checker.admitOwner(shown) : checker.check(shown);
                },
                admission -> {
                    whenJudged.accept(false);
                    if (!admission.key().isEmpty()) {
                        peer.giveKey(admission.key());
                    }
                    whenPassed.accept(peer.isOwner() ? admission.pass() : startSession(peer, admission.pass()));
                },
                failure -> {
                    whenJudged.accept(LoginRefusal.is(Kind.WRONG_SECRET, failure));
                    refuse(peer, shown.name(), failure);
                });
    }

    private LoginResult startSession(Peer peer, LoginResult pass) {
        // A game that judges logins itself might never accept the new password.
        peer.setMaySignUp(allowsSignUp && authenticator == null && !pass.proven());
        ResumeTokens tokens = resumeTokens;
        if (tokens != null && authenticator == null && pass.proven()) {
            peer.signResumeToken(id -> tokens.sign(id, pass, clockTicks));
        }
        sessions.add(new Session(peer, pass, new AtomicBoolean()));
        reviewedRevision = Math.min(reviewedRevision, pass.revision());
        return pass;
    }

    private long review(Accounts accounts, long known, List<Session> all) {
        long revision = accounts.revision();
        CredentialChecker checker = new CredentialChecker(accounts, guests, null);
        for (Session session : revision == known ? List.<Session>of() : all) {
            String objection =
                    checker.objectionTo(session.pass(), session.peer().address());
            if (objection != null && !session.replaced().get()) {
                session.peer().end(objection);
            }
        }
        return revision;
    }

    private void reviewed(long revision) {
        reviewing = false;
        reviewedRevision = Math.min(reviewedRevision, revision);
    }

    private void refuse(Peer peer, String name, RuntimeException failure) {
        if (LoginRefusal.is(Kind.WRONG_SECRET, failure)) {
            LOG.warn("A login as {} from {} failed", name, peer.address());
        }
        if (LoginRefusal.is(Kind.NAME_TAKEN, failure)) {
            peer.endAsNameIsTaken(String.valueOf(failure.getMessage()));
        } else if (failure instanceof LoginRefusal) {
            peer.end(String.valueOf(failure.getMessage()));
        } else {
            report(name, failure);
            peer.endForNow("the server cannot check logins just now");
        }
    }

    private void report(String name, RuntimeException failure) {
        if (authenticator != null) {
            failures.inGame("checking a login", failure);
        } else {
            LOG.atError()
                    .setCause(failure instanceof TerraceException ? null : failure)
                    .log("A login as {} cannot be checked: {}", name, failure.getMessage());
        }
    }
}
