package dev.terrace.server.internal.editor;

import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.sim.internal.check.Finding;
import dev.terrace.sim.internal.check.MapChecker;
import dev.terrace.store.internal.PackedMap;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.internal.GeneratingMapSource;
import dev.terrace.world.space.ChunkPos;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Answers an editor's questions about the stored world: which chunks exist, which are not needed, and what is at fault.
 */
final class MapInspector {

    private final RequestLock checking = new RequestLock("checking the world");
    private final RunningMaps maps;

    MapInspector(RunningMaps maps) {
        this.maps = maps;
    }

    void survey(EditorRequest request, int z) {
        RunningMap map = request.builder().map();
        String name = map.storage().storedName();
        ChunkPos middle = Objects.requireNonNullElse(
                        request.builder().editorSession().cursor(),
                        map.definition().spawn())
                .chunk();
        PackedMap generated = map.storage().generated();
        request.whenDurable(() -> request.read(
                store -> generated != null
                        ? Wire.BuildNews.Chunks.newBuilder()
                                .addAllFilled(nearest(
                                        generated.chunks().keySet().stream().filter(pos -> pos.z() == z), middle))
                        : Wire.BuildNews.Chunks.newBuilder()
                                .addAllFilled(nearest(store.map(name).chunkPositions(z).stream(), middle))
                                .addAllEmpty(
                                        nearest(store.emptyChunks(name).stream().filter(pos -> pos.z() == z), middle)),
                chunks -> request.done(map, Wire.BuildNews.newBuilder().setSurveyedChunks(chunks))));
    }

    /** Removes empty chunks from the store, apart from those that keep the generator from making land there. */
    void clean(EditorRequest request) {
        RunningMap map = request.builder().map();
        if (map.storage().isInstance()) {
            throw new TerraceException("map " + map.name() + " is an instance, and stores nothing");
        }
        ChunkGenerator generator = map.storage().generator();
        String name = map.name();
        request.whenDurable(() -> request.read(
                store -> store.emptyChunks(name).stream()
                        .filter(pos ->
                                generator == null || generator.generate(pos).isEmpty())
                        .toList(),
                needless -> {
                    map.storage().write(stored -> new Write.Clean(stored, needless));
                    request.whenDurable(
                            () -> request.done(map, Wire.BuildNews.newBuilder().setCleanedChunks(needless.size())));
                }));
    }

    void check(EditorRequest request) {
        request.hold(checking);
        request.whenDurable(() -> request.read(
                store -> MapChecker.check(store.mapNames().stream()
                        .map(store::authoredMap)
                        .map(map -> new GeneratingMapSource(map, maps.generatorOf(map.definition())))
                        .toList()),
                findings -> request.done(
                        request.builder().map(), Wire.BuildNews.newBuilder().setFindings(encode(findings)))));
    }

    private static Wire.BuildNews.Findings.Builder encode(List<Finding> findings) {
        Wire.BuildNews.Findings.Builder wire = Wire.BuildNews.Findings.newBuilder();
        findings.stream()
                .limit(ServerLimits.MAX_LISTED_FINDINGS)
                .forEach(finding -> wire.addFindingsBuilder()
                        .setMap(finding.map())
                        .setAt(ValueCodec.encode(finding.at()))
                        .setPlace(finding.place())
                        .setProblem(finding.problem()));
        return wire.setUnlisted(findings.size() - wire.getFindingsCount());
    }

    private static List<Wire.Address> nearest(Stream<ChunkPos> chunks, ChunkPos middle) {
        return chunks.sorted(Comparator.comparingInt(
                        pos -> Math.max(Math.abs(pos.x() - middle.x()), Math.abs(pos.y() - middle.y()))))
                .limit(ServerLimits.MAX_SURVEYED_CHUNKS)
                .map(ValueCodec::encode)
                .toList();
    }
}
