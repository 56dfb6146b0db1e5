package dev.terrace.formats.internal.tiled.export;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.convention.LayerMeaning;
import dev.terrace.formats.internal.convention.TileMeaning;
import dev.terrace.formats.internal.convention.TileTraits;
import dev.terrace.formats.internal.rules.RuleMatcher;
import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.formats.internal.tiled.document.RoundTripProperties;
import dev.terrace.formats.internal.tiled.tiles.GidTable;
import dev.terrace.formats.internal.tiled.tiles.TiledTileset;
import dev.terrace.formats.internal.tiled.tiles.TilesetLoader;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.map.Property;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.TileShape;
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
    private record Slot(ExportedTileset exported, int id, int gid) {}

    private final MapDefinition map;
    private final XmlWriter xml;
    private final ImageFiles images;
    private final ReportNotes omitted;
    private final NavigableMap<Integer, ExportedTileset> byFirstGid = new TreeMap<>();
    private final Map<String, Slot> slots = new HashMap<>();

    TilesetWriter(
            MapDefinition map,
            List<TileType> types,
            PixelSize cell,
            XmlWriter xml,
            ImageFiles images,
            ReportNotes omitted) {
        this.map = map;
        this.xml = xml;
        this.images = images;
        this.omitted = omitted;
        Set<String> names = new HashSet<>();
        long firstGid = 1;
        for (Map.Entry<ExportedTileset.Kind, List<TileType>> group : types.stream()
                .collect(Collectors.groupingBy(
                        type -> ExportedTileset.Kind.of(type, cell), LinkedHashMap::new, Collectors.toList()))
                .entrySet()) {
            String name =
                    SourceNames.unused(TilesetLoader.nameFor(group.getKey().prefix()), names::contains);
            names.add(name);
            add((int) firstGid, ExportedTileset.of(name, group.getKey(), group.getValue()));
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
        Map<ExportedTileset, List<TerrainSet>> setsByTileset = new HashMap<>();
        for (TerrainSet set : terrainSets) {
            List<ExportedTileset> owners = set.members().stream()
                    .map(member -> slots.get(member.tile().type()))
                    .filter(Objects::nonNull)
                    .map(Slot::exported)
                    .distinct()
                    .toList();
            if (owners.size() == 1) {
                setsByTileset
                        .computeIfAbsent(owners.get(0), unused -> new ArrayList<>())
                        .add(set);
            } else {
                omitted.add("terrain sets whose tiles are not those of one tileset", SourceNames.quote(set.name()));
            }
        }
        byFirstGid.forEach(
                (firstGid, exported) -> write(firstGid, exported, setsByTileset.getOrDefault(exported, List.of())));
    }

    private void add(int firstGid, ExportedTileset exported) {
        byFirstGid.put(firstGid, exported);
        exported.types().forEach((id, type) -> slots.put(type.name(), new Slot(exported, id, firstGid + id)));
    }

    private void write(int firstGid, ExportedTileset exported, List<TerrainSet> sets) {
        ExportedTileset.Kind kind = exported.kind();
        PixelSize size = kind.size() != null
                ? kind.size()
                : new PixelSize(
                        exported.pictures().values().stream()
                                .mapToInt(Frame::widthPx)
                                .max()
                                .orElse(1),
                        exported.pictures().values().stream()
                                .mapToInt(Frame::heightPx)
                                .max()
                                .orElse(1));
        XmlTag tileset = new XmlTag("tileset")
                .with("firstgid", firstGid)
                .with("name", exported.name())
                .with("tilewidth", size.widthPx())
                .with("tileheight", size.heightPx())
                .with(
                        "tilecount",
                        exported.columns() == 0 ? (int) exported.ids().count() : exported.span())
                .with("columns", exported.columns())
                .with("tilerendersize", kind.fitsGrid() ? "grid" : "", "")
                .with("fillmode", kind.keepsAspect() ? "preserve-aspect-fit" : "", "");
        Map<String, Double> weights = new HashMap<>();
        sets.forEach(set -> set.members()
                .forEach(member -> weights.putIfAbsent(member.tile().type(), member.weight())));
        xml.element(tileset, () -> {
            if (kind.offsetXPx() != 0 || kind.offsetYPx() != 0) {
                xml.element(new XmlTag("tileoffset").with("x", kind.offsetXPx()).with("y", kind.offsetYPx()));
            }
            if (exported.columns() > 0) {
                writeSheet(exported, size);
            }
            exported.ids().forEach(id -> writeTile(exported, id, weights));
            if (!sets.isEmpty()) {
                xml.element(new XmlTag("wangsets"), () -> sets.forEach(this::writeTerrainSet));
            }
        });
    }

    private void writeSheet(ExportedTileset exported, PixelSize size) {
        List<ImageFiles.PlacedFrame> placedFrames = new ArrayList<>();
        exported.pictures()
                .forEach((id, frame) -> placedFrames.add(new ImageFiles.PlacedFrame(
                        frame,
                        new Rectangle(
                                id % exported.columns() * size.widthPx(),
                                id / exported.columns() * size.heightPx(),
                                size.widthPx(),
                                size.heightPx()))));
        xml.element(images.write(
                exported.name(), placedFrames, exported.columns() * size.widthPx(), exported.rows() * size.heightPx()));
    }

    private void writeTile(ExportedTileset exported, int id, Map<String, Double> weights) {
        TileType type = exported.types().get(id);
        Map<String, Property> properties = type == null ? Map.of() : propertiesOf(type, exported.defaultName(id));
        List<Frame> frames = type == null ? List.of() : ExportedTileset.framesOf(type);
        boolean animated = frames.size() > 1 || frames.stream().anyMatch(frame -> frame.durationMs() > 0);
        double weight = type == null ? 1 : weights.getOrDefault(type.name(), 1.0);
        Frame own = exported.columns() == 0 ? exported.pictures().get(id) : null;
        List<TileShape> shapes = type == null ? List.of() : type.traits().shapes();
        if (properties.isEmpty() && shapes.isEmpty() && !animated && weight == 1 && own == null) {
            return;
        }
        xml.element(new XmlTag("tile").with("id", id).with("probability", weight, 1), () -> {
            xml.properties(properties);
            if (own != null) {
                xml.element(images.write(exported.name() + "-" + id, own, own.widthPx(), own.heightPx()));
            }
            if (!shapes.isEmpty()) {
                xml.element(new XmlTag("objectgroup"), () -> shapes.forEach(this::writeShape));
            }
            if (animated) {
                xml.element(
                        new XmlTag("animation"),
                        () -> frames.forEach(frame -> xml.element(new XmlTag("frame")
                                .with("tileid", exported.idOf(frame))
                                .with("duration", frame.durationMs()))));
            }
        });
    }

    private void writeShape(TileShape shape) {
        String points = shape.vertices().stream()
                .map(vertex -> vertex.xPx() + "," + vertex.yPx())
                .collect(Collectors.joining(" "));
        xml.element(
                new XmlTag("object").with("x", 0).with("y", 0),
                () -> xml.element(new XmlTag(shape.closed() ? "polygon" : "polyline").with("points", points)));
    }

    private Map<String, Property> propertiesOf(TileType type, String defaultName) {
        Map<String, Property> properties = new HashMap<>(map.propertiesOf(type.name()));
        if (properties.get(TiledTileset.CLASS) instanceof Property.Text kind
                && !kind.value().isEmpty()) {
            properties.put(RoundTripProperties.CLASS, properties.remove(TiledTileset.CLASS));
        }
        if (!TileMeaning.of("", properties, Map.of(), false, RuleMatcher.none()).equals(TileMeaning.NONE)) {
            properties.put(LayerMeaning.EXACT, new Property.Flag(true));
        }
        properties.putAll(TileTraits.describe(type.traits()));
        if (!type.name().equals(defaultName)) {
            properties.put(RoundTripProperties.NAME, new Property.Text(type.name()));
        }
        if (type.picture() == null) {
            properties.put(RoundTripProperties.BLANK, new Property.Flag(true));
        }
        if (type.form() != TileType.Form.AUTO) {
            properties.put(TiledTileset.FORM, PropertyValues.of(type.form()));
        }
        if (type.side() != null) {
            omitted.add("the side pictures of blocks", SourceNames.quote(type.name()));
        }
        return properties;
    }

    private void writeTerrainSet(TerrainSet set) {
        xml.element(
                new XmlTag("wangset")
                        .with("name", set.name())
                        .with("type", SourceNames.fold(set.kind().name()))
                        .with("tile", -1),
                () -> {
                    for (TerrainSet.Material material : set.materials()) {
                        xml.element(new XmlTag("wangcolor")
                                .with("name", material.name())
                                .with("color", XmlTag.colour(material.argb()))
                                .with("tile", -1)
                                .with("probability", material.weight()));
                    }
                    IntSet written = new IntOpenHashSet();
                    for (TerrainSet.Member member : set.members()) {
                        Slot slot = slots.get(member.tile().type());
                        if (slot != null && member.tile().flips() == 0 && written.add(slot.id())) {
                            xml.element(new XmlTag("wangtile")
                                    .with("tileid", slot.id())
                                    .with(
                                            "wangid",
                                            member.labels().stream()
                                                    .map(String::valueOf)
                                                    .collect(Collectors.joining(","))));
                        } else {
                            omitted.add("flipped and repeated tiles of terrain sets", SourceNames.quote(set.name()));
                        }
                    }
                });
    }
}
