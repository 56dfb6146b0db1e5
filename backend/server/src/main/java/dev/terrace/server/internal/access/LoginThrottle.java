package dev.terrace.server.internal.access;

import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.world.internal.NameKeys;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the guessing of passwords, without letting it keep their owners out. Tick thread only.
 *
 * <p>Logins share the budgets of their address and of their name, which a stranger can use up. A client that shows the
 * name's device key then has a budget of its own, and any other login to an admin's account waits for a turn.
 *
 * <p>The methods that try to start a check return null if it must wait and try again. Otherwise their result must be told
 * whether the password was wrong.
 */
final class LoginThrottle {
    private static final int TICKS_PER_FAILURE = ServerLimits.SECONDS_PER_FAILED_LOGIN * ServerLimits.TICKS_PER_SECOND;

    private final Throttle byAddress = new Throttle(ServerLimits.FAILED_LOGINS_PER_ADDRESS, TICKS_PER_FAILURE);
    private final Throttle byName = new Throttle(ServerLimits.FAILED_LOGINS_PER_NAME, TICKS_PER_FAILURE);
    private final Throttle byDeviceKey = new Throttle(ServerLimits.FAILED_LOGINS_PER_DEVICE_KEY, TICKS_PER_FAILURE);
    private final Throttle byAdmin = new Throttle(1, ServerLimits.TICKS_PER_FAILED_ADMIN_LOGIN);

    /** For each admin's account, the connections that wait for a turn, in the order of their arrival. */
    private final Map<String, Set<Peer>> adminQueues = new HashMap<>();

    boolean isSharedBudgetSpent(Credentials shown, long tick) {
        return byAddress.isSpent(shown.address(), tick) || byName.isSpent(NameKeys.of(shown.name()), tick);
    }

    @Nullable
    Consumer<Boolean> tryToStart(Credentials shown, long tick) {
        String name = NameKeys.of(shown.name());
        return byAddress.hasRoom(shown.address(), tick) && byName.hasRoom(name, tick)
                ? byAddress.start(shown.address(), tick).andThen(byName.start(name, tick))
                : null;
    }

    /** For a login that found the shared budget spent. It ends the connection if there is no other way in. */
    @Nullable
    Consumer<Boolean> tryToStartBeyondSharedBudget(Peer peer, Credentials shown, NameStatus status, long tick) {
        String name = NameKeys.of(shown.name());
        if (status.isDeviceKey(shown.key()) && !byDeviceKey.isSpent(name, tick)) {
            return byDeviceKey.hasRoom(name, tick) ? byDeviceKey.start(name, tick) : null;
        }
        if (status.admin()) {
            return tryToTakeTurn(peer, name, tick);
        }
        refuse(peer);
        return null;
    }

    void forgetOld(long tick) {
        Stream.of(byAddress, byName, byDeviceKey, byAdmin).forEach(throttle -> throttle.forgetOld(tick));
        adminQueues.values().removeIf(queue -> queue.stream().allMatch(peer -> peer.endReason() != null));
    }

    private @Nullable Consumer<Boolean> tryToTakeTurn(Peer peer, String name, long tick) {
        Set<Peer> queue = adminQueues.computeIfAbsent(name, unused -> new LinkedHashSet<>());
        queue.removeIf(waiting -> waiting.endReason() != null);
        if (queue.size() >= ServerLimits.MAX_WAITING_ADMIN_LOGINS && !queue.contains(peer)) {
            refuse(peer);
            return null;
        }
        queue.add(peer);
        if (!queue.stream().limit(1).allMatch(peer::equals) || !byAdmin.hasRoom(name, tick)) {
            return null;
        }
        queue.remove(peer);
        return byAdmin.start(name, tick);
    }

    private static void refuse(Peer peer) {
        peer.endForNow("too many failed logins; wait " + ServerLimits.SECONDS_PER_FAILED_LOGIN + " seconds");
    }
}
