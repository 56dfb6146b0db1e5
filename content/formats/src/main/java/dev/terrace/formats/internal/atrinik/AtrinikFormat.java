package dev.terrace.formats.internal.atrinik;

import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.job.ImportedMap;
import dev.terrace.formats.internal.job.LayerCells;
import dev.terrace.formats.internal.job.SourceFormat;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Fog;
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
        return AtrinikFolder.holdsMap(source);
    }

    @Override
    public ImportedMap read(ImportJob job) {
        if (job.tileset() != null) {
            throw new FileException(
                    job.source(), "Atrinik maps are drawn with the built-in tiles, so they take no tileset");
        }
        job.solidLayers().checkAllAmong(job.source(), List.of());
        AtrinikFolder folder = new AtrinikFolder(job.source());
        folder.archetypeFiles().forEach(job::willRead);
        folder.maps().forEach(map -> job.willRead(map.file()));
        Archetypes archetypes = new Archetypes(folder.archetypeFiles(), job.memory(), job.warnings());
        MapArranger arranger = new MapArranger(folder, job.warnings(), job.omitted());
        ExitResolver exits = new ExitResolver(arranger, job.omitted());
        AtrinikTiles tiles = new AtrinikTiles(job);
        Map<Integer, List<PlacedMap>> byZ = arranger.placedMaps().stream()
                .collect(Collectors.groupingBy(PlacedMap::z, TreeMap::new, Collectors.toList()));
        List<MapObject> objects = new ArrayList<>();
        Map<Level, List<LayerCells>> cells = new LinkedHashMap<>();
        byZ.forEach((z, placedMaps) -> {
            AtrinikLevelBuilder levelBuilder = new AtrinikLevelBuilder(placedMaps, job, tiles, exits, objects);
            placedMaps.forEach(placed -> read(placed, archetypes, levelBuilder));
            cells.put(levelOf(z, byZ), levelBuilder.finish());
            job.haveRead((double) cells.size() / byZ.size());
        });
        TileCatalog types = tiles.catalog();
        cells.forEach((level, layers) -> {
            job.writeLevel(level, layers, types);
            job.keepSpawnClear(level, objects);
        });
        addEntrance(arranger.placedMaps(), objects);
        return new ImportedMap(List.copyOf(cells.keySet()), types, objects);
    }

    private static void read(PlacedMap placed, Archetypes archetypes, AtrinikLevelBuilder levelBuilder) {
        placed.map().forEachObject(object -> {
            try {
                archetypes.partsOf(object).forEach(part -> levelBuilder.add(part, placed));
            } catch (FileException e) {
                throw e;
            } catch (TerraceException e) {
                throw object.fault(String.valueOf(e.getMessage()));
            }
        });
    }

    /** Defines a level. A level has only one ambient light, so it takes that of its brightest map. */
    private static Level levelOf(int z, Map<Integer, List<PlacedMap>> byZ) {
        int light = byZ.getOrDefault(z, List.of()).stream()
                .mapToInt(placed -> placed.map().ambientLight())
                .max()
                .orElseThrow();
        return Level.of(z, Grid.of(BuiltInArt.CELL_PX, BuiltInArt.CELL_PX), AtrinikLevelBuilder.LAYERS)
                .withExtent(new Extent.Painted())
                .withLinks(isStacked(z, byZ), isStacked(z - 1, byZ))
                .withPolicy(Policy.DEFAULT.withFog(Fog.SIGHT).withAmbientLight(light));
    }

    /** Whether any map on level {@code z} has another map directly above it. */
    private static boolean isStacked(int z, Map<Integer, List<PlacedMap>> byZ) {
        List<PlacedMap> above = byZ.getOrDefault(z + 1, List.of());
        return byZ.getOrDefault(z, List.of()).stream()
                .anyMatch(
                        placed -> above.stream().anyMatch(upper -> upper.cells().intersects(placed.cells())));
    }

    /**
     * Adds a spawn object at a map's entrance. Of the maps that state an entrance, the one nearest to level 0 is used.
     */
    private static void addEntrance(Collection<PlacedMap> placedMaps, List<MapObject> objects) {
        for (PlacedMap placed : placedMaps.stream()
                .sorted(Comparator.comparingInt(placed -> Math.abs(placed.z())))
                .toList()) {
            int x = placed.x() + placed.map().header().number("enter_x");
            int y = placed.y() + placed.map().header().number("enter_y");
            if ((x != placed.x() || y != placed.y()) && placed.holds(x, y)) {
                CellPos cell = new CellPos(x, y, placed.z());
                objects.add(MapObject.inCell(
                        objects.size() + 1,
                        cell,
                        AtrinikLevelBuilder.LAYERS.get(0).id(),
                        null,
                        new Role.Spawn()));
                return;
            }
        }
    }
}
