package dev.terrace.formats.internal.atrinik;

import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.job.ImportedMap;
import dev.terrace.formats.internal.job.LayerCells;
import dev.terrace.formats.internal.job.SourceFormat;
import dev.terrace.formats.internal.source.FileFault;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Policy;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileCatalog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Folders of Atrinik maps, with their archetypes. docs/atrinik.md says what becomes of each part. */
public final class AtrinikFormat implements SourceFormat {
    @Override
    public String description() {
        return "folders of Atrinik maps";
    }

    @Override
    public boolean recognises(Path source) {
        return MapFolder.holdsMap(source);
    }

    @Override
    public ImportedMap read(ImportJob job) {
        if (job.tileset() != null) {
            throw new FileFault(
                    job.source(), "Atrinik maps are drawn with the built-in tiles, so they take no tileset");
        }
        job.solidLayers().checkAllAmong(job.source(), List.of());
        MapFolder folder = new MapFolder(job.source());
        folder.archetypeFiles().forEach(job::willRead);
        folder.maps().forEach(map -> job.willRead(map.file()));
        Archetypes archetypes = new Archetypes(folder.archetypeFiles(), job.warnings());
        Arrangement arrangement = new Arrangement(folder, job.warnings(), job.omitted());
        Exits exits = new Exits(arrangement, job.omitted());
        Palette palette = new Palette(job);
        Map<Integer, List<Plot>> byZ =
                arrangement.plots().stream().collect(Collectors.groupingBy(Plot::z, TreeMap::new, Collectors.toList()));
        List<MapObject> objects = new ArrayList<>();
        Map<Level, List<LayerCells>> cells = new LinkedHashMap<>();
        byZ.forEach((z, plots) -> {
            Storey storey = new Storey(plots, job, palette, exits, objects);
            plots.forEach(plot -> read(plot, archetypes, storey));
            cells.put(levelOf(z, byZ), storey.finish());
            job.haveRead((double) cells.size() / byZ.size());
        });
        TileCatalog types = palette.catalog();
        cells.forEach((level, layers) -> {
            job.writeLevel(level, layers, types);
            job.keepSpawnClear(level, objects);
        });
        addEntrance(arrangement.plots(), objects);
        return new ImportedMap(List.copyOf(cells.keySet()), types, objects);
    }

    private static void read(Plot plot, Archetypes archetypes, Storey storey) {
        plot.map().forEachObject(object -> {
            try {
                archetypes.thingsOf(object).forEach(thing -> storey.add(thing, plot));
            } catch (FileFault placed) {
                throw placed;
            } catch (TerraceException e) {
                throw object.fault(String.valueOf(e.getMessage()));
            }
        });
    }

    /** A level has one light, so it takes that of its brightest map. */
    private static Level levelOf(int z, Map<Integer, List<Plot>> byZ) {
        int light = byZ.getOrDefault(z, List.of()).stream()
                .mapToInt(plot -> plot.map().ambientLight())
                .max()
                .orElseThrow();
        return Level.of(z, Grid.of(BuiltInArt.CELL_PX, BuiltInArt.CELL_PX), Storey.LAYERS)
                .withExtent(new Extent.Painted())
                .withLinks(isStacked(z, byZ), isStacked(z - 1, byZ))
                .withPolicy(Policy.DEFAULT.withAmbientLight(light));
    }

    /** Whether any map of a level has one over it. */
    private static boolean isStacked(int z, Map<Integer, List<Plot>> byZ) {
        List<Plot> above = byZ.getOrDefault(z + 1, List.of());
        return byZ.getOrDefault(z, List.of()).stream()
                .anyMatch(plot -> above.stream().anyMatch(upper -> upper.cells().intersects(plot.cells())));
    }

    /** Marks the entrance of the map nearest to level 0 that names one. */
    private static void addEntrance(Collection<Plot> plots, List<MapObject> objects) {
        for (Plot plot : plots.stream()
                .sorted(Comparator.comparingInt(plot -> Math.abs(plot.z())))
                .toList()) {
            int x = plot.x() + plot.map().header().number("enter_x");
            int y = plot.y() + plot.map().header().number("enter_y");
            if ((x != plot.x() || y != plot.y()) && plot.holds(x, y)) {
                CellPos cell = new CellPos(x, y, plot.z());
                objects.add(MapObject.inCell(
                        objects.size() + 1, cell, Storey.LAYERS.get(0).id(), null, new Role.Spawn()));
                return;
            }
        }
    }
}
