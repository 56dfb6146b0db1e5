package dev.terrace.cli.internal.fuzz;

import dev.terrace.formats.Importer;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.internal.ChunkCodec;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.ChunkPos;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;

/** The bytes as one file of a source whose other files are sound. */
final class ImportTarget implements Target {
    private final Path folder;
    private final String source;
    private final String fuzzed;
    private final List<String> others;

    ImportTarget(Path folder, String source, String fuzzed, String... others) {
        this.folder = folder;
        this.source = source;
        this.fuzzed = fuzzed;
        this.others = List.of(others);
    }

    @Override
    public void run(byte[] input) throws IOException {
        try {
            importWith(input);
        } catch (TerraceException refused) {
            if (refused.getMessage().lines().count() != 1) {
                throw new AssertionError("the refusal is not one line", refused);
            }
        }
    }

    /** Throws unless the seed is sound. */
    @Override
    public List<byte[]> seeds() throws IOException {
        importWith(sample(fuzzed));
        return List.of(sample(fuzzed));
    }

    private void importWith(byte[] input) throws IOException {
        if (!Files.exists(folder)) {
            write("tileset.png", sample("tileset.png"));
            for (String other : others) {
                write(other, sample(other));
            }
        }
        write(fuzzed, input);
        Importer.of(folder.resolve(source)).into(new Drain());
    }

    private void write(String name, byte[] content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.write(folder.resolve(name), content);
    }

    static byte[] sample(String name) throws IOException {
        if (name.endsWith(".png")) {
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            ImageIO.write(new BufferedImage(64, 32, BufferedImage.TYPE_INT_ARGB), "png", png);
            return png.toByteArray();
        }
        if (name.endsWith(".chunk")) {
            return Arrays.copyOf(new byte[] {1, 0, 2}, 9 * 9 * Short.BYTES);
        }
        try (InputStream in = ImportTarget.class.getResourceAsStream("/fuzz/seeds/" + name)) {
            return in.readAllBytes();
        }
    }

    /** Packs chunks as a store would, and keeps nothing. */
    private static final class Drain implements MapSink {
        @Override
        public ContentHash putAsset(byte[] png) {
            return ContentHash.of(png);
        }

        @Override
        public void putChunk(ChunkPos pos, Chunk chunk) {
            ChunkCodec.encode(chunk);
        }

        @Override
        public void finish(MapDefinition map, List<MapObject> objects) {}
    }
}
