package dev.terrace.formats.internal.tiled.objects;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.convention.ObjectRoles;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.formats.internal.tiled.document.DocumentReader;
import dev.terrace.formats.internal.tiled.document.IdAllocator;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.formats.internal.tiled.document.TiledFiles;
import dev.terrace.formats.internal.tiled.geometry.PositionedMap;
import dev.terrace.formats.internal.tiled.tiles.GidTable;
import dev.terrace.formats.internal.tiled.tiles.TilesetLoader;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers the objects of all maps of a source, and gives them their roles once all that they can refer to is known. */
public final class SourceObjects {
    /** One of Tiled's object layers, and where its objects go. */
    public record Group(TiledElement source, TargetLayer target) {}

    private record Entry(MapObject object, Layer layer) {}

    private record MapEntries(PositionedMap positioned, List<Entry> entries) {}

    private final Templates templates;
    private final TilesetLoader tilesets;
    private final ImportJob job;
    private final List<MapEntries> maps = new ArrayList<>();
    private final Map<String, PositionedMap> mapsByName = new HashMap<>();
    private int lastId;

    public SourceObjects(DocumentReader documents, TilesetLoader tilesets, ImportJob job) {
        this.templates = new Templates(documents, tilesets);
        this.tilesets = tilesets;
        this.job = job;
    }

    /** Adds all object layers of one map. */
    public void add(PositionedMap positioned, GidTable gids, List<Group> groups) {
        IdAllocator ids = new IdAllocator(groups.stream()
                .flatMap(group -> group.source().children("object").stream())
                .toList());
        int idsBefore = lastId;
        // The maps of a world reuse ids, so theirs are prefixed with the map's name. A single map's are not, so that
        // they survive a change of file name.
        String prefix = TiledFiles.isWorld(job.source()) ? positioned.name() + "/" : "";
        ObjectReader reader = new ObjectReader(positioned, gids, templates, idsBefore, job.omitted());
        List<Entry> entries = new ArrayList<>();
        for (Group group : groups) {
            int tiles = 0;
            for (TiledElement stated : group.source().children("object")) {
                MapObject object = stated.withLocation(() -> reader.read(ids.of(stated), stated, group.target()));
                entries.add(new Entry(object, group.target().layer()));
                if (stated.has("id")) {
                    job.identify(object.id(), prefix + (object.id() - idsBefore));
                }
                lastId = Math.max(lastId, object.id());
                tiles += object.tile() == null ? 0 : 1;
            }
            if (tiles > 1 && group.source().string("draworder").equals("index")) {
                job.omitted()
                        .add(
                                "the manual drawing order of objects, in layers",
                                SourceNames.quote(group.source().string("name")));
            }
        }
        maps.add(new MapEntries(positioned, entries));
        mapsByName.putIfAbsent(SourceNames.fold(positioned.name()), positioned);
    }

    /** All objects, in the order of the files. */
    public List<MapObject> withRoles() {
        List<MapObject> objects = new ArrayList<>();
        for (MapEntries map : maps) {
            Targets targets = new Targets(map.positioned(), map.entries());
            for (Entry entry : map.entries()) {
                objects.add(map.positioned()
                        .map()
                        .withLocation(
                                () -> ObjectRoles.assign(entry.object(), entry.layer(), targets, job.warnings())));
            }
        }
        return objects;
    }

    /** What the objects of one map can refer to. */
    private final class Targets implements ObjectRoles.References {
        private final PositionedMap positioned;
        private final Map<Property, MapObject> objects = new HashMap<>();

        Targets(PositionedMap positioned, List<Entry> entries) {
            this.positioned = positioned;
            for (Entry entry : entries) {
                objects.put(new Property.Reference(entry.object().id()), entry.object());
                objects.putIfAbsent(new Property.Text(entry.object().name()), entry.object());
            }
            objects.remove(new Property.Text(""));
        }

        @Override
        public @Nullable MapObject object(Property reference) {
            return objects.get(reference);
        }

        @Override
        public Role.Portal portal(@Nullable String map, CellPos target) {
            String name = map == null || !TiledFiles.isMap(map) ? map : SourceFiles.stem(SourceFiles.lastPart(map));
            PositionedMap goal = name == null ? positioned : mapsByName.get(SourceNames.fold(name));
            if (goal != null) {
                return new Role.Portal(null, goal.cellUnder(target.x(), target.y(), target.z()));
            }
            job.warnings()
                    .add(
                            "portals lead to other maps; import each with --map and its name",
                            SourceNames.quote(requireNonNull(name)));
            return new Role.Portal(name, target);
        }

        @Override
        public @Nullable Tile tile(Property reference, @Nullable Tile own) {
            Tile named = reference instanceof Property.Text text ? tilesets.named(text.value()) : null;
            Integer id = PropertyValues.integer(reference, 0, Integer.MAX_VALUE);
            String type = named != null
                    ? named.type()
                    : own != null && id != null ? tilesets.registry().sibling(own.type(), id) : null;
            return type == null ? null : Tile.of(type, own == null ? 0 : own.flips());
        }
    }
}
