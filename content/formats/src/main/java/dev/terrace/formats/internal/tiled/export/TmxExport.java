package dev.terrace.formats.internal.tiled.export;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.cells.CellStore;
import dev.terrace.formats.internal.convention.LevelProperties;
import dev.terrace.formats.internal.output.FolderUpdate;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.formats.internal.tiled.document.RoundTripProperties;
import dev.terrace.formats.internal.tiled.geometry.GridCoordinates;
import dev.terrace.formats.internal.tiled.geometry.Orientations;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.LayerImage;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Parallax;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes levels of a map as one infinite TMX map. docs/tiled.md says how it keeps what Tiled has no place for. */
public final class TmxExport {

    private static final int USUAL_SIDE_CELLS = 32;

    private final MapSource map;
    private final MapDefinition definition;
    private final List<Level> levels;
    private final List<MapObject> objects;
    private final Level main;
    private final ReportNotes omitted;

    /**
     * {@code levels} must not be empty. The file takes the grid of the level where players start, or else of the first
     * level.
     */
    public TmxExport(MapSource map, List<Level> levels, ReportNotes omitted) {
        this.map = map;
        this.definition = map.definition();
        this.levels = levels;
        this.omitted = omitted;
        this.objects = levels.stream()
                .flatMap(level -> AuthoredObjects.of(map, level).stream())
                .toList();
        this.main = levels.stream()
                .filter(level -> level.z() == definition.spawn().z())
                .findFirst()
                .orElse(levels.get(0));
    }

    /** Writes the map's file, and its images into a folder beside it. Returns the number of files. */
    public int writeTo(Path file, boolean overwrite) {
        noteWhatTheFormatLacks();
        String name = SourceFiles.name(file);
        try (CellStore store = new CellStore();
                FolderUpdate update = new FolderUpdate(file.resolveSibling(""))) {
            CellParts cells = new CellParts(map, levels, store, omitted);
            try (Writer out = Files.newBufferedWriter(update.stage(name))) {
                write(new XmlWriter(out), cells, update, SourceFiles.stem(name) + "-images");
            }
            update.commit(overwrite, List.of());
            return update.names().size();
        } catch (UncheckedIOException e) {
            throw FileException.of(file, requireNonNull(e.getCause()));
        } catch (IOException e) {
            throw FileException.of(file, e);
        }
    }

    private void write(XmlWriter xml, CellParts cells, FolderUpdate update, String imageFolder) {
        TmxLayerWriter.Header header = headerFor(cells);
        ImageFiles images = new ImageFiles(map, update, imageFolder);
        ImageFiles backdrops = new ImageFiles(map, update, imageFolder + "/layers");
        TilesetWriter tilesets = new TilesetWriter(
                definition, typesToWrite(cells), header.coordinates().grid().cell(), xml, images, omitted);
        List<List<TmxLayer>> tmxLayers =
                levels.stream().map(level -> TmxLayer.of(level, cells, objects)).toList();
        int lastLayerId = tmxLayers.stream()
                .flatMap(List::stream)
                .mapToInt(tmxLayer -> tmxLayer.layer().id())
                .max()
                .orElse(0);
        int[] gids = IntStream.concat(
                        IntStream.of(0), cells.typeNames().stream().mapToInt(tilesets::gidOf))
                .toArray();
        TmxLayerWriter writer = new TmxLayerWriter(
                xml,
                header,
                new CellWriter(xml, gids),
                new ObjectWriter(xml, header.coordinates(), definition.tiles(), tilesets, omitted),
                image -> writeImage(image, backdrops),
                lastLayerId);
        boolean grouped = levels.size() > 1 || levels.get(0).z() != 0;
        long nextLayerId = lastLayerId
                + 1L
                + levels.size()
                + tmxLayers.stream().mapToInt(List::size).sum();
        xml.element(mapTag(header, nextLayerId), () -> {
            Map<String, Property> properties = mapProperties();
            properties.putAll(grouped ? Map.of() : propertiesOf(levels.get(0)));
            xml.properties(properties);
            tilesets.write(definition.tiles().terrainSets());
            for (int i = 0; i < levels.size(); i++) {
                if (grouped) {
                    writeGroup(xml, levels.get(i), tmxLayers.get(i), writer);
                } else {
                    tmxLayers.get(i).forEach(writer::write);
                }
            }
        });
    }

    private void writeGroup(XmlWriter xml, Level level, List<TmxLayer> tmxLayers, TmxLayerWriter writer) {
        Map<String, Property> properties = propertiesOf(level);
        properties.put("level", new Property.Whole(level.z()));
        xml.element(
                new XmlTag("group").with("id", String.valueOf(writer.freshId())).with("name", "Level " + level.z()),
                () -> {
                    xml.properties(properties);
                    tmxLayers.forEach(writer::write);
                });
    }

    /**
     * Chooses the map's stated size. For an infinite map that is only a hint, except that the height of an isometric
     * one moves its picture sideways.
     */
    private TmxLayerWriter.Header headerFor(CellParts cells) {
        GridCoordinates coordinates = new GridCoordinates(main.grid());
        CellBox box = main.extent() instanceof Extent.Bounded bounded
                ? bounded.box()
                : new CellBox(1, 1, USUAL_SIDE_CELLS, USUAL_SIDE_CELLS);
        // With any other height, the rasterizer of Tiled 1.8 cuts off one side of an isometric map.
        return new TmxLayerWriter.Header(
                coordinates,
                side(box.widthCells()),
                side(coordinates.isIsometric() ? cells.topPlusBottom() : box.heightCells()));
    }

