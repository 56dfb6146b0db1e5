package dev.terrace.scenario.internal;

import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Policy;
import dev.terrace.world.space.CellPos;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The levels that a scenario draws, gathered row by row. */
final class DrawnLevels {
    static final String MAP_NAME = "main";
    private static final int CELL_PX = 32;

    private final NavigableMap<Integer, Level> levels = new TreeMap<>();
    private final List<Edit.Cell> cells = new ArrayList<>();
    private @Nullable CellPos spawn;
    private @Nullable Integer ceiling;
    private int z;
    private int row;

    /** Starts a level from the rest of its {@code level} line. */
    void addLevel(LineTokens words) {
        z = words.level();
        row = 0;
        Policy policy = Policy.DEFAULT;
        boolean linked = true;
        while (words.hasMore()) {
            switch (words.oneOf("no_flight", "private", "dark", "unlinked", "radius", "sight")) {
                case "no_flight" -> policy = policy.withNoFlight(true);
                case "private" -> policy = policy.withAdmittedOnly(true);
                case "dark" -> policy = policy.withAmbientLight(0);
                case "radius" -> policy = policy.withFog(Fog.RADIUS);
                case "sight" -> policy = policy.withFog(Fog.SIGHT);
                default -> linked = false;
            }
        }
        Level level = Level.of(z, Grid.of(CELL_PX, CELL_PX), List.of(Layer.of(Legend.LAYER_ID, "cells")))
                .withExtent(new Extent.Painted())
                .withPolicy(policy)
                .withLinks(false, linked);
        if (levels.put(z, level) != null) {
            throw new TerraceException("level " + z + " is drawn twice");
        }
    }

    void addRow(String characters) {
        int[] points = characters.codePoints().toArray();
        for (int x = 0; x < points.length; x++) {
            cells.add(new Edit.Cell(new CellPos(x, row, z), Legend.LAYER_ID, Legend.stackOf(points[x])));
        }
        row++;
    }

    boolean isEmpty() {
        return levels.isEmpty();
    }

    void setSpawn(CellPos spawn) {
        this.spawn = spawn;
    }

    void setCeiling(int ceiling) {
        this.ceiling = ceiling;
    }

    MemoryMap finish(String name) {
        if (cells.isEmpty()) {
            throw new TerraceException("it draws no level");
        }
        List<Level> linked = levels.values().stream()
                .map(level -> {
                    Level above = levels.get(level.z() + 1);
                    return level.withLinks(
                            above != null && above.linksDown(), level.linksDown() && levels.containsKey(level.z() - 1));
                })
                .toList();
        CellPos start = Objects.requireNonNullElse(spawn, cells.get(0).pos());
        MemoryMap map = new MemoryMap();
        map.set(cells);
        map.finish(MapDefinition.of(name, linked, Legend.catalog(), start).withCeiling(ceiling), List.of());
        return map;
    }
}
