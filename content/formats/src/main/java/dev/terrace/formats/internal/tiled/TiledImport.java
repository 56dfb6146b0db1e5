package dev.terrace.formats.internal.tiled;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.convention.PropertyBag;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.job.ImportedMap;
import dev.terrace.formats.internal.job.LayerCells;
import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.tiled.document.DocumentReader;
import dev.terrace.formats.internal.tiled.document.RoundTripProperties;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.formats.internal.tiled.document.TiledProperties;
import dev.terrace.formats.internal.tiled.geometry.GridCoordinates;
import dev.terrace.formats.internal.tiled.geometry.Orientations;
import dev.terrace.formats.internal.tiled.geometry.PositionedMap;
import dev.terrace.formats.internal.tiled.objects.SidedAreas;
import dev.terrace.formats.internal.tiled.objects.SourceObjects;
import dev.terrace.formats.internal.tiled.objects.TileWalls;
import dev.terrace.formats.internal.tiled.play.LevelRules;
import dev.terrace.formats.internal.tiled.play.WalkableWaterWarning;
import dev.terrace.formats.internal.tiled.tiles.GidTable;
import dev.terrace.formats.internal.tiled.tiles.TileRegistry;
import dev.terrace.formats.internal.tiled.tiles.TilesetLoader;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Layout;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes one map of the Tiled maps that have been read. */
final class TiledImport {
    private final List<PositionedMap> positionedMaps;
    private final GridCoordinates coordinates;
    private final ImportJob job;
    private final TilesetLoader tilesets;
    private final TiledLevels levelBuilders;
    private final SourceObjects sourceObjects;
    private Movement movement = Movement.GRID;
    private @Nullable CellPos spawn;
    private boolean bodyCollision = true;
    private @Nullable Integer ceiling;

    TiledImport(List<PositionedMap> positionedMaps, DocumentReader documents, ImportJob job) {
        this.positionedMaps = positionedMaps;
        this.coordinates = positionedMaps.get(0).level();
        this.job = job;
        this.tilesets = new TilesetLoader(documents, new TileRegistry(coordinates.grid(), job.tileProperties()), job);
        this.levelBuilders = new TiledLevels(tilesets);
        this.sourceObjects = new SourceObjects(documents, tilesets, job);
    }

    ImportedMap run() {
        if (Orientations.isZigzag(coordinates.grid())) {
            job.warnings()
                    .add(
                            "staggered and hexagonal maps are drawn exactly, but movement on them follows the square grid");
        }
        gatherLayers();
        List<Level> levels = new ArrayList<>(levelBuilders.levels(coordinates.grid(), extent()));
        Map<Integer, List<LayerCells>> cells = new HashMap<>();
        TileWalls walls = new TileWalls(coordinates, tilesets.registry(), job);
        levels.forEach(level -> cells.put(level.z(), new ArrayList<>(cellsOf(level.z(), walls))));
        List<MapObject> objects = new ArrayList<>(sourceObjects.withRoles());
        objects.forEach(walls::addObject);
        objects.addAll(
                walls.finish(objects.stream().mapToInt(MapObject::id).max().orElse(0), job.omitted()));
        SidedAreas areas = new SidedAreas(tilesets.registry(), job);
        levels.replaceAll(level -> areas.addTo(level, objects, requireNonNull(cells.get(level.z()))));
        for (Level level : levels) {
            List<LayerCells> layers = requireNonNull(cells.get(level.z()));
            job.writeLevel(level, layers, tilesets.registry());
            job.keepSpawnClear(level, objects);
            WalkableWaterWarning.report(level, layers, job);
        }
        boolean marked = objects.stream().anyMatch(object -> object.role() instanceof Role.Spawn);
        return new ImportedMap(
                levels, tilesets.catalog(), objects, movement, marked ? null : spawn, ceiling, bodyCollision);
    }

    private void gatherLayers() {
        LayerCollector layers = new LayerCollector(levelBuilders, tilesets, sourceObjects, job);
        List<String> names = new ArrayList<>();
        for (PositionedMap positioned : positionedMaps) {
            GidTable gids = tilesets.tableOf(positioned.map());
            readSettings(positioned);
            LayerTree tree = new LayerTree(positioned, gids, tilesets, levelBuilders, job);
            names.addAll(tree.names());
            layers.add(positioned, gids, tree.layers());
        }
        job.solidLayers().checkAllAmong(job.source(), names);
    }

    private void readSettings(PositionedMap positioned) {
        TiledElement map = positioned.map();
        if (map.has("backgroundcolor")) {
            job.omitted().add("the background colour");
        }
        if (!TiledProperties.kindOf(map).isEmpty()) {
            job.omitted().add("the map's class");
        }
        PropertyBag properties = new PropertyBag(tilesets.project().propertiesOf(map));
        levelBuilders.takeRules(map, properties);
        movement = properties.takeChoice(Movement.class, "movement").orElse(movement);
        bodyCollision = properties.takeFlag("body_collision").orElse(bodyCollision);
        properties
                .takeInt(-WorldLimits.MAX_LEVEL, WorldLimits.MAX_LEVEL, "ceiling")
                .ifPresent(z -> ceiling = z);
        properties
                .take(
                        value -> PropertyValues.coordinates(value).size() == 3
                                ? PropertyValues.coordinates(value)
                                : null,
                        RoundTripProperties.SPAWN)
                .ifPresent(at -> spawn = positioned.cellUnder(at.get(0), at.get(1), at.get(2)));
        properties.noteRest(job.omitted(), "map properties");
    }

    private List<LayerCells> cellsOf(int z, TileWalls walls) {
        List<LayerBuilder> layers = levelBuilders.at(z).layers().stream()
                .filter(LayerBuilder::hasTiles)
                .toList();
        // The ground moves with the layers that block if it has their offset, as it does in one group with them.
        Set<Point> shifts = layers.stream()
                .filter(LayerBuilder::bearsOnRules)
                .map(LayerBuilder::shiftPx)
                .collect(Collectors.toSet());
        List<LevelRules.Part> parts = layers.stream()
                .map(layer -> layer.part(job.cells(), shifts.contains(layer.shiftPx()) ? layer.shiftPx() : Point.ZERO))
                .toList();
        List<LayerCells> all = LevelRules.apply(parts, tilesets.registry(), job);
        for (int i = 0; i < all.size() && tilesets.haveShapes(); i++) {
            walls.addLayer(z, layers.get(i).bare(), all.get(i));
        }
        return all;
    }

    /**
     * The box around all maps, or an unbounded extent if any map is infinite or does not cover a rectangle of cells.
     */
    private Extent extent() {
        CellBox all = null;
        for (PositionedMap positioned : positionedMaps) {
            TiledElement map = positioned.map();
            boolean upright = positioned.own().grid().layout().equals(Layout.ORTHOGONAL)
                    && coordinates.grid().layout().equals(Layout.ORTHOGONAL);
            if (map.flag("infinite", false) || !(upright || positioned.isAtOrigin())) {
                return new Extent.Unbounded();
            }
            int max = WorldLimits.MAX_COORDINATE_CELLS;
            CellPos first = positioned.cellUnder(0, 0, 0);
            CellPos last = positioned.cellUnder(map.integer("width", 1, max) - 1, map.integer("height", 1, max) - 1, 0);
            CellBox own = new CellBox(first.x(), first.y(), last.x(), last.y());
            all = all == null ? own : all.union(own);
        }
        return new Extent.Bounded(requireNonNull(all));
    }
}
