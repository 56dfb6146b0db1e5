package dev.terrace.server.internal.delivery;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.world.TerraceException;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * Decides how much bulk data a link gets in a tick, from the time that acknowledgements take. The window grows while
 * they come as fast as on an empty link, and shrinks to what the link delivers once they come later. So a fast link
 * fills up, and a slow one never holds more than a few ticks of terrain in front of the next move.
 */
public final class Pacer {
    private static final int MIN_WINDOW_BYTES = 256;

    /** The first window may clog a slow link. That does no harm, since a player with no terrain cannot move yet. */
    private static final int FIRST_WINDOW_BYTES = 4096;

    /** A round trip may be this much longer than the least, as both ends round to their ticks. */
    private static final int TOLERATED_DELAY_TICKS = 1;

    private static final int SHORT_ROUTE_TICKS = 4;
    private static final int PROBE_INTERVAL_TICKS = 10 * ServerLimits.TICKS_PER_SECOND;

    /** After so many round trips of late answers, in spite of a shrinking window, the route is measured again. */
    private static final int LATE_ROUND_TRIPS_BEFORE_PROBE = 2;

    /** Each acknowledgement costs the server a read, so a trickle of small pieces gets only one for so many bytes. */
    private static final int MAX_UNTIMED_BYTES = 1024;

    /** Nor may more than this part of the window go untimed, so that a slow link is still watched closely. */
    private static final int UNTIMED_WINDOW_DIVISOR = 4;

    private record Piece(long end, long tick, long ackedAtSending, boolean usedBudget, boolean isProbe) {}

    private final Queue<Piece> inFlight = new ArrayDeque<>();
    private long sentBytes;

    /** With no timed piece in flight, all that was sent counts as acknowledged. */
    private long ackedBytes;

    private long untimedBytes;
    private long windowBytes = FIRST_WINDOW_BYTES;
    private long leastRoundTripTicks = 1;
    private long nextProbeTick = Long.MIN_VALUE;
    private boolean hasMetDelay;
    private int lateRoundTrips;
    private long lateSinceTick;
    private long latestLateTicks;
    private long windowBeforeLateBytes;

    /** A pacer for a link that delivers at once, and so has no route to measure and nothing to clog. */
    public static Pacer fullyOpen() {
        Pacer pacer = new Pacer();
        pacer.windowBytes = ServerLimits.MAX_BULK_BYTES_IN_FLIGHT;
        pacer.nextProbeTick = Long.MAX_VALUE;
        return pacer;
    }

    public int budgetBytes(long tick) {
        // A route can change, so now and then the link is emptied and measured again with one small piece.
        if (tick >= nextProbeTick) {
            return inFlight.isEmpty() ? MIN_WINDOW_BYTES : 0;
        }
        long evenShare = Math.min(windowBytes / leastRoundTripTicks + 1, ServerLimits.MAX_BULK_BYTES_PER_TICK);
        return (int) Math.max(0, Math.min(evenShare, windowBytes - (sentBytes - ackedBytes)));
    }

    /** Notes a piece, and returns whether it is timed, so that the client must acknowledge it. */
    public boolean sent(int bytes, long tick) {
        if (bytes == 0) {
            return false;
        }
        boolean usedBudget = bytes >= budgetBytes(tick);
        boolean isProbe = tick >= nextProbeTick;
        sentBytes += bytes;
        untimedBytes += bytes;
        if (usedBudget || isProbe || untimedBytes > Math.min(MAX_UNTIMED_BYTES, windowBytes / UNTIMED_WINDOW_DIVISOR)) {
            untimedBytes = 0;
            inFlight.add(new Piece(sentBytes, tick, ackedBytes, usedBudget, isProbe));
            return true;
        }
        ackedBytes = inFlight.isEmpty() ? sentBytes : ackedBytes;
        return false;
    }

    /** {@code busyMs} is how much of the delay the client lays on itself. One that lies clogs only its own link. */
    public void acknowledge(long receivedBytes, int busyMs, long tick) {
        if (receivedBytes < 0 || receivedBytes > sentBytes) {
            throw new TerraceException("the client acknowledged more than it was sent");
        }
        while (!inFlight.isEmpty() && inFlight.peek().end() <= receivedBytes) {
            Piece piece = inFlight.remove();
            long pieceBytes = piece.end() - ackedBytes;
            ackedBytes = piece.end();
            adjust(piece, pieceBytes, (Integer.toUnsignedLong(busyMs) + Protocol.TICK_MS - 1) / Protocol.TICK_MS, tick);
        }
        ackedBytes = inFlight.isEmpty() ? sentBytes : ackedBytes;
    }

    private void adjust(Piece piece, long pieceBytes, long busyTicks, long tick) {
        long roundTripTicks = Math.max(1, tick - piece.tick());
        if (piece.isProbe()) {
            if (lateRoundTrips > 0 && roundTripTicks - busyTicks >= latestLateTicks - TOLERATED_DELAY_TICKS) {
                // The probe took as long on an empty link, so the late pieces had met no queue.
                windowBytes = Math.max(windowBytes, windowBeforeLateBytes);
                hasMetDelay = false;
            }
            leastRoundTripTicks = roundTripTicks;
            nextProbeTick = tick + PROBE_INTERVAL_TICKS;
        }
        leastRoundTripTicks = Math.min(leastRoundTripTicks, roundTripTicks);

        // Jitter grows with the length of a route, and would otherwise pass for a queue.
        long jitterTicks = Math.max(0, leastRoundTripTicks / 2 - TOLERATED_DELAY_TICKS);
        long delayTicks = Math.max(0, roundTripTicks - leastRoundTripTicks - jitterTicks - busyTicks);
        countLateness(piece, delayTicks > TOLERATED_DELAY_TICKS, tick);
        if (delayTicks > TOLERATED_DELAY_TICKS) {
            hasMetDelay = true;
            latestLateTicks = roundTripTicks - busyTicks;
            long bytesPerTick = (ackedBytes - piece.ackedAtSending()) / roundTripTicks;
            long deliveredBytes = bytesPerTick * (leastRoundTripTicks + TOLERATED_DELAY_TICKS);
            // One late answer may be a hiccup, and if little was sent it says little of what the link can carry.
            windowBytes = Math.max(windowBytes / 2, Math.min(windowBytes, deliveredBytes));
        } else if (piece.usedBudget()) {
            // Summed over a round trip, the three rates triple the window, add one tick's worth to it, or add a quarter
            // of that.
            // On a long route a tick's worth is so little that one hiccup would slow all that follows, so it counts as
            // a short one.
            long slowness = Math.min(leastRoundTripTicks, SHORT_ROUTE_TICKS);
            windowBytes += delayTicks > 0
                    ? pieceBytes / (4 * slowness) + 1
                    : hasMetDelay ? pieceBytes / slowness + 1 : 2 * pieceBytes;
        }
        windowBytes = Math.max(MIN_WINDOW_BYTES, Math.min(windowBytes, ServerLimits.MAX_BULK_BYTES_IN_FLIGHT));
    }

    /** No ticks pass while the server stalls, so one round trip may seem so short that all later ones seem late. */
    private void countLateness(Piece piece, boolean late, long tick) {
        if (!late) {
            lateRoundTrips = 0;
        } else if (lateRoundTrips == 0 || piece.tick() >= lateSinceTick) {
            windowBeforeLateBytes = lateRoundTrips == 0 ? windowBytes : windowBeforeLateBytes;
            lateSinceTick = tick;
            if (++lateRoundTrips == LATE_ROUND_TRIPS_BEFORE_PROBE) {
                nextProbeTick = tick;
            }
        }
    }
}
