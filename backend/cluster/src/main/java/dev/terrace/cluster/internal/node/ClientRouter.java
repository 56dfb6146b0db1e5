package dev.terrace.cluster.internal.node;

import dev.terrace.cluster.internal.ClusterLimits;
import dev.terrace.cluster.internal.wire.NodeWire;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.server.internal.cluster.Ticket;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.store.internal.MapAddress;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds the node of a client's map, and sends the client there with a ticket. Any thread may call it. */
final class ClientRouter {
    private static final Logger LOG = LoggerFactory.getLogger(ClientRouter.class);

    /** A request to a node that has died is lost, so it is made again until the map has started elsewhere. */
    private static final Duration ATTEMPT = Duration.ofSeconds(1);

    private final Supplier<@Nullable Membership> membership;
    private final Function<String, MapAddress> ownerOf;
    private final Executor reads;
    private final Map<Peer, CompletableFuture<?>> underWay = new ConcurrentHashMap<>();

    /** {@code ownerOf} finds a player's map, and is called on {@code reads}. */
    ClientRouter(Supplier<@Nullable Membership> membership, Function<String, MapAddress> ownerOf, Executor reads) {
        this.membership = membership;
        this.ownerOf = ownerOf;
        this.reads = reads;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The client is told of a failure.
    void sendOn(Peer peer, Ticket ticket, @Nullable MapAddress to) {
        peer.ignore();
        CompletableFuture<?> done =
                ticketFor(peer, ticket, to).whenComplete((answer, failure) -> finish(peer, answer, failure));
        underWay.put(peer, done);
        done.whenComplete((answer, failure) -> underWay.remove(peer));
    }

    /** The result completes once every client that is being redirected now has its ticket or its refusal. */
    CompletionStage<?> whenAllAreSent() {
        return CompletableFuture.allOf(underWay.values().toArray(CompletableFuture[]::new))
                .exceptionally(failure -> null);
    }

    /** A player whose map was deleted or closed on its way has another by now, which is the start map. */
    private CompletableFuture<NodeWire.TicketAnswer> ticketFor(Peer peer, Ticket ticket, @Nullable MapAddress to) {
        CompletableFuture<MapAddress> map = to != null
                ? CompletableFuture.completedFuture(to)
                : CompletableFuture.supplyAsync(
                        () -> ownerOf.apply(ticket.pass().name()), reads);
        return map.thenCompose(address -> ask(peer, NodeCodec.encode(address, ticket), ClusterLimits.PLACEMENT_SECONDS)
                .thenCompose(answer -> answer.getDeleted() && (to != null || address.isInstance())
                        ? ticketFor(peer, ticket, null)
                        : CompletableFuture.completedFuture(answer)));
    }

    private CompletionStage<NodeWire.TicketAnswer> ask(Peer peer, NodeWire.ToMap request, int attempts) {
        Membership member = membership.get();
        if (attempts == 0 || peer.endReason() != null || member == null || !member.canPlaceMaps()) {
            return CompletableFuture.completedFuture(NodeWire.TicketAnswer.getDefaultInstance());
        }
        return member.ask(request, ATTEMPT).exceptionallyCompose(timeout -> ask(peer, request, attempts - 1));
    }

    private static void finish(Peer peer, NodeWire.@Nullable TicketAnswer answer, @Nullable Throwable failure) {
        if (failure != null) {
            LOG.error("A player's map cannot be found: {}", failure.getMessage());
        }
        if (answer == null || answer.getTicket().isEmpty()) {
            peer.endForNow("no node can run your map just now");
        } else {
            peer.endWithTicket(
                    answer.getAddress(), ByteString.wrap(answer.getTicket().toByteArray()));
        }
        peer.close();
    }
}
