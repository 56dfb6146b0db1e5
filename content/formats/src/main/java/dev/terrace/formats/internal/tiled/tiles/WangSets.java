package dev.terrace.formats.internal.tiled.tiles;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.convention.PropertyBag;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.source.ImportMemory;
import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.formats.internal.tiled.document.TiledProperties;
import dev.terrace.world.map.Property;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads a tileset's terrain sets: its Wang sets, as any version of Tiled saves them, and the older terrains that they
 * replaced.
 */
final class WangSets {
    private static final int SIDES = Direction.ALL.size();
    private static final int HEAP_BYTES_PER_MEMBER = 300;
    private static final int GREY = 0xFF808080;
    private static final Pattern OLD_ID = Pattern.compile("0x\\p{XDigit}{1,8}");
    private static final List<Direction> TERRAIN_CORNERS =
            List.of(Direction.NW, Direction.NE, Direction.SW, Direction.SE);

    private final TiledTileset tileset;
    private final TileRegistry registry;
    private final ReportNotes omitted;
    private final ImportMemory memory;

    WangSets(TiledTileset tileset, TileRegistry registry, ImportJob job) {
        this.tileset = tileset;
        this.registry = registry;
        this.omitted = job.omitted();
        this.memory = job.memory();
    }

    List<TerrainSet> read() {
        List<TerrainSet> sets = new ArrayList<>();
        for (TiledElement terrains : tileset.source().children("terraintypes")) {
            sets.add(terrains.withLocation(() -> ofTerrains(terrains)));
        }
        for (TiledElement list : tileset.source().children("wangsets")) {
            list.children("wangset").forEach(set -> sets.add(set.withLocation(() -> ofWangSet(set))));
        }
        if (sets.isEmpty() && tileset.source().children("tile").stream().anyMatch(tile -> tile.has("probability"))) {
            omitted.add("probabilities of tiles outside terrain sets, in tilesets", tileset.label());
        }
        return sets;
    }

    private TerrainSet ofWangSet(TiledElement set) {
        // Before Tiled 1.5, edges and corners had colours of their own, each numbered from 1.
        List<TiledElement> edgeColours = set.children("wangedgecolor");
        List<TerrainSet.Material> materials = Stream.of(
                        set.children("wangcolor"), edgeColours, set.children("wangcornercolor"))
                .flatMap(List::stream)
                .map(this::materialOf)
                .toList();
        List<TerrainSet.Member> members = new ArrayList<>();
        for (TiledElement tile : set.children("wangtile")) {
            List<Integer> labels = new ArrayList<>(labelsOf(tile));
            for (Direction side : Direction.ALL) {
                if (side.isDiagonal() && labels.get(side.code()) != TerrainSet.NO_MATERIAL) {
                    labels.set(side.code(), labels.get(side.code()) + edgeColours.size());
                }
            }
            int flips = (tile.flag("hflip", false) ? Tile.FLIP_HORIZONTAL : 0)
                    | (tile.flag("vflip", false) ? Tile.FLIP_VERTICAL : 0)
                    | (tile.flag("dflip", false) ? Tile.FLIP_DIAGONAL : 0);
            addMember(members, tile.integer("tileid", 0, Integer.MAX_VALUE), flips, labels, materials.size());
        }
        noteProperties(set);
        TerrainSet.Kind kind = switch (set.string("type")) {
            case "corner" -> TerrainSet.Kind.CORNER;
            case "edge" -> TerrainSet.Kind.EDGE;
            case "mixed" -> TerrainSet.Kind.MIXED;
            default ->
                edgeColours.size() == materials.size()
                        ? TerrainSet.Kind.EDGE
                        : set.children("wangcornercolor").size() == materials.size()
                                ? TerrainSet.Kind.CORNER
                                : TerrainSet.Kind.MIXED;
        };
        return new TerrainSet(set.string("name"), kind, materials, members);
    }

