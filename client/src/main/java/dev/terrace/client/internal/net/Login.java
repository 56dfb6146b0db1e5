package dev.terrace.client.internal.net;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.wire.Wire;
import org.jspecify.annotations.Nullable;

/** Gets the player in and keeps it there: says hello, follows where it is sent, and comes back after a drop. Frame thread only. */
public final class Login {
    private final Connection connection;
    private final Outbox outbox;
    private final String name;
    private final String password;
    private Wire.Welcome welcome = Wire.Welcome.getDefaultInstance();
    private @Nullable String endReason;
    private boolean nameTaken;
    private boolean resumes;
    private boolean wasIn;

    public Login(Connection connection, Outbox outbox, String name, String password) {
        this.connection = connection;
        this.outbox = outbox;
        this.name = name;
        this.password = password;
        sayHello();
    }

    public void resumeWhenDropped() {
        resumes = true;
    }

    public Wire.Welcome welcome() {
        return welcome;
    }

    public @Nullable String endReason() {
        return endReason;
    }

    public boolean isNameTaken() {
        return nameTaken;
    }

    public void takeWelcome(Wire.Welcome next) {
        welcome = next;
    }

    /** The player is on a map. Returns whether that ends a time of resuming. */
    public boolean takeEntry() {
        boolean resumed = connection.isResuming();
        wasIn = true;
        connection.markResumed();
        return resumed;
    }

    public void takeGoodbye(Wire.Goodbye goodbye, long nowNanos) {
        // While it resumes, its name may be held by its own last attempt, whose token it never got.
        boolean passes = goodbye.getMayResume() || (goodbye.getNameTaken() && wasIn && connection.isResuming());
        if (!goodbye.getOnwardAddress().isEmpty()) {
            connection.follow(goodbye.getOnwardAddress(), goodbye.getTicket(), nowNanos);
        } else if (passes && ((resumes && wasIn) || connection.isResuming())) {
            connection.drop(nowNanos);
        } else {
            nameTaken = goodbye.getNameTaken();
            end(goodbye.getReason());
        }
    }

    /** Goes on resuming, and returns whether it has just said hello on a new link. */
    public boolean resume(long nowNanos) {
        if (connection.hasGivenUp(nowNanos)) {
            end("the connection was lost, and the server does not answer");
        } else if (connection.redial(nowNanos)) {
            sayHello();
            return true;
        }
        return false;
    }

    public void end(String reason) {
        if (endReason == null) {
            endReason = reason;
            connection.close();
        }
    }

    private void sayHello() {
        outbox.discard();
        outbox.message()
                .setHello(Wire.Hello.newBuilder()
                        .setVersion(Protocol.VERSION)
                        .setName(name)
                        .setPassword(connection.ticket().isEmpty() ? password : "")
                        .setTicket(connection.ticket())
                        .setResumeToken(welcome.getResumeToken()));
        outbox.flush();
    }
}
