package dev.terrace.server.internal.chunk;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.internal.EdgeFlags;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.TileTypes;
import dev.terrace.world.tile.Traits;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A level and its chunks as players get them. Layers that are not drawn in play are left out. In their place stand two
 * layers of tiles with no picture: one marks where a solid layer blocks, and the other adds whatever hidden tiles do to
 * movement, sight and light beyond what the drawn tiles do.
 */
public final class PlayerLayers {
    private static final String STAND_IN_PREFIX = "#hidden:";
    private static final Pattern STAND_IN_NAME = Pattern.compile(STAND_IN_PREFIX + "(\\d{1,6}):(\\d|1[0-5])");
    private static final TileStack MARK = standIn(0, 0);

    private final Level level;
    private final TileTypes types;
    private final int solidId;
    private final int traitsId;

    public PlayerLayers(Level level, TileTypes types) {
        this.level = level;
        this.types = types;
        solidId = freeIdAtOrBelow(Integer.MAX_VALUE);
        traitsId = freeIdAtOrBelow(solidId - 1);
    }

    /** The tile type that stands in for hidden tiles under this name, or null if the name is an ordinary one. */
    public static @Nullable TileType standInType(String name) {
        Matcher parts = STAND_IN_NAME.matcher(name);
        if (!parts.matches()) {
            return null;
        }
        int flags = Integer.parseInt(parts.group(1));
        Set<Terrain> terrains = Stream.of(Terrain.values())
                .filter(terrain -> (flags & CellFlags.of(Set.of(terrain))) != 0)
                .collect(Collectors.toSet());
        return TileType.of(
                name,
                null,
                new Traits(
                        (flags & CellFlags.FLOOR) != 0,
                        (flags & CellFlags.SOLID) != 0,
                        (flags & CellFlags.OPAQUE) != 0,
                        (flags & CellFlags.SEAL) != 0,
                        terrains,
                        Integer.parseInt(parts.group(2)),
                        EdgeFlags.toEdges(flags),
                        List.of()));
    }

    /** Whether the level has this layer and does not draw it in play. */
    public boolean hides(int layerId) {
        Layer layer = level.layer(layerId);
        return layer != null && !isDrawn(layer);
    }

    /** The layer that players are told an object of a hidden layer is on. */
    public int traitsLayerId() {
        return traitsId;
    }

    /** Whether a tile type's name is that of a stand-in. */
    public static boolean isStandIn(String typeName) {
        return typeName.startsWith(STAND_IN_PREFIX);
    }

    /** The level with only its drawn layers. That is enough until a chunk with a stand-in tile is sent. */
    public Level drawnLevel() {
        return level.withLayers(
                level.layers().stream().filter(PlayerLayers::isDrawn).toList());
    }

    /** The level with its drawn layers and the stand-in layers. */
    public Level levelWithStandIns() {
        List<Layer> layers = new ArrayList<>(drawnLevel().layers());
        boolean hasRoom = layers.size() + 2 <= WorldLimits.MAX_LAYERS_PER_LEVEL;
        if (hasRoom || level.layers().stream().anyMatch(Layer::solid)) {
            layers.add(Layer.of(solidId, "").withVisible(false).withSolid(true));
        }
        if (hasRoom || level.layers().stream().anyMatch(layer -> !layer.visible() && !layer.solid())) {
            layers.add(Layer.of(traitsId, "").withVisible(false));
        }
        return level.withLayers(layers);
    }

    /** A chunk of the level, whose cells have the same traits for a client as the real one has for the server. */
    Chunk chunk(ChunkPos pos, Chunk real) {
        List<ChunkLayer> drawn = layersOf(real, PlayerLayers::isDrawn);
        if (drawn.size() == real.layers().size()) {
            return real;
        }
        List<ChunkLayer> result = new ArrayList<>(drawn);
        List<ChunkLayer> solid = layersOf(real, Layer::solid);
        result.add(ChunkLayer.of(
                solidId,
                cell -> solid.stream().allMatch(layer -> layer.get(cell).isEmpty()) ? TileStack.EMPTY : MARK));
        ChunkTraits whole = traitsOf(pos, real);
        ChunkTraits shown = new ChunkTraits(pos, new Chunk(result), levelWithStandIns(), types);
        int[] wholeLight = lightRadii(whole);
        int[] shownLight = lightRadii(shown);
        result.add(ChunkLayer.of(traitsId, cell -> {
            int missing = whole.flags(cell) & ~shown.flags(cell);
            int light = wholeLight[cell] > shownLight[cell] ? wholeLight[cell] : 0;
            // A terrain counts only on a floor.
            int floor = (missing & CellFlags.TERRAINS) == 0 ? 0 : CellFlags.FLOOR;
            return missing == 0 && light == 0 ? TileStack.EMPTY : standIn((missing | floor) & ~CellFlags.INSIDE, light);
        }));
        return new Chunk(result);
    }

    ChunkTraits traitsOf(ChunkPos pos, Chunk real) {
        return new ChunkTraits(pos, real, level, types);
    }

    /** Whether both make the same chunks. It may answer false for two that do. */
    @SuppressWarnings("ReferenceEquality") // A changed definition has new parts, and comparing them deeply is slow.
    boolean isSameAs(PlayerLayers other) {
        return level == other.level && types == other.types;
    }

    private List<ChunkLayer> layersOf(Chunk chunk, Predicate<Layer> wanted) {
        return chunk.layers().stream()
                .filter(tiles -> {
                    Layer layer = level.layer(tiles.id());
                    return layer != null && wanted.test(layer);
                })
                .toList();
    }

    private int freeIdAtOrBelow(int greatest) {
        int id = greatest;
        while (level.layer(id) != null && !hides(id)) {
            id--;
        }
        return id;
    }

    private static int[] lightRadii(ChunkTraits traits) {
        int[] radii = new int[ChunkPos.CELLS];
        traits.lights().forEach(light -> radii[light.cell()] = light.radiusCells());
        return radii;
    }

    private static TileStack standIn(int flags, int lightRadiusCells) {
        return TileStack.of(STAND_IN_PREFIX + flags + ":" + lightRadiusCells);
    }

    private static boolean isDrawn(Layer layer) {
        return layer.visible() && !layer.solid();
    }
}
