package dev.terrace.play.internal.view;

import dev.terrace.client.internal.terrain.ChunkMesher;
import dev.terrace.client.internal.terrain.KnownChunk;
import dev.terrace.client.internal.terrain.KnownDefinitions;
import dev.terrace.render.internal.mesh.MeshContext;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.mesh.Mesher;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileTypes;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lets the client's pipeline mesh chunks in one style. */
record TileMesher(Mesher mesher, MeshStyle style, KnownDefinitions definitions, Consumer<Mesh> release)
        implements ChunkMesher<Mesh> {
    private record Neighbours(Input input, KnownDefinitions definitions) implements MeshContext {
        @Override
        public @Nullable Level level(int z) {
            return definitions.level(z);
        }

        @Override
        public TileTypes types() {
            return input.types();
        }

        @Override
        public @Nullable Chunk chunk(int chunkX, int chunkY, int z) {
            Side side = z > input.pos().z() ? Side.ABOVE : chunkX > input.pos().x() ? Side.EAST : Side.SOUTH;
            KnownChunk known = input.neighbours().get(side);
            return known == null ? null : known.chunk();
        }
    }

    @Override
    public Mesh mesh(Input input) {
        return mesher.mesh(
                input.pos(), input.content().chunk(), input.level(), new Neighbours(input, definitions), style);
    }

    @Override
    public long heapBytes(Mesh mesh) {
        return mesh.heapBytes();
    }

    @Override
    public void free(Mesh mesh) {
        release.accept(mesh);
    }

    /**
     * Whether a change of a neighbour changes this chunk's mesh. A neighbour can hide the faces that touch it, and only
     * the isometric view shows any, on three sides.
     */
    @Override
    public boolean isAffected(Side side, @Nullable KnownChunk before, KnownChunk after) {
        Chunk old = before == null ? Chunk.EMPTY : before.chunk();
        return style.view() == ViewMode.ISO
                && switch (side) {
                    case EAST -> edgeDiffers(old, after.chunk(), ChunkPos.SIDE_CELLS);
                    case SOUTH -> edgeDiffers(old, after.chunk(), 1);
                    case ABOVE -> !old.equals(after.chunk());
                    case NORTH, WEST, BELOW -> false;
                };
    }

    /** Compares the first row or the first column, whose cells are {@code stride} apart. */
    private static boolean edgeDiffers(Chunk old, Chunk next, int stride) {
        return Stream.concat(old.layers().stream(), next.layers().stream())
                .anyMatch(layer -> IntStream.range(0, ChunkPos.SIDE_CELLS)
                        .anyMatch(i -> !old.get(layer.id(), i * stride).equals(next.get(layer.id(), i * stride))));
    }
}