    private TerrainSet ofTerrains(TiledElement terrains) {
        List<TerrainSet.Material> materials =
                terrains.children("terrain").stream().map(this::materialOf).toList();
        List<TerrainSet.Member> members = new ArrayList<>();
        for (TiledElement tile : tileset.source().children("tile")) {
            String[] corners = tile.string("terrain").split(",", TERRAIN_CORNERS.size() + 1);
            if (corners.length == TERRAIN_CORNERS.size()) {
                List<Integer> labels = new ArrayList<>(Collections.nCopies(SIDES, TerrainSet.NO_MATERIAL));
                for (int i = 0; i < corners.length; i++) {
                    labels.set(
                            TERRAIN_CORNERS.get(i).code(),
                            corners[i].isBlank()
                                    ? TerrainSet.NO_MATERIAL
                                    : (int) tile.number("terrain", corners[i]) + 1);
                }
                addMember(members, TilesetPictures.idOf(tile), 0, labels, materials.size());
            }
        }
        return new TerrainSet("Terrains", TerrainSet.Kind.CORNER, materials, members);
    }

    private TerrainSet.Material materialOf(TiledElement colour) {
        noteProperties(colour);
        return new TerrainSet.Material(
                colour.string("name"), colour.colour("color").orElse(GREY), weightOf(colour));
    }

    private static List<Integer> labelsOf(TiledElement tile) {
        String id = tile.string("wangid").strip();
        if (OLD_ID.matcher(id).matches()) {
            long nibbles = Long.decode(id);
            return IntStream.range(0, SIDES)
                    .mapToObj(side -> (int) (nibbles >> (4 * side)) & 0xF)
                    .toList();
        }
        List<Integer> labels = PropertyValues.coordinates(new Property.Text(id));
        if (labels.size() != SIDES) {
            throw tile.invalid("wangid", "eight whole numbers");
        }
        return labels;
    }

    /** Adds a tile, and the flipped and turned forms of it that the tileset allows. */
    private void addMember(List<TerrainSet.Member> members, int id, int flips, List<Integer> labels, int materials) {
        if (tileset.still(id) == null || labels.stream().anyMatch(label -> label < 0 || label > materials)) {
            omitted.add("tiles of terrain sets that lack their picture or terrain, in tilesets", tileset.label());
            return;
        }
        String type = registry.place(tileset, id);
        TiledElement tile = tileset.tile(id);
        double weight = tile == null ? 1 : weightOf(tile);
        int sizeBefore = members.size();
        members.add(new TerrainSet.Member(Tile.of(type, flips), labels, weight));
        TiledElement allowed = tileset.source().child("transformations");
        if (allowed != null && flips == 0) {
            double otherWeight = allowed.flag("preferuntransformed", false) ? 0 : weight;
            allowedFlips(allowed)
                    .forEach(other -> members.add(
                            new TerrainSet.Member(Tile.of(type, other), flipped(labels, other), otherWeight)));
        }
        memory.hold(tileset.source().file(), (long) HEAP_BYTES_PER_MEMBER * (members.size() - sizeBefore));
    }

    private static IntStream allowedFlips(TiledElement transformations) {
        int mirrors = (transformations.flag("hflip", false) ? Tile.FLIP_HORIZONTAL : 0)
                | (transformations.flag("vflip", false) ? Tile.FLIP_VERTICAL : 0);
        boolean turns = transformations.flag("rotate", false);
        // A combination of an even number of the three flips is a rotation.
        return IntStream.rangeClosed(1, 7)
                .map(bits -> bits * Tile.FLIP_DIAGONAL)
                .filter(flips -> turns ? mirrors != 0 || Integer.bitCount(flips) % 2 == 0 : (flips & ~mirrors) == 0);
    }

    private static List<Integer> flipped(List<Integer> labels, int flips) {
        List<Integer> result = new ArrayList<>(labels);
        boolean swapped = (flips & Tile.FLIP_DIAGONAL) != 0;
        for (Direction side : Direction.ALL) {
            int dx = (swapped ? side.dy() : side.dx()) * ((flips & Tile.FLIP_HORIZONTAL) == 0 ? 1 : -1);
            int dy = (swapped ? side.dx() : side.dy()) * ((flips & Tile.FLIP_VERTICAL) == 0 ? 1 : -1);
            result.set(requireNonNull(Direction.ofStep(dx, dy)).code(), labels.get(side.code()));
        }
        return result;
    }

    private static double weightOf(TiledElement element) {
        return Math.max(0, element.real("probability", 1));
    }

    private void noteProperties(TiledElement element) {
        new PropertyBag(TiledProperties.of(element, omitted))
                .noteRest(omitted, "properties of terrains and their sets");
    }
}
