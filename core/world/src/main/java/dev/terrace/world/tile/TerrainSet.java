package dev.terrace.world.tile;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.Direction;
import java.util.List;

/**
 * Tiles that fit together, each labelled with the materials at its corners and edges, like a terrain set in Tiled. Two
 * tiles fit if their labels agree where they touch.
 *
 * @param materials numbered from 1 in this order
 */
public record TerrainSet(String name, Kind kind, List<Material> materials, List<Member> members) {
    /** The label of a corner or edge that has no material. */
    public static final int NO_MATERIAL = 0;

    /** Which of a tile's labels count: those at its corners, those on its edges, or both. */
    public enum Kind {
        /** For areas, such as shores. */
        CORNER,
        /** For lines, such as walls and fences. */
        EDGE,
        MIXED;

        /** Whether the label on this side of a tile counts. The diagonal directions are its corners. */
        public boolean uses(Direction side) {
            return this == MIXED || side.isDiagonal() == (this == CORNER);
        }
    }

    /**
     * A material that can be painted, such as grass or water.
     *
     * @param argb its colour in an editor
     * @param weight multiplies the weight of a member once for each of its labels that has this material
     */
    public record Material(String name, int argb, double weight) {
        public Material {
            checkWeight(weight);
        }
    }

    /**
     * A tile of the set.
     *
     * @param labels the material's number on each of its eight sides, by {@link Direction#code}
     * @param weight how often it is chosen among the tiles with the same labels; a tile of weight 0 is chosen only if
     *     all of them have 0
     */
    public record Member(Tile tile, List<Integer> labels, double weight) {
        public Member {
            labels = List.copyOf(labels);
            int sides = Direction.ALL.size();
            WorldLimits.checkRange("the number of labels on " + tile.type(), labels.size(), sides, sides);
            checkWeight(weight);
        }
    }

    public TerrainSet {
        WorldLimits.checkRange("the length of a terrain set's name", name.length(), 0, WorldLimits.MAX_NAME_CHARS);
        materials = List.copyOf(materials);
        members = List.copyOf(members);
        WorldLimits.checkRange(
                "the number of materials in " + name, materials.size(), 0, WorldLimits.MAX_TERRAIN_MATERIALS);
        WorldLimits.checkRange("the number of tiles in " + name, members.size(), 0, WorldLimits.MAX_TERRAIN_MEMBERS);
        for (Member member : members) {
            String what = "a material of " + member.tile().type() + " in " + name;
            for (int label : member.labels()) {
                WorldLimits.checkRange(what, label, NO_MATERIAL, materials.size());
            }
        }
    }

    private static void checkWeight(double weight) {
        if (!Double.isFinite(weight) || weight < 0) {
            throw new TerraceException("a weight in a terrain set is " + weight + ", but must be 0 or more");
        }
    }
}
