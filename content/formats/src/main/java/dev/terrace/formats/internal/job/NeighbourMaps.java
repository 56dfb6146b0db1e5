package dev.terrace.formats.internal.job;

import dev.terrace.formats.internal.convention.EntryIndex;
import dev.terrace.formats.internal.convention.ObjectRoles;
import dev.terrace.formats.internal.convention.PropertyBag;
import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.internal.object.PortalSource;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * Finds the cells of the entries that the portals of a map name, when that map is imported alone. It does so by reading
 * the files of the other maps, of which nothing is stored.
 */
public final class NeighbourMaps {
    /** Keeps only what is needed to find a map's entries. */
    private static final class Entries implements MapSink {
        private CellPos spawn = CellPos.ORIGIN;
        private EntryIndex index = new EntryIndex(List.of());

        @Override
        public ContentHash putAsset(byte[] png) {
            return ContentHash.of(png);
        }

        @Override
        public void putChunk(ChunkPos pos, Chunk chunk) {}

        @Override
        public void finish(MapDefinition map, List<MapObject> objects) {
            this.spawn = map.spawn();
            index = new EntryIndex(objects);
        }
    }

    private final ImportJob job;
    private final BiConsumer<Path, MapSink> reader;
    private final Map<String, Optional<Entries>> byFile = new HashMap<>();

    /** {@code reader} imports a file into a sink, without looking at that map's own neighbours. */
    public NeighbourMaps(ImportJob job, BiConsumer<Path, MapSink> reader) {
        this.job = job;
        this.reader = reader;
    }

    /** The map with a cell for each portal that names an entry. One whose map cannot be read is no longer a portal. */
    public ImportedMap join(ImportedMap map) {
        return map.withObjects(map.objects().stream().map(this::join).toList());
    }

    private MapObject join(MapObject object) {
        PropertyBag properties = new PropertyBag(object.properties());
        Optional<String> entryName = properties.take(PropertyValues::asWritten, PortalSource.ENTRY);
        if (!(object.role() instanceof Role.Portal portal) || portal.map() == null || entryName.isEmpty()) {
            return object;
        }
        String file = properties.takeText(PortalSource.FILE).orElse(portal.map());
        Entries other = byFile.computeIfAbsent(file, this::read).orElse(null);
        if (other == null) {
            return object.withRole(new Role.Scenery());
        }
        MapObject entry = other.index.find(entryName.get());
        if (entry == null && !entryName.get().isEmpty()) {
            job.warnings()
                    .add(
                            "portals whose entries are missing lead to where players start on those maps",
                            SourceNames.quote(file + "#" + entryName.get()));
        }
        CellPos cell = entry == null ? other.spawn : ObjectRoles.portalTo(entry).target();
        return object.withProperties(properties.rest()).withRole(new Role.Portal(portal.map(), cell));
    }

    private Optional<Entries> read(String reference) {
        Optional<Path> file = Stream.of(reference, reference + "." + SourceFiles.extension(job.source()))
                .map(name -> job.files().find(job.source(), name))
                .filter(Objects::nonNull)
                .findFirst();
        if (file.isEmpty()) {
            job.play().deadPortals().add("the files of their maps are missing", SourceNames.quote(reference));
            return Optional.empty();
        }
        try {
            Entries entries = new Entries();
            reader.accept(file.get(), entries);
            return Optional.of(entries);
        } catch (TerraceException e) {
            job.play().deadPortals().add("their maps cannot be read", String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }
}
