package dev.terrace.editor.internal.manage;

import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The changes that the editor of terrain sets makes. Each returns a changed copy of a set. */
public final class TerrainSets {
    private static final List<Integer> COLOURS =
            List.of(0xFFFF4D4D, 0xFF3DDC5A, 0xFF4D8DFF, 0xFFFFB020, 0xFFE05CFF, 0xFF2EE0E0, 0xFFFFF04D, 0xFFFF8FB8);
    private static final List<Integer> UNLABELLED = Collections.nCopies(Direction.ALL.size(), TerrainSet.NO_MATERIAL);

    private TerrainSets() {}

    /** A set of corners with one material of the same name, and no tiles. */
    public static TerrainSet named(String name) {
        return withMaterial(new TerrainSet(name, TerrainSet.Kind.CORNER, List.of(), List.of()), name);
    }

    public static TerrainSet withMaterial(TerrainSet set, String name) {
        List<TerrainSet.Material> materials = new ArrayList<>(set.materials());
        int argb = COLOURS.stream()
                .filter(colour -> materials.stream().noneMatch(other -> other.argb() == colour))
                .findFirst()
                .orElse(COLOURS.get(materials.size() % COLOURS.size()));
        materials.add(new TerrainSet.Material(name, argb, 1));
        return new TerrainSet(set.name(), set.kind(), materials, set.members());
    }

    public static TerrainSet withMaterialName(TerrainSet set, int material, String name) {
        List<TerrainSet.Material> materials = new ArrayList<>(set.materials());
        TerrainSet.Material old = materials.get(material - 1);
        materials.set(material - 1, new TerrainSet.Material(name, old.argb(), old.weight()));
        return new TerrainSet(set.name(), set.kind(), materials, set.members());
    }

    /** The materials after the removed one move up by one. */
    public static TerrainSet withoutMaterial(TerrainSet set, int material) {
        List<TerrainSet.Material> materials = new ArrayList<>(set.materials());
        materials.remove(material - 1);
        List<TerrainSet.Member> members = new ArrayList<>();
        for (TerrainSet.Member member : set.members()) {
            List<Integer> labels = member.labels().stream()
                    .map(label -> label == material ? TerrainSet.NO_MATERIAL : label > material ? label - 1 : label)
                    .toList();
            if (!labels.equals(UNLABELLED) || labels.equals(member.labels())) {
                members.add(new TerrainSet.Member(member.tile(), labels, member.weight()));
            }
        }
        return new TerrainSet(set.name(), set.kind(), materials, members);
    }

    /** Puts a material on some sides of a tile. A tile joins the set with its first label, and leaves it with its last. */
    public static TerrainSet withLabels(TerrainSet set, String type, List<Direction> sides, int material) {
        Tile tile = Tile.of(type);
        List<TerrainSet.Member> members = new ArrayList<>(set.members());
        int index = members.stream().map(TerrainSet.Member::tile).toList().indexOf(tile);
        TerrainSet.Member old = index < 0 ? new TerrainSet.Member(tile, UNLABELLED, 1) : members.remove(index);
        List<Integer> labels = new ArrayList<>(old.labels());
        sides.forEach(side -> labels.set(side.code(), material));
        if (!labels.equals(UNLABELLED)) {
            members.add(index < 0 ? members.size() : index, new TerrainSet.Member(tile, labels, old.weight()));
        }
        return new TerrainSet(set.name(), set.kind(), set.materials(), members);
    }

    /** The corner or edge that is nearest to a place in a tile, which is given from -1 to 1 with y downwards. */
    public static Direction sideAt(TerrainSet.Kind kind, double x, double y) {
        return Direction.ALL.stream()
                .filter(kind::uses)
                .min(Comparator.comparingDouble(side -> Math.hypot(1.5 * x - side.dx(), 1.5 * y - side.dy())))
                .orElseThrow();
    }
}
