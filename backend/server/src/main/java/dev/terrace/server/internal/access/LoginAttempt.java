package dev.terrace.server.internal.access;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.LoginKeys;
import dev.terrace.protocol.internal.PlayerNames;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.NameClaim.Holder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Takes one connection from its hello to a successful login or a refusal. Tick thread only.
 *
 * <p>Where a key matters, the name is looked up first, and the client is offered a new key or asked for the one it has. A
 * new key is stored only once the client has sent it back, so no crash leaves a name claimed by a key that nobody has.
 */
public final class LoginAttempt {
    private enum Step {
        RESUME,
        START,
        AWAIT_KEY,
        CHECK,
        /** A worker is busy with the attempt, or the attempt is over. */
        IDLE
    }

    private final LoginService service;
    private final Peer peer;
    private final ByteString challenge;
    private final ByteString resumeToken;
    private final Consumer<LoginResult> whenPassed;
    private Credentials shown;
    private Step step = Step.RESUME;
    private @Nullable NameStatus status;
    private int keyTicksLeft = ServerLimits.HELLO_TIMEOUT_TICKS;

    /** Throws a {@link TerraceException} for a hello whose name, password or key is malformed. */
    public LoginAttempt(LoginService service, Peer peer, Wire.Hello hello, Consumer<LoginResult> whenPassed) {
        this.service = service;
        this.peer = peer;
        this.whenPassed = whenPassed;
        WorldLimits.checkRange("the password's length", hello.getPassword().length(), 0, Protocol.MAX_PASSWORD_CHARS);
        challenge = LoginKeys.check(hello.getKeyChallenge());
        resumeToken = hello.getResumeToken();
        shown = new Credentials(
                PlayerNames.check(hello.getName()),
                peer.isOwner() ? "" : hello.getPassword(),
                LoginKeys.check(hello.getKey()),
                peer.address());
    }

    /** Call it in every tick. Throws a {@link TerraceException} if the client breaks the protocol. */
    public void advance(long tick) {
        if (step == Step.RESUME) {
            step = Step.IDLE;
            service.resume(peer, shown, resumeToken, whenPassed, () -> step = Step.START);
        }
        if (step == Step.START) {
            start(tick);
        }
        if (step == Step.AWAIT_KEY) {
            readKey(tick);
        }
        if (step == Step.CHECK) {
            checkWithKey(tick);
        }
    }

    private void start(long tick) {
        if (hasPassword() && !service.throttle().isSharedBudgetSpent(shown, tick)) {
            checkUnlessWaiting(service.throttle().tryToStart(shown, tick));
        } else {
            step = Step.IDLE;
            service.lookUp(peer, shown.name(), found -> askForKey(found, tick));
        }
    }

    private void askForKey(NameStatus found, long tick) {
        if (isNewGuest(found) && !service.tryToCountNewGuest(peer, tick)) {
            peer.endForNow(
                    "too many new guests have come from your address; use a name that you have had before, or wait "
                            + TimeUnit.SECONDS.toMinutes(ServerLimits.SECONDS_PER_NEW_GUEST) + " minutes");
            return;
        }
        status = found;
        Wire.KeyRequest request = challenge.isEmpty() ? null : requestFor(found);
        if (request != null) {
            peer.requestKey(request);
        }
        step = request != null ? Step.AWAIT_KEY : Step.CHECK;
    }

    /** Returns the request to send to the client, or null if no key would change the outcome. */
    private Wire.@Nullable KeyRequest requestFor(NameStatus found) {
        if (isNewGuest(found)) {
            return Wire.KeyRequest.newBuilder().setNewKey(LoginKeys.random()).build();
        }
        boolean wantsGuestKey = !hasPassword() && !peer.isOwner() && found.holder() == Holder.GUEST;
        boolean wantsDeviceKey = hasPassword() && found.hasDeviceKey();
        return wantsGuestKey || wantsDeviceKey
                ? Wire.KeyRequest.newBuilder()
                        .setProof(LoginKeys.proofOf(found.keyHash(), challenge, service.address()))
                        .setAddress(service.address())
                        .build()
                : null;
    }

    private void readKey(long tick) {
        Wire.ClientMessage answer = peer.poll(tick);
        if (answer == null) {
            if (--keyTicksLeft < 0) {
                peer.endForNow("the client took too long to log in");
            }
        } else if (answer.hasKeyAnswer()) {
            shown = shown.withKey(LoginKeys.check(answer.getKeyAnswer().getKey()));
            step = Step.CHECK;
        } else {
            throw new TerraceException("a key request must be answered before anything else is sent");
        }
    }

    private void checkWithKey(long tick) {
        NameStatus found = requireNonNull(status);
        if (hasPassword()) {
            checkUnlessWaiting(service.throttle().tryToStartBeyondSharedBudget(peer, shown, found, tick));
        } else {
            check(found.holder() == Holder.NOBODY, wrong -> {});
        }
    }

    private void checkUnlessWaiting(@Nullable Consumer<Boolean> whenJudged) {
        if (whenJudged != null) {
            check(true, whenJudged);
        }
    }

    private void check(boolean slow, Consumer<Boolean> whenJudged) {
        step = Step.IDLE;
        service.check(peer, shown, slow, whenJudged, whenPassed);
    }

    /** The owner counts as one, since it claims a free name as a guest would. */
    private boolean isNewGuest(NameStatus found) {
        return found.holder() == Holder.NOBODY && !hasPassword() && (peer.isOwner() || service.takesGuests());
    }

    private boolean hasPassword() {
        return !shown.password().isEmpty();
    }
}
