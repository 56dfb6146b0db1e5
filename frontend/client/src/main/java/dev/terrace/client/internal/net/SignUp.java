package dev.terrace.client.internal.net;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.wire.Wire;
import org.jspecify.annotations.Nullable;

/**
 * Turns a guest who is playing into an account, with the same player. A request outlasts a dropped connection. Frame
 * thread only.
 */
public final class SignUp {
    /** Hears how a request ended, within the client's {@code update}. */
    public interface Listener {
        /** The refusal is untrusted text that says why no account was made. It is null if one was. */
        void onAnswer(@Nullable String refusal);
    }

    private record Request(String password, Listener listener) {}

    private final Outbox outbox;
    private boolean offered;
    private @Nullable Request pending;

    /** Whether the pending request's password is being tried in a login, to learn whether the account was made. */
    private boolean tryingPassword;

    private String password;

    /** @param password that of the player's account, or empty for a guest */
    SignUp(Outbox outbox, String password) {
        this.outbox = outbox;
        this.password = password;
    }

    /** Whether the player is a guest, and the server lets it make an account. */
    public boolean isOffered() {
        return offered;
    }

    public boolean isPending() {
        return pending != null;
    }

    /** Asks for an account. The listener is called once: at once if the request is plainly in vain, or else later. */
    public void request(String newPassword, Listener listener) {
        String objection = pending != null ? "you are already signing up" : Protocol.objectionToPassword(newPassword);
        if (!offered || objection != null) {
            listener.onAnswer(offered ? objection : "you cannot sign up here");
        } else {
            pending = new Request(newPassword, listener);
            send(pending);
        }
    }

    /** What the next login shows, which is empty for a guest. */
    String password() {
        return tryingPassword && pending != null ? pending.password() : password;
    }

    void take(Wire.ServerMessage message) {
        if (message.hasWelcome()) {
            offered = message.getWelcome().getMaySignUp();
            if (tryingPassword) {
                finish(null);
            } else if (pending != null) {
                send(pending);
            }
        }
        if (message.hasSignUpResult()) {
            String refusal = message.getSignUpResult().getRefusal();
            finish(refusal.isEmpty() ? null : refusal);
        }
    }

    /**
     * Call it when the server has turned the guest away. Returns whether to log in with the new password instead, as
     * the account may have been made and only its answer lost.
     */
    boolean switchToPassword() {
        boolean worthTrying = pending != null && !tryingPassword;
        tryingPassword |= worthTrying;
        return worthTrying;
    }

    void finish(@Nullable String refusal) {
        Request answered = pending;
        pending = null;
        tryingPassword = false;
        if (answered == null) {
            return;
        }
        if (refusal == null) {
            password = answered.password();
            offered = false;
        }
        answered.listener().onAnswer(refusal);
    }

    private void send(Request request) {
        outbox.message().setSignUp(Wire.SignUp.newBuilder().setPassword(request.password()));
    }
}
