package dev.terrace.formats.internal.tiled.export;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.convention.TileTraits;
import dev.terrace.formats.internal.convention.Values;
import dev.terrace.formats.internal.source.Notes;
import dev.terrace.formats.internal.source.Words;
import dev.terrace.formats.internal.tiled.document.RoundTrip;
import dev.terrace.formats.internal.tiled.tiles.GidTable;
import dev.terrace.formats.internal.tiled.tiles.Tileset;
import dev.terrace.formats.internal.tiled.tiles.Tilesets;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.map.Property;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.TileType;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Writes a map's tile types as tilesets, and knows the gid of each. */
final class TilesetWriter {
    private record Slot(Pack pack, int id, int gid) {}

    private final XmlWriter xml;
    private final ImageFiles images;
    private final Notes omitted;
    private final NavigableMap<Integer, Pack> byFirstGid = new TreeMap<>();
    private final Map<String, Slot> slots = new HashMap<>();

    TilesetWriter(List<TileType> types, PixelSize cell, XmlWriter xml, ImageFiles images, Notes omitted) {
        this.xml = xml;
        this.images = images;
        this.omitted = omitted;
        Set<String> names = new HashSet<>();
        long firstGid = 1;
        for (Map.Entry<Pack.Kind, List<TileType>> group : types.stream()
                .collect(Collectors.groupingBy(
                        type -> Pack.Kind.of(type, cell), LinkedHashMap::new, Collectors.toList()))
                .entrySet()) {
            String name = Words.unused(Tilesets.nameFor(group.getKey().prefix()), names::contains);
            names.add(name);
            add((int) firstGid, Pack.of(name, group.getKey(), group.getValue()));
            firstGid = WorldLimits.checkRange(
                    "the number of gids",
                    firstGid + byFirstGid.lastEntry().getValue().span(),
                    1,
                    1 << GidTable.FLIPS_SHIFT);
        }
    }

    /** The gid of a type, without flips. */
    int gidOf(String type) {
        return requireNonNull(slots.get(type)).gid();
    }

    void write(List<TerrainSet> terrainSets) {
        Map<Pack, List<TerrainSet>> setsByPack = new HashMap<>();
        for (TerrainSet set : terrainSets) {
            List<Pack> packs = set.members().stream()
                    .map(member -> slots.get(member.tile().type()))
                    .filter(Objects::nonNull)
                    .map(Slot::pack)
                    .distinct()
                    .toList();
            if (packs.size() == 1) {
                setsByPack
                        .computeIfAbsent(packs.get(0), unused -> new ArrayList<>())
                        .add(set);
            } else {
                omitted.add("terrain sets whose tiles are not those of one tileset", Words.quote(set.name()));
            }
        }
        byFirstGid.forEach((firstGid, pack) -> write(firstGid, pack, setsByPack.getOrDefault(pack, List.of())));
    }

    private void add(int firstGid, Pack pack) {
        byFirstGid.put(firstGid, pack);
        pack.types().forEach((id, type) -> slots.put(type.name(), new Slot(pack, id, firstGid + id)));
    }

    private void write(int firstGid, Pack pack, List<TerrainSet> sets) {
        Pack.Kind kind = pack.kind();
        PixelSize size = kind.size() != null
                ? kind.size()
                : new PixelSize(
                        pack.pictures().values().stream()
                                .mapToInt(Frame::widthPx)
                                .max()
                                .orElse(1),
                        pack.pictures().values().stream()
                                .mapToInt(Frame::heightPx)
                                .max()
                                .orElse(1));
        Tag tileset = new Tag("tileset")
                .with("firstgid", firstGid)
                .with("name", pack.name())
                .with("tilewidth", size.widthPx())
                .with("tileheight", size.heightPx())
                .with("tilecount", pack.columns() == 0 ? (int) pack.ids().count() : pack.span())
                .with("columns", pack.columns())
                .with("tilerendersize", kind.fitsGrid() ? "grid" : "", "")
                .with("fillmode", kind.keepsAspect() ? "preserve-aspect-fit" : "", "");
        Map<String, Double> weights = new HashMap<>();
        sets.forEach(set -> set.members()
                .forEach(member -> weights.putIfAbsent(member.tile().type(), member.weight())));
        xml.element(tileset, () -> {
            if (kind.offsetXPx() != 0 || kind.offsetYPx() != 0) {
                xml.element(new Tag("tileoffset").with("x", kind.offsetXPx()).with("y", kind.offsetYPx()));
            }
            if (pack.columns() > 0) {
                writeSheet(pack, size);
            }
            pack.ids().forEach(id -> writeTile(pack, id, weights));
            if (!sets.isEmpty()) {
                xml.element(new Tag("wangsets"), () -> sets.forEach(this::writeTerrainSet));
            }
        });
    }

