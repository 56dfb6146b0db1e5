package dev.terrace.cluster.internal;

import com.password4j.Argon2Function;
import com.password4j.Password;
import com.password4j.types.Argon2;
import dev.terrace.server.game.UserRole;
import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Small maps in a ring. Two steps east of the spawn, a wall of portals leads to the next map. */
final class Ring {
    static final String PASSWORD = "a long password";
    static final int ROWS = 16;
    static final int FIRST_FREE_ID = ROWS + 1;
    static final TileStack MARK = TileStack.of("mark");

    private Ring() {}

    static String mapName(int index) {
        return "map " + index;
    }

    static WorldFolder create(Path path, int maps) {
        WorldFolder folder = new WorldFolder(path);
        IntStream.range(0, maps).forEach(index -> folder.putMap(map(index, maps)::copyTo));
        return folder;
    }

    static MemoryMap map(int index, int maps) {
        MemoryMap map = new MemoryMap();
        List<MapObject> portals = new ArrayList<>();
        for (int y = 0; y < ROWS; y++) {
            for (int x = 0; x <= 2; x++) {
                map.set(List.of(new Edit.Cell(new CellPos(x, y, 0), 0, TileStack.of("floor"))));
            }
            portals.add(MapObject.inCell(
                    y + 1,
                    new CellPos(2, y, 0),
                    0,
                    null,
                    new Role.Portal(mapName((index + 1) % maps), new CellPos(0, y, 0))));
        }
        Level level =
                Level.of(0, Grid.of(32, 32), List.of(Layer.of(0, "ground"))).withExtent(new Extent.Unbounded());
        TileCatalog tiles = new TileCatalog(
                List.of(TileType.of("floor", null, Traits.GROUND), TileType.of("mark", null, Traits.WALL)));
        map.finish(MapDefinition.of(mapName(index), List.of(level), tiles, CellPos.ORIGIN), portals);
        return map;
    }

    /** With the weakest hash, as logins come to cold machines. */
    static Accounts.Account account(String name, UserRole role) {
        return new Accounts.Account(
                name,
                Password.hash(PASSWORD)
                        .addRandomSalt(16)
                        .with(Argon2Function.getInstance(8, 1, 1, 32, Argon2.ID))
                        .getResult(),
                role.name());
    }
}