    private XmlTag mapTag(TmxLayerWriter.Header header, long nextLayerId) {
        XmlTag tag = new XmlTag("map").with("version", "1.8");
        Orientations.attributesOf(header.coordinates().grid())
                .forEach((name, value) -> tag.with(name, value.toString()));
        tag.with("width", header.widthCells())
                .with("height", header.heightCells())
                .with("infinite", 1);
        List<Parallax> origins = layers().map(layer -> layer.style().parallax())
                .filter(parallax -> !parallax.scrollsWithMap())
                .map(parallax -> new Parallax(1, 1, parallax.originXPx(), parallax.originYPx()))
                .distinct()
                .toList();
        if (!origins.isEmpty()) {
            tag.with("parallaxoriginx", (double) origins.get(0).originXPx() + header.screenXPx(), 0)
                    .with("parallaxoriginy", origins.get(0).originYPx(), 0);
        }
        if (origins.size() > 1) {
            omitted.add("all parallax origins but the lowest layer's");
        }
        return tag.with("nextlayerid", String.valueOf(nextLayerId))
                .with(
                        "nextobjectid",
                        objects.stream().mapToInt(MapObject::id).max().orElse(0) + 1.0);
    }

    private Map<String, Property> mapProperties() {
        Map<String, Property> properties = new HashMap<>();
        if (definition.movement() != Movement.GRID) {
            properties.put("movement", PropertyValues.of(definition.movement()));
        }
        if (definition.actorsOverlap()) {
            properties.put("body_collision", new Property.Flag(false));
        }
        if (definition.ceiling() != null) {
            properties.put("ceiling", new Property.Whole(definition.ceiling()));
        }
        CellPos spawn = definition.spawn();
        List<Placement> marks = objects.stream()
                .filter(object -> object.role() instanceof Role.Spawn)
                .map(MapObject::placement)
                .toList();
        if (marks.isEmpty() && levels.stream().anyMatch(level -> level.z() == spawn.z())) {
            properties.put(RoundTripProperties.SPAWN, new Property.Text(spawn.x() + "," + spawn.y() + "," + spawn.z()));
        } else if (marks.stream()
                .noneMatch(mark -> mark.z() == spawn.z() && mark.cells().contains(spawn.x(), spawn.y()))) {
            omitted.add("the place where players start, as no spawn object marks it");
        }
        return properties;
    }

    private Map<String, Property> propertiesOf(Level level) {
        Map<String, Property> properties = new HashMap<>(LevelProperties.describe(definition, level));
        if (level.extent() instanceof Extent.Bounded bounded) {
            CellBox box = bounded.box();
            properties.put(
                    RoundTripProperties.EXTENT,
                    new Property.Text(box.minX() + "," + box.minY() + "," + box.maxX() + "," + box.maxY()));
        } else if (level.extent() instanceof Extent.Painted) {
            properties.put(RoundTripProperties.EXTENT, new Property.Text(RoundTripProperties.PAINTED));
        }
        if (level.fill() != null) {
            properties.put(
                    RoundTripProperties.FILL, new Property.Text(level.fill().type()));
        }
        return properties;
    }

    /**
     * The types for the tilesets: the catalog's, except the pictures of image layers, and then any that are used but
     * are not in the catalog.
     */
    private List<TileType> typesToWrite(CellParts cells) {
        Set<String> used = new TreeSet<>(cells.typeNames());
        Stream.concat(
                        levels.stream().map(Level::fill),
                        objects.stream()
                                .flatMap(object -> Stream.of(
                                        object.tile(),
                                        object.role() instanceof Role.Door door ? door.openTile() : null)))
                .filter(Objects::nonNull)
                .forEach(tile -> used.add(tile.type()));
        Set<String> backdrops = definition.levels().stream()
                .flatMap(level -> level.layers().stream())
                .flatMap(layer -> layer.images().stream())
                .map(LayerImage::type)
                .collect(Collectors.toSet());
        return Stream.concat(
                        definition.tiles().types().stream()
                                .filter(type -> used.contains(type.name()) || !backdrops.contains(type.name())),
                        used.stream()
                                .filter(name -> definition.tiles().find(name) == null)
                                .map(name -> TileType.of(name, null, Traits.NONE)))
                .toList();
    }

    private Optional<XmlTag> writeImage(LayerImage image, ImageFiles files) {
        TileType type = definition.tiles().find(image.type());
        List<Frame> frames = type == null ? List.of() : ExportedTileset.framesOf(type);
        if (Math.max(image.widthPx(), image.heightPx()) > WorldLimits.MAX_IMAGE_SIDE_PX) {
            omitted.add(
                    "images that are stretched past " + WorldLimits.MAX_IMAGE_SIDE_PX + " pixels",
                    SourceNames.quote(image.type()));
            return Optional.empty();
        }
        return frames.stream()
                .findFirst()
                .map(frame ->
                        files.write(SourceFiles.lastPart(image.type()), frame, image.widthPx(), image.heightPx()));
    }

    private void noteWhatTheFormatLacks() {
        for (Level level : definition.levels()) {
            if (!levels.contains(level)) {
                omitted.add("other levels", String.valueOf(level.z()));
            } else if (!level.grid().equals(main.grid())) {
                omitted.add("the grids of levels that have their own", String.valueOf(level.z()));
            }
        }
        if (definition.generation() != null) {
            omitted.add("generated land that is not stored");
        }
    }

    private Stream<Layer> layers() {
        return levels.stream().flatMap(level -> level.layers().stream());
    }

    private static int side(long cells) {
        return (int) Math.max(0, Math.min(cells, Short.MAX_VALUE));
    }
}
