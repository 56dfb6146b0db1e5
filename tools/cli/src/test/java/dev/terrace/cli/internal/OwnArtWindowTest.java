package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.testkit.internal.screen.VirtualScreen;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Tile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A designer's first session with their own art, in a real window, by the mouse and the keys. It is judged by what is on
 * disk. Each step waits for the last one to be stored or shown in the title, and only gestures that do no harm twice are
 * repeated meanwhile.
 */
@Tag("slow")
class OwnArtWindowTest {
    private static final int TILE_PX = 16;
    private static final int FLOORS = 0;
    /** Tile number n of the sheet has water at corner i if bit i of n is set. */
    private static final List<Direction> CORNERS = List.of(Direction.NW, Direction.NE, Direction.SW, Direction.SE);

    // These are places in a window of 1000 x 560.
    private static final String CAVE_IN_LIST = "mousemove 60 118 click 1";
    private static final String DELETE_MAP = "mousemove 198 70 click 1";
    private static final String REMOVE_LEVEL = "mousemove 198 159 click 1";
    private static final String CONFIRM = "mousemove 659 279 click 1";
    private static final String PLACE_PORTALS = "mousemove 760 40 click 1 mousemove 745 113 click 1";

    @TempDir
    Path folder;

    private VirtualScreen screen;

    @Test
    void aPngBecomesTwoLinkedMapsAndWhatIsDeletedComesBack() throws Exception {
        try (VirtualScreen opened = new VirtualScreen()) {
            screen = opened;
            openEditor();
            createMap("cave");
            screen.xdotool("key o key ctrl+u");
            await(store -> store.map("cave").definition().level(1) != null);
            screen.xdotool(PLACE_PORTALS + " key Next");
            createMap("meadow");
            addTileset(drawSheet());
            paint("meadow", 0, "pond/0,0", new CellBox(-4, -3, 4, 3), "pond/0,0");
            makeTerrainSet();
            paint("meadow", 0, "lagoon", new CellBox(-3, -2, -2, -1), "pond/3,3");
            linkToCave();

            screen.xdotool(CAVE_IN_LIST);
            awaitMap("cave");
            paint("cave", 0, "lagoon", new CellBox(-3, -2, -2, -1), "pond/3,3");
            screen.xdotool("key Prior");
            paint("cave", 1, "pond/0,0", new CellBox(-1, -1, 2, 2), "pond/0,0");
            List<Object> cave = stored(store -> contentOf(store.map("cave")));

            screen.xdotool(REMOVE_LEVEL + " " + CONFIRM);
            await(store -> store.map("cave").definition().level(1) == null);
            screen.xdotool(DELETE_MAP + " " + CONFIRM);
            await(store -> !store.mapNames().contains("cave"));
            awaitMap("main");
            screen.xdotool("key ctrl+z");
            awaitMap("cave");
            screen.xdotool("key ctrl+z");
            await(store -> store.map("cave").definition().level(1) != null);

            try (WorldStore store = world().openToRead()) {
                assertThat(contentOf(store.map("cave"))).isEqualTo(cave);
                assertPond(store.map("meadow"));
                assertPond(store.map("cave"));
                assertThat(store.map("meadow").objects()).singleElement().satisfies(portal -> {
                    assertThat(portal.placement().cells()).isEqualTo(new CellBox(3, 2, 3, 2));
                    assertThat(portal.role()).isEqualTo(new Role.Portal("cave", new CellPos(2, 1, 0)));
                });
            }
        }
    }

    /** The terrain brush has chosen each shore by the corners that were clicked. */
    private static void assertPond(MapSource map) {
        assertThat(map.definition().level(0).grid()).isEqualTo(Grid.of(TILE_PX, TILE_PX));
        List<List<String>> rows = IntStream.rangeClosed(-3, 0)
                .mapToObj(y -> IntStream.rangeClosed(-4, -1)
                        .mapToObj(x -> topAt(map, new CellPos(x, y, 0)))
                        .toList())
                .toList();
        assertThat(rows)
                .containsExactly(
                        List.of("pond/0,2", "pond/0,3", "pond/0,3", "pond/0,1"),
                        List.of("pond/2,2", "pond/3,3", "pond/3,3", "pond/1,1"),
                        List.of("pond/2,2", "pond/3,3", "pond/3,3", "pond/1,1"),
                        List.of("pond/2,0", "pond/3,0", "pond/3,0", "pond/1,0"));
    }

    private void openEditor() throws Exception {
        screen.setVariable("XDG_CONFIG_HOME", folder.resolve("settings").toString());
        screen.start(
                Main.class,
                "edit",
                "--login-keys",
                folder.resolve("keys"),
                world().path(),
                "--size",
                "1000x560",
                "--scale",
                "1",
                "--keys",
                folder.resolve("keys.toml"));
        screen.xdotool("search --sync --name editing windowmove %1 0 0 " + at(0, 0));
    }

