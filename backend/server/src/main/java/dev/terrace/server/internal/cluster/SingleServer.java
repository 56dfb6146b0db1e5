package dev.terrace.server.internal.cluster;

import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.Write;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The deployment in which one server runs every map and owns every player. */
public final class SingleServer implements Deployment, PlayerHandOver {
    private static final int IDLE_COMMIT_SECONDS = 60;

    private final ChatLog chatLog = new ChatLog();

    @Override
    public List<MapAddress> mapsToRun(List<String> storedNames) {
        return storedNames.stream().map(MapAddress::ofStored).toList();
    }

    @Override
    public MapMirror mirror() {
        return MapMirror.EMPTY;
    }

    @Override
    public boolean startsMapsElsewhere() {
        return false;
    }

    @Override
    public void checkCanRenameMaps() {}

    @Override
    public void deleteElsewhere(Write.DeleteMap delete) {
        throw noOtherServer();
    }

    @Override
    public Set<String> nodeAddresses() {
        return Set.of();
    }

    @Override
    public boolean sharesClock() {
        return false;
    }

    @Override
    public int serversInProcess() {
        return 1;
    }

    @Override
    public int idleCommitSeconds() {
        return IDLE_COMMIT_SECONDS;
    }

    @Override
    public boolean retriesCommits() {
        return true;
    }

    @Override
    public @Nullable Supplier<Map<String, String>> publishedScripts(Path world) {
        return null;
    }

    @Override
    public ChatLog chatLog() {
        return chatLog;
    }

    @Override
    public boolean publish(ClusterBroadcast message) {
        return false;
    }

    @Override
    public void send(MapAddress to, MapSignal signal) {
        throw noOtherServer();
    }

    @Override
    public GeneratedMaps generatedMaps() {
        return GeneratedMaps.UNSHARED;
    }

    @Override
    public @Nullable MovedState movedState() {
        return null;
    }

    @Override
    public @Nullable ByteString resumeKey() {
        return null;
    }

    @Override
    public PlayerHandOver handOver() {
        return this;
    }

    @Override
    public @Nullable MapAddress ownMap() {
        return null;
    }

    @Override
    public boolean owns(String player) {
        return true;
    }

    @Override
    public void sendOn(Peer peer, Ticket ticket, @Nullable MapAddress to) {
        throw noOtherServer();
    }

    @Override
    public boolean redeem(Peer peer, Wire.Hello hello) {
        return false;
    }

    @Override
    public boolean continuesAfterStop() {
        return false;
    }

    @Override
    public List<String> otherAddresses() {
        return List.of();
    }

    private static IllegalStateException noOtherServer() {
        return new IllegalStateException("there is no other server");
    }
}
