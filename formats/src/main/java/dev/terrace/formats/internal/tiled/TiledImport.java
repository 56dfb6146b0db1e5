package dev.terrace.formats.internal.tiled;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.convention.PropertyBag;
import dev.terrace.formats.internal.convention.Values;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.job.ImportedMap;
import dev.terrace.formats.internal.job.LayerCells;
import dev.terrace.formats.internal.tiled.document.Documents;
import dev.terrace.formats.internal.tiled.document.Element;
import dev.terrace.formats.internal.tiled.document.RoundTrip;
import dev.terrace.formats.internal.tiled.document.TiledProperties;
import dev.terrace.formats.internal.tiled.geometry.Orientations;
import dev.terrace.formats.internal.tiled.geometry.Plane;
import dev.terrace.formats.internal.tiled.geometry.Site;
import dev.terrace.formats.internal.tiled.objects.SourceObjects;
import dev.terrace.formats.internal.tiled.objects.TileWalls;
import dev.terrace.formats.internal.tiled.tiles.GidTable;
import dev.terrace.formats.internal.tiled.tiles.TileRegistry;
import dev.terrace.formats.internal.tiled.tiles.Tilesets;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Layout;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes one map of the Tiled maps that have been read. */
final class TiledImport {
    private final List<Site> sites;
    private final Plane plane;
    private final ImportJob job;
    private final Tilesets tilesets;
    private final Storeys storeys;
    private final SourceObjects sourceObjects;
    private Movement movement = Movement.GRID;
    private @Nullable CellPos spawn;
    private @Nullable Integer ceiling;

    TiledImport(List<Site> sites, Documents documents, ImportJob job) {
        this.sites = sites;
        this.plane = sites.get(0).level();
        this.job = job;
        this.tilesets = new Tilesets(documents, new TileRegistry(plane.grid()), job);
        this.storeys = new Storeys(tilesets);
        this.sourceObjects = new SourceObjects(documents, tilesets, job);
    }

    ImportedMap run() {
        if (Orientations.isZigzag(plane.grid())) {
            job.warnings()
                    .add(
                            "staggered and hexagonal maps are drawn exactly, but movement on them follows the square grid");
        }
        gatherLayers();
        List<Level> levels = storeys.levels(plane.grid(), extent());
        Map<Integer, List<LayerCells>> cells = new HashMap<>();
        TileWalls walls = new TileWalls(plane, tilesets.registry());
        levels.forEach(level -> cells.put(level.z(), cellsOf(level.z(), walls)));
        List<MapObject> objects = new ArrayList<>(sourceObjects.withRoles());
        objects.forEach(walls::addObject);
        objects.addAll(
                walls.finish(objects.stream().mapToInt(MapObject::id).max().orElse(0), job.omitted()));
        for (Level level : levels) {
            job.writeLevel(level, requireNonNull(cells.get(level.z())), tilesets.registry());
            job.keepSpawnClear(level, objects);
        }
        boolean marked = objects.stream().anyMatch(object -> object.role() instanceof Role.Spawn);
        return new ImportedMap(levels, tilesets.catalog(), objects, movement, marked ? null : spawn, ceiling);
    }

    private void gatherLayers() {
        MapLayers layers = new MapLayers(storeys, tilesets, sourceObjects, job);
        List<String> names = new ArrayList<>();
        for (Site site : sites) {
            GidTable gids = tilesets.tableOf(site.map());
            readSettings(site);
            LayerTree tree = new LayerTree(site, storeys, job);
            names.addAll(tree.names());
            layers.add(site, gids, tree.layers());
        }
        job.solidLayers().checkAllAmong(job.source(), names);
    }

    private void readSettings(Site site) {
        Element map = site.map();
        if (map.has("backgroundcolor")) {
            job.omitted().add("the background colour");
        }
        if (!TiledProperties.kindOf(map).isEmpty()) {
            job.omitted().add("the map's class");
        }
        PropertyBag properties = new PropertyBag(TiledProperties.of(map, job.omitted()));
        storeys.takeRules(properties);
        movement = properties.takeChoice(Movement.class, "movement").orElse(movement);
        properties
                .takeInt(-WorldLimits.MAX_LEVEL, WorldLimits.MAX_LEVEL, "ceiling")
                .ifPresent(z -> ceiling = z);
        properties
                .take(
                        value -> Values.coordinates(value).size() == 3 ? Values.coordinates(value) : null,
                        RoundTrip.SPAWN)
                .ifPresent(at -> spawn = site.cellUnder(at.get(0), at.get(1), at.get(2)));
        properties.noteRest(job.omitted(), "map properties");
    }

    private List<LayerCells> cellsOf(int z, TileWalls walls) {
        List<LayerCells> all = new ArrayList<>();
        boolean haveShapes = tilesets.haveShapes();
        for (LayerDraft draft : storeys.at(z).layers()) {
            if (draft.hasTiles()) {
                LayerCells cells = draft.cells(job.cells());
                all.add(cells);
                if (haveShapes && !draft.bare().solid()) {
                    walls.addLayer(z, draft.bare(), cells);
                }
            }
        }
        return all;
    }

    /** The box around all maps, if they are finite and their corners bound them. */
    private Extent extent() {
        CellBox all = null;
        for (Site site : sites) {
            Element map = site.map();
            boolean upright = site.own().grid().layout().equals(Layout.ORTHOGONAL)
                    && plane.grid().layout().equals(Layout.ORTHOGONAL);
            if (map.flag("infinite", false) || !(upright || site.isAtOrigin())) {
                return new Extent.Unbounded();
            }
            int max = WorldLimits.MAX_COORDINATE_CELLS;
            CellPos first = site.cellUnder(0, 0, 0);
            CellPos last = site.cellUnder(map.integer("width", 1, max) - 1, map.integer("height", 1, max) - 1, 0);
            CellBox own = new CellBox(first.x(), first.y(), last.x(), last.y());
            all = all == null ? own : all.union(own);
        }
        return new Extent.Bounded(requireNonNull(all));
    }
}
