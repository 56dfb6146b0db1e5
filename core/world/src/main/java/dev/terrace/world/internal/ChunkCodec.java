package dev.terrace.world.internal;

import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Converts a chunk to and from its canonical bytes, which its hash covers. docs/world-format.md gives the layout. */
public final class ChunkCodec {
    private static final int VERSION = 1;
    private static final int FLIP_BITS = 0x0F;
    private static final int HAS_OFFSET_AND_ALPHA = 0x10;
    private static final int MAX_NARROW_PALETTE = 256;

    /** The names of a chunk's tile types, in the order of first use. */
    private static final class Names {
        private static final int USUAL_BYTES = 12;

        final Object2IntOpenHashMap<String> indices;
        final Bytes.Writer texts;

        Names(int expected) {
            indices = new Object2IntOpenHashMap<>(expected);
            texts = new Bytes.Writer(expected * USUAL_BYTES);
        }

        int indexOf(String name) {
            int index = indices.getOrDefault(name, indices.size());
            if (index == indices.size()) {
                indices.put(name, index);
                texts.text(name);
            }
            return index;
        }
    }

    private ChunkCodec() {}

    public static byte[] encode(Chunk chunk) {
        int stacks = chunk.layers().stream()
                .mapToInt(layer -> layer.palette().size())
                .sum();
        // The names come first in the output, but are only known once the layers are written. So the layers go to a
        // buffer of their own.
        Names names = new Names(stacks);
        Bytes.Writer layers = new Bytes.Writer(chunk.layers().size() * 2 * ChunkPos.CELLS);
        layers.varint(chunk.layers().size());
        for (ChunkLayer layer : chunk.layers()) {
            layers.varint(layer.id());
            layers.varint(layer.palette().size());
            layer.palette().forEach(stack -> writeStack(layers, stack, names));
            writeIndices(layers, layer);
        }
        Bytes.Writer out = new Bytes.Writer(2 * Integer.BYTES + names.texts.size() + layers.size());
        out.u8(VERSION);
        out.varint(names.indices.size());
        out.raw(names.texts);
        out.raw(layers);
        byte[] bytes = out.toArray();
        WorldLimits.checkRange("a chunk's size in bytes", bytes.length, 0, WorldLimits.MAX_CHUNK_BYTES);
        return bytes;
    }

    public static ContentHash hash(Chunk chunk) {
        return ContentHash.of(encode(chunk));
    }

    /** Throws a {@link TerraceException} for any bytes that are not a chunk. */
    public static Chunk decode(byte[] bytes) {
        Bytes.Reader in = new Bytes.Reader(bytes);
        WorldLimits.checkRange("a chunk's version", in.u8(), VERSION, VERSION);
        List<String> names = new ArrayList<>();
        for (int left = in.varint(); left > 0; left--) {
            names.add(in.text());
        }
        List<ChunkLayer> layers = new ArrayList<>();
        int count = WorldLimits.checkRange("the number of layers", in.varint(), 0, WorldLimits.MAX_LAYERS_PER_LEVEL);
        for (int i = 0; i < count; i++) {
            layers.add(readLayer(in, names));
        }
        in.expectEnd();
        return new Chunk(layers);
    }

    private static void writeStack(Bytes.Writer out, TileStack stack, Names names) {
        out.u8(stack.tiles().size());
        for (Tile tile : stack.tiles()) {
            boolean plain = tile.offsetXPx() == 0 && tile.offsetYPx() == 0 && tile.alpha() == Tile.FULL_ALPHA;
            out.varint(names.indexOf(tile.type()));
            out.u8(tile.flips() | (plain ? 0 : HAS_OFFSET_AND_ALPHA));
            if (!plain) {
                out.i16(tile.offsetXPx());
                out.i16(tile.offsetYPx());
                out.u8(tile.alpha());
            }
        }
    }

    // Indices are written as whole bytes, with all high bytes after all low ones. That keeps runs of equal bytes
    // together, which zstd compresses well.
    private static void writeIndices(Bytes.Writer out, ChunkLayer layer) {
        for (int plane = 0; plane < planes(layer.palette().size()); plane++) {
            byte[] bytes = new byte[ChunkPos.CELLS];
            for (int cell = 0; cell < bytes.length; cell++) {
                bytes[cell] = (byte) (layer.paletteIndex(cell) >> (Byte.SIZE * plane));
            }
            out.raw(bytes, 0, bytes.length);
        }
    }

    private static int planes(int paletteSize) {
        return paletteSize == 1 ? 0 : paletteSize <= MAX_NARROW_PALETTE ? 1 : 2;
    }

    private static ChunkLayer readLayer(Bytes.Reader in, List<String> names) {
        int id = in.varint();
        TileStack[] palette = new TileStack[WorldLimits.checkRange("a palette's size", in.varint(), 1, ChunkPos.CELLS)];
        Arrays.setAll(palette, index -> readStack(in, names));
        int[] indices = new int[ChunkPos.CELLS];
        for (int plane = 0; plane < planes(palette.length); plane++) {
            for (int cell = 0; cell < ChunkPos.CELLS; cell++) {
                indices[cell] |= in.u8() << (Byte.SIZE * plane);
            }
        }
        return ChunkLayer.of(
                id, indices, index -> palette[WorldLimits.checkRange("a palette index", index, 0, palette.length - 1)]);
    }

    private static TileStack readStack(Bytes.Reader in, List<String> names) {
        Tile[] tiles = new Tile[in.u8()];
        for (int i = 0; i < tiles.length; i++) {
            String type = names.get(WorldLimits.checkRange("a name's index", in.varint(), 0, names.size() - 1));
            int bits = WorldLimits.checkRange("a tile's flags", in.u8(), 0, FLIP_BITS | HAS_OFFSET_AND_ALPHA);
            tiles[i] = (bits & HAS_OFFSET_AND_ALPHA) == 0
                    ? Tile.of(type, bits)
                    : new Tile(type, bits & FLIP_BITS, in.i16(), in.i16(), in.u8());
        }
        return TileStack.of(tiles);
    }
}
