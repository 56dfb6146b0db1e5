package dev.terrace.store.internal.stored;

import static dev.terrace.store.internal.stored.Conversions.each;
import static dev.terrace.store.internal.stored.Conversions.optional;

import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.LevelLook;
import dev.terrace.world.map.Policy;
import dev.terrace.world.map.WallSettings;
import java.util.List;
import org.jspecify.annotations.Nullable;

record StoredLevel(
        int z,
        StoredGrid grid,
        StoredExtent extent,
        List<StoredLayer> layers,
        boolean linksUp,
        boolean linksDown,
        StoredPolicy policy,
        @Nullable StoredTile fill,
        StoredWallSettings walls,
        @Nullable StoredLook look) {
    static StoredLevel of(Level level) {
        return new StoredLevel(
                level.z(),
                StoredGrid.of(level.grid()),
                StoredExtent.of(level.extent()),
                each(level.layers(), StoredLayer::of),
                level.linksUp(),
                level.linksDown(),
                StoredPolicy.of(level.policy()),
                optional(level.fill(), StoredTile::of),
                StoredWallSettings.of(level.walls()),
                level.look().equals(LevelLook.DEFAULT) ? null : StoredLook.of(level.look()));
    }

    Level toLevel() {
        return new Level(
                z,
                grid.toGrid(),
                extent.toExtent(),
                each(layers, StoredLayer::toLayer),
                linksUp,
                linksDown,
                policy.toPolicy(),
                optional(fill, StoredTile::toTile),
                walls.toSettings(),
                look == null ? LevelLook.DEFAULT : look.toLook());
    }

    record StoredGrid(StoredSize cell, Grid.DrawOrder order, StoredLayout layout) {
        static StoredGrid of(Grid grid) {
            return new StoredGrid(StoredSize.of(grid.cell()), grid.order(), StoredLayout.of(grid.layout()));
        }

        Grid toGrid() {
            return new Grid(cell.toSize(), order, layout.toLayout());
        }
    }

    record StoredPolicy(boolean noFlight, boolean admittedOnly, Fog fog, int ambientLight) {
        static StoredPolicy of(Policy policy) {
            return new StoredPolicy(policy.noFlight(), policy.admittedOnly(), policy.fog(), policy.ambientLight());
        }

        Policy toPolicy() {
            return new Policy(noFlight, admittedOnly, fog, ambientLight);
        }
    }

    record StoredWallSettings(int cellUnits, int cellsPerTick, boolean sharedScope) {
        static StoredWallSettings of(WallSettings walls) {
            return new StoredWallSettings(walls.cellUnits(), walls.cellsPerTick(), walls.sharedScope());
        }

        WallSettings toSettings() {
            return new WallSettings(cellUnits, cellsPerTick, sharedScope);
        }
    }

    record StoredLook(LevelLook.IsometricView isometricView, double actorScale) {
        static StoredLook of(LevelLook look) {
            return new StoredLook(look.isometricView(), look.actorScale());
        }

        LevelLook toLook() {
            return new LevelLook(isometricView, actorScale);
        }
    }
}