    private void writeSheet(Pack pack, PixelSize size) {
        List<ImageFiles.Stamp> stamps = new ArrayList<>();
        pack.pictures()
                .forEach((id, frame) -> stamps.add(new ImageFiles.Stamp(
                        frame,
                        new Rectangle(
                                id % pack.columns() * size.widthPx(),
                                id / pack.columns() * size.heightPx(),
                                size.widthPx(),
                                size.heightPx()))));
        xml.element(images.write(pack.name(), stamps, pack.columns() * size.widthPx(), pack.rows() * size.heightPx()));
    }

    private void writeTile(Pack pack, int id, Map<String, Double> weights) {
        TileType type = pack.types().get(id);
        Map<String, Property> properties = type == null ? Map.of() : propertiesOf(type, pack.defaultName(id));
        List<Frame> frames = type == null ? List.of() : Pack.framesOf(type);
        boolean animated = frames.size() > 1 || frames.stream().anyMatch(frame -> frame.durationMs() > 0);
        double weight = type == null ? 1 : weights.getOrDefault(type.name(), 1.0);
        Frame own = pack.columns() == 0 ? pack.pictures().get(id) : null;
        if (properties.isEmpty() && !animated && weight == 1 && own == null) {
            return;
        }
        xml.element(new Tag("tile").with("id", id).with("probability", weight, 1), () -> {
            xml.properties(properties);
            if (own != null) {
                xml.element(images.write(pack.name() + "-" + id, own, own.widthPx(), own.heightPx()));
            }
            if (animated) {
                xml.element(
                        new Tag("animation"),
                        () -> frames.forEach(frame -> xml.element(new Tag("frame")
                                .with("tileid", pack.idOf(frame))
                                .with("duration", frame.durationMs()))));
            }
        });
    }

    private Map<String, Property> propertiesOf(TileType type, String defaultName) {
        Map<String, Property> properties = new HashMap<>(TileTraits.describe(type.traits()));
        if (!type.name().equals(defaultName)) {
            properties.put(RoundTrip.NAME, new Property.Text(type.name()));
        }
        if (type.picture() == null) {
            properties.put(RoundTrip.BLANK, new Property.Flag(true));
        }
        if (type.form() != TileType.Form.AUTO) {
            properties.put(Tileset.FORM, Values.of(type.form()));
        }
        if (type.side() != null) {
            omitted.add("the side pictures of blocks", Words.quote(type.name()));
        }
        return properties;
    }

    private void writeTerrainSet(TerrainSet set) {
        xml.element(
                new Tag("wangset")
                        .with("name", set.name())
                        .with("type", Words.fold(set.kind().name()))
                        .with("tile", -1),
                () -> {
                    for (TerrainSet.Material material : set.materials()) {
                        xml.element(new Tag("wangcolor")
                                .with("name", material.name())
                                .with("color", Tag.colour(material.argb()))
                                .with("tile", -1)
                                .with("probability", material.weight()));
                    }
                    IntSet written = new IntOpenHashSet();
                    for (TerrainSet.Member member : set.members()) {
                        Slot slot = slots.get(member.tile().type());
                        if (slot != null && member.tile().flips() == 0 && written.add(slot.id())) {
                            xml.element(new Tag("wangtile")
                                    .with("tileid", slot.id())
                                    .with(
                                            "wangid",
                                            member.labels().stream()
                                                    .map(String::valueOf)
                                                    .collect(Collectors.joining(","))));
                        } else {
                            omitted.add("flipped and repeated tiles of terrain sets", Words.quote(set.name()));
                        }
                    }
                });
    }
}
