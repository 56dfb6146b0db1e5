package dev.terrace.server.internal.access;

import dev.terrace.server.game.Authenticator;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.storage.Loader;
import dev.terrace.store.internal.Accounts;
import dev.terrace.world.TerraceException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gives out passes, and takes back those that a ban or a changed account has voided. Tick thread only. */
public final class Gate {
    private static final Logger LOG = LoggerFactory.getLogger(Gate.class);

    private record Holder(Peer peer, Pass pass) {}

    private final Loader reads;
    private final Loader slowChecks;
    private final boolean guests;
    private final Throttle byAddress = new Throttle(ServerLimits.FAILED_LOGINS_PER_ADDRESS);
    private final Throttle byName = new Throttle(ServerLimits.FAILED_LOGINS_PER_NAME);
    private final Map<String, String> lastAddresses = new LinkedHashMap<>();
    private final List<Holder> holders = new ArrayList<>();
    private @Nullable Authenticator authenticator;
    private long reviewedRevision = -1;
    private boolean reviewing;

    /** {@code slowChecks} has threads of its own, so that a rush of passwords keeps no chunk waiting. */
    public Gate(Loader reads, Loader slowChecks, boolean guests) {
        this.reads = reads;
        this.slowChecks = slowChecks;
        this.guests = guests;
    }

    public void setAuthenticator(Authenticator authenticator) {
        this.authenticator = authenticator;
    }

    /**
     * Gives a pass in a later tick, or ends the peer with the reason. Returns false if it must be asked again, as too many
     * passwords from that address or for that name are being checked.
     */
    public boolean tryToCheck(Peer peer, String name, String secret, long tick, Consumer<Pass> whenPassed) {
        if (secret.isEmpty()) {
            check(peer, name, secret, whenPassed, wrong -> {});
            return true;
        }
        String address = peer.address();
        String account = Accounts.keyOf(name);
        // Strangers who guess at an account must not keep its owner out.
        String key = address.equals(lastAddresses.get(account)) ? account + "@" + address : account;
        if (byAddress.isSpent(address, tick) || byName.isSpent(key, tick)) {
            peer.endForNow("too many failed logins; wait " + ServerLimits.SECONDS_PER_FAILED_LOGIN + " seconds");
            return true;
        }
        if (!byAddress.hasRoom(address, tick) || !byName.hasRoom(key, tick)) {
            return false;
        }
        byAddress.start(address);
        byName.start(key);
        Consumer<Pass> remember = pass -> rememberAddress(account, address);
        check(peer, name, secret, remember.andThen(whenPassed), wrong -> {
            byAddress.finish(address, wrong, tick);
            byName.finish(key, wrong, tick);
        });
        return true;
    }

    /** The same for one who was given a pass by another server. */
    public void recheck(Peer peer, Pass shown, Consumer<Pass> whenPassed) {
        reads.load(
                store -> new Judge(store.accounts(), guests, null).renew(shown, peer.address()),
                pass -> whenPassed.accept(hold(peer, pass)),
                failure -> refuse(peer, shown.name(), failure));
    }

    /** Call it once a tick. */
    public void review(long tick) {
        if (reviewing || tick % ServerLimits.TICKS_PER_SECOND != 0) {
            return;
        }
        byAddress.forgetOld(tick);
        byName.forgetOld(tick);
        holders.removeIf(holder -> holder.peer().endReason() != null);
        if (holders.isEmpty()) {
            return;
        }
        reviewing = true;
        long known = reviewedRevision;
        List<Holder> all = List.copyOf(holders);
        // Passes that are given meanwhile lower this again.
        reviewedRevision = Long.MAX_VALUE;
        reads.load(store -> review(store.accounts(), known, all), this::reviewed, failure -> reviewed(known));
    }

    /** {@code whenJudged} is told whether the secret was wrong. */
    private void check(Peer peer, String name, String secret, Consumer<Pass> whenPassed, Consumer<Boolean> whenJudged) {
        Authenticator own = authenticator;
        String address = peer.address();
        Loader loader = own != null || !secret.isEmpty() ? slowChecks : reads;
        loader.load(
                store -> new Judge(store.accounts(), guests, own).judge(name, secret, address),
                pass -> {
                    whenJudged.accept(false);
                    whenPassed.accept(hold(peer, pass));
                },
                failure -> {
                    whenJudged.accept(failure instanceof Judge.WrongSecret);
                    refuse(peer, name, failure);
                });
    }

    private void rememberAddress(String account, String address) {
        lastAddresses.remove(account);
        lastAddresses.put(account, address);
        if (lastAddresses.size() > ServerLimits.REMEMBERED_LOGINS) {
            lastAddresses.remove(lastAddresses.keySet().iterator().next());
        }
    }

    private Pass hold(Peer peer, Pass pass) {
        holders.add(new Holder(peer, pass));
        reviewedRevision = Math.min(reviewedRevision, pass.revision());
        return pass;
    }

    private long review(Accounts accounts, long known, List<Holder> all) {
        long revision = accounts.revision();
        Judge judge = new Judge(accounts, guests, null);
        for (Holder holder : revision == known ? List.<Holder>of() : all) {
            String objection = judge.objectionTo(holder.pass(), holder.peer().address());
            if (objection != null) {
                holder.peer().end(objection);
            }
        }
        return revision;
    }

    private void reviewed(long revision) {
        reviewing = false;
        reviewedRevision = Math.min(reviewedRevision, revision);
    }

    private static void refuse(Peer peer, String name, RuntimeException failure) {
        if (failure instanceof Judge.WrongSecret) {
            LOG.warn("A login as {} from {} failed", name, peer.address());
        }
        if (failure instanceof Judge.WrongSecret || failure instanceof Judge.TurnedAway) {
            peer.end(String.valueOf(failure.getMessage()));
        } else {
            LOG.atError()
                    .setCause(failure instanceof TerraceException ? null : failure)
                    .log("A login as {} cannot be checked: {}", name, failure.getMessage());
            peer.endForNow("the server cannot check logins just now");
        }
    }
}
