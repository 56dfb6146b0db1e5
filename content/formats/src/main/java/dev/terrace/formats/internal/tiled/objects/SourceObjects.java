package dev.terrace.formats.internal.tiled.objects;

import dev.terrace.formats.internal.convention.LayerMeaning;
import dev.terrace.formats.internal.convention.MarkerObjects;
import dev.terrace.formats.internal.convention.ObjectRoles;
import dev.terrace.formats.internal.convention.PortalLinks;
import dev.terrace.formats.internal.convention.SpawnNames;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.rules.PortalTarget;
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
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.HeapEstimates;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gathers the objects of all maps of a source, and gives them their roles once all that they can refer to is known. */
public final class SourceObjects {
    /** One of Tiled's object layers, and where its objects go. */
    public record Group(TiledElement source, TargetLayer target, LayerMeaning meaning) {}

    private record Entry(MapObject object, LayerMeaning layer) {}

    private record MapEntries(PositionedMap positioned, List<Entry> entries, List<MapObject> markers) {}

    private final Templates templates;
    private final TilesetLoader tilesets;
    private final ImportJob job;
    private final List<MapEntries> maps = new ArrayList<>();
    private final Map<String, MapEntries> mapsByName = new HashMap<>();
    private final IdentityHashMap<MapEntries, Map<String, MapObject>> arrivals = new IdentityHashMap<>();
    private int lastId;

    public SourceObjects(DocumentReader documents, TilesetLoader tilesets, ImportJob job) {
        this.templates = new Templates(documents, tilesets, job.files());
        this.tilesets = tilesets;
        this.job = job;
    }

    /** Adds all object layers of one map, and the {@link MarkerObjects} of its tile layers. */
    public void add(PositionedMap positioned, GidTable gids, List<Group> groups, List<MapObject> markers) {
        IdAllocator ids = new IdAllocator(groups.stream()
                .flatMap(group -> group.source().children("object").stream())
                .toList());
        int idsBefore = lastId;
        // The maps of a world reuse ids, so theirs are prefixed with the map's name. A single map's are not, so that
        // they survive a change of file name.
        String prefix = TiledFiles.isWorld(job.source()) ? positioned.name() + "/" : "";
        ObjectReader reader =
                new ObjectReader(positioned, gids, templates, idsBefore, tilesets.project(), job.omitted());
        List<Entry> entries = new ArrayList<>();
        for (Group group : groups) {
            int tiles = 0;
            for (TiledElement stated : group.source().children("object")) {
                MapObject object = stated.withLocation(() -> reader.read(ids.of(stated), stated, group.target()));
                job.memory().hold(stated.file(), HeapEstimates.of(object));
                entries.add(new Entry(object, group.meaning()));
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
        // An exported map already has its markers as objects.
        boolean exported = entries.stream().anyMatch(entry -> MarkerObjects.includes(entry.object()));
        MapEntries map = new MapEntries(positioned, entries, exported ? List.of() : markers);
        maps.add(map);
        mapsByName.putIfAbsent(SourceNames.fold(positioned.name()), map);
    }

    /** All objects, in the order of the files. Call it once. */
    public List<MapObject> withRoles() {
        for (MapEntries map : maps) {
            for (MapObject marker : map.markers()) {
                lastId = WorldLimits.checkRange("an object's id", lastId + 1L, 1, Integer.MAX_VALUE);
                job.memory().hold(job.source(), HeapEstimates.of(marker));
                map.entries().add(new Entry(marker.withId(lastId), LayerMeaning.NONE));
            }
        }
        List<MapObject> objects = new ArrayList<>();
        for (MapEntries map : maps) {
            ObjectRoles.Surroundings around =
                    new ObjectRoles.Surroundings(new Targets(map), job.rules(), job.play(), job.warnings());
            ObjectTiles tiles =
                    new ObjectTiles(tilesets.registry(), map.positioned().level(), job);
            for (Entry entry : map.entries()) {
                objects.add(map.positioned()
                        .map()
                        .withLocation(() ->
                                tiles.apply(ObjectRoles.assign(entry.object(), entry.layer(), around), entry.layer())));
            }
        }
        return objects;
    }

    /** The objects at which portals can arrive on a map, by name. An empty name stands for the players' start. */
    private static Map<String, MapObject> arrivalsOf(MapEntries map) {
        Map<String, MapObject> arrivals = new HashMap<>();
        for (Entry entry : map.entries()) {
            MapObject object = entry.object();
            if (MarkerObjects.isExit(object)) {
                continue;
            }
            if (!object.name().isEmpty()) {
                arrivals.putIfAbsent(object.name(), object);
            }
            if (SpawnNames.saysStart(object.name())
                    || SpawnNames.isPlayerSpawn(object, entry.layer().name())) {
                arrivals.putIfAbsent("", object);
            }
        }
        return arrivals;
    }

    /** What the objects of one map can refer to. */
    private final class Targets implements ObjectRoles.References {
        private final MapEntries own;
        private final Map<Property, MapObject> objects = new HashMap<>();

        Targets(MapEntries own) {
            this.own = own;
            for (Entry entry : own.entries()) {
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
        public Role.@Nullable Portal portal(PortalTarget target) {
            String file = target.file();
            String name = TiledFiles.isMap(file) ? SourceFiles.stem(SourceFiles.lastPart(file)) : file;
            MapEntries goal = name.isEmpty() ? own : isNamesake(file) ? null : mapsByName.get(SourceNames.fold(name));
            CellPos cell = target.cell();
            if (goal != null && cell != null) {
                return new Role.Portal(null, goal.positioned().cellUnder(cell.x(), cell.y(), cell.z()));
            }
            if (goal != null) {
                MapObject entry =
                        PortalLinks.entry(arrivals.computeIfAbsent(goal, SourceObjects::arrivalsOf), target.entry());
                return entry == null ? null : ObjectRoles.portalTo(entry);
            }
            if (!job.isPartOfGame()) {
                job.warnings()
                        .add(
                                "portals lead to other maps; import each with --map and its name",
                                SourceNames.quote(name));
            }
            return new Role.Portal(
                    SourceNames.shorten(name, WorldLimits.MAX_NAME_CHARS),
                    Objects.requireNonNullElse(cell, CellPos.ORIGIN));
        }

        /** Whether a target in a game names a folder, and so may be another map than this one even if it has its name. */
        private boolean isNamesake(String file) {
            return job.isPartOfGame() && !SourceFiles.lastPart(file).equals(file);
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
