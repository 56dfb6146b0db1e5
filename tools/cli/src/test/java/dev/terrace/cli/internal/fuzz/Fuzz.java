package dev.terrace.cli.internal.fuzz;

import dev.terrace.server.internal.connection.HttpRequestTarget;
import dev.terrace.world.ContentHash;
import dev.terrace.world.internal.Folders;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Jazzer's entry point, which {@code .ci/fuzz} runs. An input's first byte picks the target. */
public final class Fuzz {
    static final List<Target> TARGETS = targetsIn(scratchFolder());

    private Fuzz() {}

    /** Writes the seeds into a folder. */
    public static void main(String[] args) throws IOException {
        Path corpus = Files.createDirectories(Path.of(args[0]));
        for (int i = 0; i < TARGETS.size(); i++) {
            for (byte[] seed : TARGETS.get(i).seeds()) {
                byte[] input = ByteBuffer.allocate(1 + seed.length)
                        .put((byte) i)
                        .put(seed)
                        .array();
                Files.write(corpus.resolve("seed-" + ContentHash.of(input)), input);
            }
        }
    }

    /** Has the classes loaded, which Jazzer makes slow, before any input is timed. */
    public static void fuzzerInitialize() throws IOException {
        for (Target target : TARGETS) {
            target.run(target.seeds().get(0));
        }
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        if (input.length > 0) {
            TARGETS.get(Byte.toUnsignedInt(input[0]) % TARGETS.size()).run(Arrays.copyOfRange(input, 1, input.length));
        }
    }

    /** Saved findings name their target by its place here, so add new ones at the end. */
    private static List<Target> targetsIn(Path folder) {
        Playground playground = new Playground(folder.resolve("world"));
        return List.of(
                new ServerTarget(playground),
                new ClientTarget(playground, folder.resolve("tilesets.toml")),
                new ChunkTarget(),
                new ImportTarget(folder.resolve("tmx"), "map.tmx", "map.tmx"),
                new ImportTarget(folder.resolve("tmj"), "map.tmj", "map.tmj"),
                new ImportTarget(folder.resolve("tiled-world"), "maps.world", "maps.world", "map.tmx"),
                new ImportTarget(folder.resolve("ldtk"), "map.ldtk", "map.ldtk"),
                new ImportTarget(folder.resolve("bitfighter"), "map.level", "map.level"),
                new ImportTarget(folder.resolve("atrinik-map"), "", "maps/hall", "arch/things.arc"),
                new ImportTarget(folder.resolve("atrinik-arch"), "", "arch/things.arc", "maps/hall"),
                new ImportTarget(folder.resolve("chunks"), "", "0,0.chunk"),
                new ImportTarget(folder.resolve("sheet"), "", "tileset.png", "0,0.chunk"),
                new ImportTarget(folder.resolve("rules"), "map.tmx", "terrace-import.toml", "map.tmx"),
                new SpriteTarget(),
                new PanelUpdateTarget(),
                new LuaPanelTarget(playground, folder.resolve("lua")),
                new HttpRequestTarget(folder.resolve("page")));
    }

    private static Path scratchFolder() {
        Path folder = Folders.temporary();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> Folders.delete(folder)));
        return folder;
    }
}
