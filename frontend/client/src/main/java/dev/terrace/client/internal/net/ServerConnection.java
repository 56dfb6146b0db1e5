package dev.terrace.client.internal.net;

import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.world.TerraceException;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The link to a server, which is dialled again when it drops, if that was asked for. Frame thread only. */
public final class ServerConnection {
    private static final long FIRST_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final long LONGEST_PAUSE_NANOS = TimeUnit.SECONDS.toNanos(4);

    /** How many redirects in a row are followed without a pause. A login needs one, and a portal another. */
    private static final int PROMPT_HOPS = 4;

    private record Line(Link link, Inbox inbox, LoginSendQueue sends, ByteString ticket) {}

    private final NodeRoutes routes;
    private final Executor background;
    private @Nullable Line line;
    private @Nullable BackgroundCall<Line> dialling;
    private boolean resuming;
    private boolean lost;
    private int hops;
    private long droppedNanos;
    private long attemptNanos;
    private long nextDialNanos;

    /** Dials, and throws a {@link TerraceException} if the server cannot be reached. */
    public ServerConnection(Link.Dialer dialer, Executor background) {
        this.background = background;
        routes = new NodeRoutes(dialer);
        line = dial(routes.next());
    }

    /** Does nothing while there is no link. */
    public void send(byte[] message) {
        if (line != null) {
            line.sends().send(message);
        }
    }

    public Inbox.@Nullable Arrival poll() {
        if (line == null) {
            return null;
        }
        Inbox.Arrival arrival = line.inbox().poll();
        if (arrival != null && arrival.message().hasWelcome()) {
            line.sends().release();
        }
        return arrival;
    }

    /** From a drop until the server has let the player in again. */
    public boolean isResuming() {
        return resuming;
    }

    /** Whether it is reconnecting because the link was lost, and not because of a redirect. */
    public boolean isLost() {
        return lost;
    }

    public void markResumed() {
        resuming = false;
        lost = false;
        hops = 0;
    }

    /** What to show in the hello on the present link, or nothing. */
    public ByteString ticket() {
        return line == null ? ByteString.EMPTY : line.ticket();
    }

    public void learnOf(List<String> otherAddresses) {
        routes.learn(otherAddresses);
    }

    /** Lets go of the link, to dial another node. Throws a {@link TerraceException} if that is not to be followed. */
    public void follow(String address, ByteString ticket, long nowNanos) {
        routes.follow(address, ticket);
        hangUp(nowNanos);
        if (++hops <= PROMPT_HOPS) {
            nextDialNanos = nowNanos;
        }
    }

    /** Lets go of the link, to dial again after a pause that grows with the outage. */
    public void drop(long nowNanos) {
        lost = true;
        hangUp(nowNanos);
    }

    private void hangUp(long nowNanos) {
        close();
        if (!resuming) {
            resuming = true;
            droppedNanos = nowNanos;
            attemptNanos = nowNanos;
        }
        // The pause runs from the start of an attempt, so a silent node costs no more than its timeout.
        long outageNanos = attemptNanos - droppedNanos;
        nextDialNanos = attemptNanos + Math.min(LONGEST_PAUSE_NANOS, FIRST_PAUSE_NANOS + outageNanos / 2);
    }

    public boolean hasGivenUp(long nowNanos) {
        return resuming && nowNanos - droppedNanos > TimeUnit.MILLISECONDS.toNanos(ClientLimits.RESUME_TIMEOUT_MS);
    }

    /** Goes on dialling without waiting, and returns whether a new link has just opened. */
    public boolean redial(long nowNanos) {
        if (line != null || !resuming || nowNanos - nextDialNanos < 0) {
            return false;
        }
        BackgroundCall<Line> attempt = dialling != null ? dialling : startToDial(routes.next(), nowNanos);
        dialling = attempt.isDone() ? null : attempt;
        if (dialling == null) {
            try {
                line = attempt.result();
            } catch (RuntimeException unreachable) {
                drop(nowNanos);
            }
        }
        return line != null;
    }

    public void close() {
        if (line != null) {
            line.link().close();
            line = null;
        }
        if (dialling != null) {
            dialling.abandon(late -> late.link().close());
            dialling = null;
        }
    }

    private BackgroundCall<Line> startToDial(NodeRoutes.Route route, long nowNanos) {
        attemptNanos = nowNanos;
        return new BackgroundCall<>(background, () -> dial(route));
    }

    private static Line dial(NodeRoutes.Route route) {
        Inbox inbox = new Inbox();
        Link link = route.dialer().dial(inbox);
        inbox.answerOn(link);
        return new Line(link, inbox, new LoginSendQueue(link), route.ticket());
    }
}
