package dev.terrace.art.internal;

import static java.util.Objects.requireNonNull;

import dev.terrace.world.internal.autotile.Autotiler;
import dev.terrace.world.internal.autotile.TileLabels;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The terrain sets of the built-in tiles. Each set has one material, and its tiles are transparent elsewhere. */
public final class BuiltInTerrain {
    /** The directions that the bits of a corner mask stand for, lowest bit first. */
    private static final List<Direction> CORNERS = List.of(Direction.NW, Direction.NE, Direction.SE, Direction.SW);

    private static final List<Direction> EDGES = List.of(Direction.N, Direction.E, Direction.S, Direction.W);

    private static final List<TerrainSet> SETS = List.of(
            area("water", 0x52B5D0, 4),
            area("deep-water", 0x2F7FB8, 4),
            area("grass", 0x68A844, 4),
            area("moss", 0x4A9148, 4),
            area("path", 0xBC9460, 4),
            area("cobble", 0xA0988F, 4),
            area("paving", 0xF0DCA8, 1),
            area("lava", 0xE8661C, 1),
            area("cloud", 0xFFFCEF, 1),
            area("red-roof-eaves", 0xCC5038, 0),
            area("blue-roof-eaves", 0x5478B8, 0),
            area("green-roof-eaves", 0x48A088, 0),
            area("straw-roof-eaves", 0xE8B840, 0),
            line("stone-wall", 0x808498),
            line("timber-wall", 0x6C4030),
            line("temple-wall", 0xE4DCCC),
            line("carpet", 0xA83838),
            line("pier", 0xA06838),
            line("rails", 0xB88850));

    private static final Map<String, Autotiler> TILERS =
            SETS.stream().collect(Collectors.toUnmodifiableMap(TerrainSet::name, Autotiler::new));

    private BuiltInTerrain() {}

    public static List<TerrainSet> sets() {
        return SETS;
    }

    /**
     * The tile of a set that has its material at the corners or edges in a mask of {@link Autotile}.
     *
     * @param roll from 0 to below 1; it chooses among variants
     */
    public static Tile tile(String set, int mask, double roll) {
        Autotiler tiler = requireNonNull(TILERS.get(set), set);
        List<Direction> sides = tiler.set().kind() == TerrainSet.Kind.CORNER ? CORNERS : EDGES;
        long labels = TileLabels.NONE;
        for (int bit = 0; bit < sides.size(); bit++) {
            labels = TileLabels.with(labels, sides.get(bit), mask >> bit & 1);
        }
        return requireNonNull(tiler.pick(labels, roll), set);
    }

    /** Makes a corner set. If the material has plain tiles, they are used where it covers all four corners. */
    private static TerrainSet area(String name, int rgb, int plainTiles) {
        List<TerrainSet.Member> members = new ArrayList<>();
        for (int mask = 1; mask <= (plainTiles > 0 ? Autotile.ALL - 1 : Autotile.ALL); mask++) {
            members.add(member(Autotile.corner(name, mask), CORNERS, mask));
        }
        for (int variant = 0; variant < plainTiles; variant++) {
            members.add(member(Autotile.variant(name, variant), CORNERS, Autotile.ALL));
        }
        return set(name, TerrainSet.Kind.CORNER, rgb, members);
    }

    private static TerrainSet line(String name, int rgb) {
        List<TerrainSet.Member> members = IntStream.rangeClosed(0, Autotile.ALL)
                .mapToObj(mask -> member(Autotile.edge(name, mask), EDGES, mask))
                .toList();
        return set(name, TerrainSet.Kind.EDGE, rgb, members);
    }

    private static TerrainSet set(String name, TerrainSet.Kind kind, int rgb, List<TerrainSet.Member> members) {
        return new TerrainSet(name, kind, List.of(new TerrainSet.Material(name, 0xFF000000 | rgb, 1)), members);
    }

    private static TerrainSet.Member member(String type, List<Direction> sides, int mask) {
        List<Integer> labels = Direction.ALL.stream()
                .map(side -> sides.contains(side) ? mask >> sides.indexOf(side) & 1 : TerrainSet.NO_MATERIAL)
                .toList();
        return new TerrainSet.Member(Tile.of(type), labels, 1);
    }
}
