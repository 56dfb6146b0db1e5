package dev.terrace.formats.internal.game;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.convention.SolidLayers;
import dev.terrace.formats.internal.job.GameImportPlan;
import dev.terrace.formats.internal.job.ImportBatch;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.job.ImportedMap;
import dev.terrace.formats.internal.job.PlannedMap;
import dev.terrace.formats.internal.rules.ImportRules;
import dev.terrace.formats.internal.rules.RuleMatcher;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.WorldSink;
import dev.terrace.world.internal.PlainText;
import dev.terrace.world.map.MapDefinition;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Imports the maps of a game one at a time, and keeps only so much of each as it takes to join them afterwards. */
public final class GameImport {
    private final Path source;
    private final Path root;
    private final SolidLayers solidLayers;
    private final WorldSink sink;
    private final DoubleConsumer progress;
    private final Consumer<Path> reads;
    private final GameImportNotes notes;
    private final ImportBatch batch;
    private final Map<Path, RuleMatcher> rulesByFile = new LinkedHashMap<>();
    private final Map<PlannedMap, StoredGameMap> stored = new HashMap<>();

    /** {@code source} is the game's folder, or a file in it that lists its maps. */
    public GameImport(
            Path source,
            List<String> solidLayers,
            WorldSink sink,
            DoubleConsumer progress,
            Consumer<Path> reads,
            GameImportNotes notes) {
        this.source = source;
        Path absolute = source.toAbsolutePath().normalize();
        this.root = Files.isDirectory(source) ? absolute : absolute.resolveSibling("");
        this.solidLayers = SolidLayers.ofGame(solidLayers);
        this.sink = sink;
        this.progress = progress;
        this.reads = reads;
        this.notes = notes;
        batch = new ImportBatch(root);
    }

    public JoinedGame run(GameImportPlan plan) {
        int count = plan.maps().size();
        if (count == 0) {
            throw new FileException(source, "it holds no map of Tiled, LDtk or Bitfighter");
        } else if (count > FormatLimits.MAX_GAME_MAPS) {
            throw new FileException(
                    source, "it holds " + count + " maps, but the limit is " + FormatLimits.MAX_GAME_MAPS);
        }
        Map<PlannedMap, String> names = GameMapNames.of(plan.maps(), root, map -> sink.knownName(fileOf(map)));
        plan.visitAll((map, read) -> importMap(map, requireNonNull(names.get(map)), read, count));
        solidLayers.checkAllSeen(source);
        rulesByFile.values().forEach(rules -> rules.reportUnmatched(notes.warnings()));
        return join(
                plan.maps().stream().map(map -> requireNonNull(stored.get(map))).toList());
    }

    private void importMap(PlannedMap planned, String name, Function<ImportJob, ImportedMap> read, int count) {
        int done = stored.size();
        try (ImportJob job = new ImportJob(
                planned.file(),
                name,
                batch,
                solidLayers,
                rulesFor(planned.file()),
                null,
                sink.addMap(fileOf(planned)),
                share -> progress.accept((done + share) / count),
                reads)) {
            ImportedMap map = read.apply(job);
            MapDefinition definition = job.finish(map);
            notes.add(name, job, map.objects());
            stored.put(planned, StoredGameMap.of(planned, definition, map.objects(), job.spawns()));
        } catch (FileException e) {
            // A fault in a tileset or a template names that file, and the author also needs to know which map led
            // there.
            throw String.valueOf(e.getMessage()).startsWith(planned.file().toString())
                    ? e
                    : new TerraceException(
                            e.getMessage() + " (for "
                                    + PlainText.of(planned.file().toString()) + ")",
                            e);
        } catch (TerraceException e) {
            throw new FileException(planned.file(), String.valueOf(e.getMessage()));
        }
    }

    private JoinedGame join(List<StoredGameMap> maps) {
        MapGraph graph = new MapGraph();
        PortalJoiner portals = new PortalJoiner(maps, root, sink, graph, notes.deadPortals());
        int joinedPortals = maps.stream().mapToInt(portals::join).sum();
        int joinedEdges = new EdgeJoiner(maps, sink, graph, notes.omitted()).joinAll();
        StartMapChoice start = StartMapChoice.among(maps, graph);
        sink.startOn(start.map().name());
        return new JoinedGame(
                maps.stream()
                        .map(map -> new JoinedGame.Member(map.name(), map.plan().file(), map.spawn()))
                        .toList(),
                start.map().name(),
                start.reason(),
                graph.reachedFrom(start.map().name()),
                joinedPortals,
                joinedEdges);
    }

    /** The rules nearest to a map within the game's folder, or else those of the game as a whole. */
    private RuleMatcher rulesFor(Path map) {
        Path file = Stream.iterate(
                        map.toAbsolutePath().normalize().getParent(),
                        folder -> folder != null && folder.startsWith(root),
                        Path::getParent)
                .map(folder -> folder.resolve(ImportRules.FILE_NAME))
                .filter(Files::exists)
                .findFirst()
                .orElseGet(() -> ImportRules.fileFor(root));
        reads.accept(file);
        return rulesByFile.computeIfAbsent(file, unused -> new RuleMatcher(ImportRules.read(file)));
    }

    private static WorldSink.MapFile fileOf(PlannedMap map) {
        return new WorldSink.MapFile(map.file().toString(), map.part());
    }
}
