package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.testkit.internal.screen.VirtualScreen;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real command in a real window, driven only by the mouse and the keys, and judged only by what is on disk. */
class EditorWindowTest {
    private static final int FLOORS = 0;
    private static final int THINGS = 2;

    /** Where cell 0, 0 is in a window of 1000 x 560 that has just opened. */
    private static final int ORIGIN_X_PX = 460;

    private static final int ORIGIN_Y_PX = 298;
    private static final int CELL_PX = 32;
    private static final String NAME_FIELD_PX = "900 261";

    @TempDir
    Path folder;

    @Test
    void aHouseSurvivesAKilledEditor() throws Exception {
        try (VirtualScreen screen = new VirtualScreen()) {
            Process editor = open(screen);
            buildStorey(screen);
            screen.xdotool("key ctrl+u key ctrl+Next key ctrl+Next");
            // Cells that have not come cannot be painted, so this is done until it holds.
            await(map -> typeAt(map, 0, 0, 1, FLOORS).equals("plank-floor"), () -> rectangle(screen, "plank-floor"));
            screen.xdotool("key ctrl+Prior key ctrl+Prior");
            rectangle(screen, "timber-wall");
            screen.xdotool("key Next key w");
            screen.xdotool(Stream.of(at(-5, -4), at(5, -4), at(5, 4), at(-5, 4), at(-5, -4))
                    .collect(Collectors.joining(" click 1 ", "", " click 1")));
            await(map -> !map.objects().isEmpty(), () -> {});
            editor.destroyForcibly().waitFor();

            open(screen);
            // What the second editor picks up and puts down, it must have been shown.
            // The first may have been killed before it heard that its last edit was stored, which is then offered
            // again.
            screen.xdotool("key Escape key Prior");
            await(
                    map -> typeAt(map, 0, 5, 1, THINGS).startsWith("timber-wall"),
                    () -> screen.xdotool("key i " + at(0, -2) + " click 1 key b " + at(0, 5) + " click 1"));
            try (WorldStore store = world().openToRead()) {
                assertHouse(store.map("main"));
            }
        }
    }

    /** Key code 24 is in the place of a US keyboard's Q, and 38 in that of its A. */
    @Test
    @Tag("slow")
    void shortcutsFollowAFrenchKeyboardAndQuittingKeepsTypedText() throws Exception {
        try (VirtualScreen screen = new VirtualScreen()) {
            Process editor = open(screen);
            screen.xdotool("key o " + at(2, 2) + " click 1");
            await(map -> map.objects().size() == 1, () -> {});
            screen.xdotool("key Escape exec --sync setxkbmap fr");
            screen.xdotool("key ctrl+24 key ctrl+d");
            await(map -> map.objects().size() == 2, () -> {});

            screen.xdotool("mousemove " + NAME_FIELD_PX + " click 1 type copy");
            screen.xdotool("key ctrl+38");

            assertThat(editor.waitFor(40, TimeUnit.SECONDS)).isTrue();
            try (WorldStore store = world().openToRead()) {
                assertThat(store.map("main").objects())
                        .extracting(MapObject::name)
                        .containsExactly("", "copy");
            }
        }
    }

    private static void assertHouse(MapSource map) {
        assertThat(map.definition().isLinkedAbove(0)).isTrue();
        for (int z = 0; z <= 1; z++) {
            for (int y = -2; y <= 2; y++) {
                for (int x = -3; x <= 3; x++) {
                    assertThat(typeAt(map, x, y, z, FLOORS)).isEqualTo("plank-floor");
                    assertThat(typeAt(map, x, y, z, THINGS).startsWith("timber-wall"))
                            .as("a wall at %d %d %d", x, y, z)
                            .isEqualTo(Math.abs(x) == 3 || Math.abs(y) == 2);
                }
            }
        }
        assertThat(map.objects()).singleElement().satisfies(wall -> {
            assertThat(wall.role()).isInstanceOf(Role.Wall.class);
            assertThat(wall.placement().z()).isZero();
            assertThat(wall.placement().cells()).isEqualTo(new CellBox(-5, -4, 5, 4));
        });
    }

    private Process open(VirtualScreen screen) throws Exception {
        Process editor = screen.start(
                Main.class,
                "edit",
                "--login-keys",
                folder.resolve("keys").toString(),
                world().path(),
                "--size",
                "1000x560",
                "--scale",
                "1",
                "--keys",
                folder.resolve("keys.toml"));
        screen.xdotool("search --sync --name editing windowmove %1 0 0 " + at(1, 1));
        return editor;
    }

    private static void buildStorey(VirtualScreen screen) throws Exception {
        rectangle(screen, "plank-floor");
        screen.xdotool("key ctrl+Prior key ctrl+Prior");
        rectangle(screen, "timber-wall");
    }

    private static void rectangle(VirtualScreen screen, String tile) throws Exception {
        screen.xdotool("key ctrl+f type " + tile);
        screen.xdotool("key Return key p " + at(-3, -2) + " mousedown 1 " + at(3, 2) + " mouseup 1");
    }

    private static String at(int x, int y) {
        return "mousemove " + (ORIGIN_X_PX + x * CELL_PX) + " " + (ORIGIN_Y_PX + y * CELL_PX);
    }

    private interface Gesture {
        void make() throws Exception;
    }

    private void await(Predicate<MapSource> stored, Gesture gesture) throws Exception {
        long deadlineNanos = System.nanoTime() + TimeUnit.SECONDS.toNanos(40);
        try (WorldStore store = world().openToRead()) {
            do {
                assertThat(System.nanoTime() - deadlineNanos)
                        .as("the time left for the edit to be stored")
                        .isNegative();
                gesture.make();
                Thread.sleep(300);
            } while (!stored.test(store.map("main")));
        }
    }

    private static String typeAt(MapSource map, int x, int y, int z, int layerId) {
        CellPos cell = new CellPos(x, y, z);
        return map.chunk(cell.chunk()).get(layerId, cell.indexInChunk()).tiles().stream()
                .map(Tile::type)
                .collect(Collectors.joining());
    }

    private WorldFolder world() {
        return new WorldFolder(folder.resolve("world"));
    }
}