    private void createMap(String name) throws Exception {
        screen.xdotool("key ctrl+n type " + name);
        screen.xdotool("key Tab type " + TILE_PX);
        await(store -> store.mapNames().contains(name), () -> screen.xdotool("key Return"));
        awaitMap(name);
    }

    private void addTileset(Path png) throws Exception {
        screen.xdotool("key ctrl+t type " + png);
        // Were Tab to reach the field behind the dialog, Enter would no longer accept it.
        screen.xdotool("key Tab");
        await(store -> !store.tilesets().isEmpty(), () -> screen.xdotool("key Return"));
    }

    private void makeTerrainSet() throws Exception {
        screen.xdotool("key ctrl+shift+t type lagoon");
        List<String> clicks = new ArrayList<>();
        for (int tile = 0; tile < 16; tile++) {
            for (Direction corner : CORNERS) {
                if (isWater(tile, corner)) {
                    // The dialog shows each tile 80 pixels wide.
                    int x = 375 + 80 * (tile % 4) + 20 * corner.dx();
                    int y = 98 + 80 * (tile / 4) + 20 * corner.dy();
                    clicks.add("mousemove " + x + " " + y + " mousedown 1 mouseup 1");
                }
            }
        }
        screen.xdotool(String.join(" ", clicks) + " key Return");
        await(store -> !store.tilesets().get(0).tiles().terrainSets().isEmpty());
    }

    /** Tiles and cells that have not come cannot be painted, so this is done until it holds. */
    private void paint(String map, int z, String brush, CellBox box, String expected) throws Exception {
        await(
                store -> IntStream.rangeClosed(box.minY(), box.maxY())
                        .allMatch(y -> IntStream.rangeClosed(box.minX(), box.maxX())
                                .allMatch(x -> topAt(store.map(map), new CellPos(x, y, z))
                                        .equals(expected))),
                () -> {
                    screen.xdotool("key ctrl+f type " + brush);
                    screen.xdotool("key Return key p " + at(box.minX(), box.minY()) + " mousedown 1 "
                            + at(box.maxX(), box.maxY()) + " mouseup 1");
                });
    }

    private void linkToCave() throws Exception {
        screen.xdotool("key o " + at(3, 2) + " click 1");
        await(store -> !store.map("meadow").objects().isEmpty());
        screen.xdotool("key k " + CAVE_IN_LIST);
        awaitMap("cave");
        screen.xdotool(at(2, 1) + " click 1");
        await(store ->
                store.map("meadow").objects().get(0).role() instanceof Role.Portal portal && portal.map() != null);
    }

    private Path drawSheet() throws IOException {
        BufferedImage image = new BufferedImage(4 * TILE_PX, 4 * TILE_PX, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                Direction corner = CORNERS.get(2 * (y % TILE_PX * 2 / TILE_PX) + x % TILE_PX * 2 / TILE_PX);
                image.setRGB(x, y, isWater(y / TILE_PX * 4 + x / TILE_PX, corner) ? 0x2870C8 : 0x48A048);
            }
        }
        Path png = folder.resolve("pond.png");
        ImageIO.write(image, "png", png.toFile());
        return png;
    }

    private static boolean isWater(int tile, Direction corner) {
        return (tile >> CORNERS.indexOf(corner) & 1) == 1;
    }

    /** Moves to a cell of a map whose start is in the middle of the view. Cells of 16 pixels are shown three times as large. */
    private static String at(int x, int y) {
        return "mousemove " + (460 + 3 * TILE_PX * x) + " " + (298 + 3 * TILE_PX * y);
    }

    private void awaitMap(String name) throws Exception {
        screen.xdotool("search --sync --name editing." + name + "$");
    }

    private interface Gesture {
        void make() throws Exception;
    }

    private void await(Predicate<WorldStore> holds) throws Exception {
        await(holds, () -> {});
    }

    private void await(Predicate<WorldStore> holds, Gesture meanwhile) throws Exception {
        long deadlineNanos = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
        do {
            assertThat(System.nanoTime() - deadlineNanos)
                    .as("the time left for the change to be stored")
                    .isNegative();
            meanwhile.make();
            Thread.sleep(400);
        } while (!stored(holds::test));
    }

    private <T> T stored(Function<WorldStore, T> read) {
        try (WorldStore store = world().openToRead()) {
            return read.apply(store);
        }
    }

    private static List<Object> contentOf(MapSource map) {
        return List.of(
                map.definition(),
                map.objects(),
                map.definition().levels().stream()
                        .flatMap(level -> map.chunkPositions(level.z()).stream())
                        .collect(Collectors.toMap(pos -> pos, map::chunk)));
    }

    private static String topAt(MapSource map, CellPos cell) {
        return map.chunk(cell.chunk()).get(FLOORS, cell.indexInChunk()).tiles().stream()
                .map(Tile::type)
                .reduce("", (under, over) -> over);
    }

    private WorldFolder world() {
        return new WorldFolder(folder.resolve("world"));
    }
}
