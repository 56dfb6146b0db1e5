package dev.terrace.cluster.internal.node;

import dev.terrace.cluster.internal.postgres.WorldDatabase;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.cluster.ChatLog;
import dev.terrace.server.internal.cluster.ClusterBroadcast;
import dev.terrace.server.internal.cluster.Deployment;
import dev.terrace.server.internal.cluster.GeneratedMaps;
import dev.terrace.server.internal.cluster.MapMirror;
import dev.terrace.server.internal.cluster.MapSignal;
import dev.terrace.server.internal.cluster.MovedState;
import dev.terrace.server.internal.cluster.PlayerHandOver;
import dev.terrace.server.internal.cluster.Ticket;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The deployment of one server of a cluster, which runs a single map. A node's login server runs none. */
final class ClusterDeployment implements Deployment, PlayerHandOver {
    private final @Nullable MapAddress own;
    private final MembershipSupervisor supervisor;
    private final NodeRules rules;
    private final WorldDatabase database;
    private final MapMirror mirror;
    private final ClientRouter router;
    private final LocalMaps localMaps;
    private final Supplier<String> nodeAddress;

    ClusterDeployment(
            @Nullable MapAddress own,
            MembershipSupervisor supervisor,
            NodeRules rules,
            WorldDatabase database,
            MapMirror mirror,
            ClientRouter router,
            LocalMaps localMaps,
            Supplier<String> nodeAddress) {
        this.own = own;
        this.supervisor = supervisor;
        this.rules = rules;
        this.database = database;
        this.mirror = mirror;
        this.router = router;
        this.localMaps = localMaps;
        this.nodeAddress = nodeAddress;
    }

    @Override
    public List<MapAddress> mapsToRun(List<String> storedNames) {
        return own == null ? List.of() : List.of(own);
    }

    @Override
    public MapMirror mirror() {
        return mirror;
    }

    @Override
    public boolean startsMapsElsewhere() {
        return true;
    }

    @Override
    public void checkCanRenameMaps() {
        throw new TerraceException("a cluster cannot rename a map, as other nodes hold the portals to it");
    }

    @Override
    public void deleteElsewhere(Write.DeleteMap delete) {
        database.deleteMap(delete);
    }

    @Override
    public Set<String> nodeAddresses() {
        return supervisor.addressesEverSeen();
    }

    @Override
    public boolean sharesClock() {
        return true;
    }

    @Override
    public int serversInProcess() {
        return Math.max(1, localMaps.count());
    }

    @Override
    public int idleCommitSeconds() {
        // Only a commit tells a server that its map has been given to another.
        return 1;
    }

    @Override
    public boolean retriesCommits() {
        // The store has done so already. A commit that it gave up on may have landed, and handed a player to another
        // server.
        return false;
    }

    @Override
    public @Nullable Supplier<Map<String, String>> publishedScripts(Path world) {
        return rules.scriptsInPlaceOf(world);
    }

    @Override
    public ChatLog chatLog() {
        return localMaps.chatLog();
    }

    @Override
    public boolean publish(ClusterBroadcast message) {
        asMember(member -> member.publish(NodeCodec.encode(own == null ? "" : own.name(), message)));
        return true;
    }

    @Override
    public void send(MapAddress to, MapSignal signal) {
        asMember(member -> member.send(NodeCodec.encode(to, signal)));
    }

    @Override
    public GeneratedMaps generatedMaps() {
        return database.generatedMaps();
    }

    @Override
    public @Nullable MovedState movedState() {
        return own == null ? null : database.movingMaps().find(own);
    }

    @Override
    public ByteString resumeKey() {
        return ByteString.wrap(database.resumeKey());
    }

    @Override
    public PlayerHandOver handOver() {
        return this;
    }

    @Override
    public @Nullable MapAddress ownMap() {
        return own;
    }

    @Override
    public boolean owns(String player) {
        return own != null && database.ownership().isOwnedBy(player, own);
    }

    @Override
    public void sendOn(Peer peer, Ticket ticket, @Nullable MapAddress to) {
        router.sendOn(peer, ticket, to);
    }

    @Override
    public boolean redeem(Peer peer, Wire.Hello hello) {
        return localMaps.redeem(peer, hello, ticket -> router.sendOn(peer, ticket, null));
    }

    @Override
    public boolean continuesAfterStop() {
        return true;
    }

    @Override
    public List<String> otherAddresses() {
        return supervisor.addresses().stream()
                .filter(other -> !other.equals(nodeAddress.get()))
                .toList();
    }

    private void asMember(Consumer<Membership> action) {
        Membership member = supervisor.membership();
        if (member != null) {
            action.accept(member);
        }
    }
}
