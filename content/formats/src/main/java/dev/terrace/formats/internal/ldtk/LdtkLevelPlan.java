package dev.terrace.formats.internal.ldtk;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.job.GameImportPlan;
import dev.terrace.formats.internal.job.PlannedMap;
import dev.terrace.formats.internal.source.ImportMemory;
import dev.terrace.formats.internal.source.SourceNames;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** An LDtk project as a game with a map for each level. */
public final class LdtkLevelPlan implements GameImportPlan {
    private final LdtkProject project;
    private final Map<String, PlannedMap> mapsByPlace = new LinkedHashMap<>();

    /** {@code reads} is told of each file before it is read. */
    public LdtkLevelPlan(Path file, Consumer<Path> reads) {
        project = new LdtkProject(file, new ImportMemory(), reads);
        Set<String> titles = new HashSet<>();
        Set<String> parts = new HashSet<>();
        for (Room room : project.rooms()) {
            String title = SourceNames.unused(room.name(), name -> !titles.add(SourceNames.fold(name)));
            String id = room.source().get("iid").text();
            PlannedMap.Position position =
                    new PlannedMap.Position(room.xPx(), room.yPx(), room.z(), room.widthPx(), room.heightPx());
            mapsByPlace.put(
                    room.source().place(),
                    new PlannedMap(
                            file,
                            SourceNames.unused(id.isEmpty() ? title : id, part -> !parts.add(part)),
                            title,
                            position));
        }
    }

    @Override
    public List<PlannedMap> maps() {
        return List.copyOf(mapsByPlace.values());
    }

    @Override
    public void visitAll(MapVisitor visitor) {
        // What an entity is depends on the kind of the one that it refers to, which may be in a later level.
        Map<String, EntityReader.Elsewhere> entities = new HashMap<>();
        project.forEachRoom((room, layers) -> layers.items().stream()
                .flatMap(layer -> layer.get("entityInstances").items().stream())
                .forEach(entity -> entities.put(
                        entity.get("iid").text(),
                        new EntityReader.Elsewhere(
                                mapOf(room).title(), entity.get("__identifier").text()))));
        project.forEachRoom((room, layers) -> visitor.visit(
                mapOf(room),
                job -> new LdtkImport(job, project, entities).readRoom(new Room(room.source(), 0, 0, 0), layers)));
    }

    private PlannedMap mapOf(Room room) {
        return requireNonNull(mapsByPlace.get(room.source().place()));
    }
}
