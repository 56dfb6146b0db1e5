package dev.terrace.formats.internal.tiled.play;

import dev.terrace.formats.internal.convention.LayerMeaning;
import dev.terrace.formats.internal.convention.MarkerObjects;
import dev.terrace.formats.internal.convention.TileMeaning;
import dev.terrace.formats.internal.job.LayerCells;
import dev.terrace.formats.internal.rules.PortalTarget;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.formats.internal.tiled.document.TiledProperties;
import dev.terrace.formats.internal.tiled.geometry.PositionedMap;
import dev.terrace.formats.internal.tiled.tiles.TileRegistry;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.tilewall.Boxes;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes objects of the starts, entries and exits that a tile layer marks. */
public final class PaintedPlaces {
    /** In Reldens, a layer's properties give the index of a cell and, in their names, the room at the other end. */
    private static final Pattern RELDENS = Pattern.compile("(change|return)-point-for-(default-)?(.+)");

    private enum Kind {
        START,
        ENTRY,
        EXIT
    }

    private record Mark(Kind kind, String name, @Nullable PortalTarget target) {}

    private final TiledElement source;
    private final PositionedMap positioned;
    private final LayerMeaning meaning;
    private final Map<Mark, List<CellPos>> cellsByMark = new LinkedHashMap<>();
    private int cellCount;

    /** {@code positioned} must include the layer's offset. */
    public PaintedPlaces(TiledElement source, PositionedMap positioned, LayerMeaning meaning) {
        this.source = source;
        this.positioned = positioned;
        this.meaning = meaning;
    }

    public static boolean readsProperty(String name) {
        return name.startsWith("change-point-") || name.startsWith("return-point-");
    }

    /** The objects, without their ids and roles. Cells that touch and line up share one. */
    public List<MapObject> objects(LayerCells cells, LayerTiles tiles, TileRegistry registry, int z) {
        addListedCells();
        boolean listed = !cellsByMark.isEmpty();
        if (!listed
                && (meaning.marksPlaces()
                        || tiles.any(type -> registry.meaningOf(type).marksPlace()))) {
            cells.forEachTile((cell, tile) -> addTile(cell, registry.meaningOf(tile.type())));
        }
        List<MapObject> objects = new ArrayList<>();
        cellsByMark.forEach((mark, marked) -> {
            List<Shape.Box> squares = marked.stream()
                    .map(cell -> new Shape.Box(
                            Point.cornerOf(cell.x(), cell.y()), Point.cornerOf(cell.x() + 1, cell.y() + 1)))
                    .toList();
            for (Shape.Box box : Boxes.joined(squares)) {
                Point size = new Point(
                        box.max().x() - box.min().x(), box.max().y() - box.min().y());
                Placement placement = new Placement(z, cells.layerId(), box.min(), new Shape.Box(Point.ZERO, size), 0);
                objects.add(
                        switch (mark.kind()) {
                            case START -> MarkerObjects.start(mark.name(), placement);
                            case ENTRY -> MarkerObjects.entry(mark.name(), placement);
                            case EXIT -> MarkerObjects.exit(mark.name(), placement, mark.target());
                        });
            }
        });
        return objects;
    }

    private void addTile(CellPos cell, TileMeaning tile) {
        boolean arrives = meaning.start() || meaning.entry();
        if (meaning.start() || tile.start()) {
            add(new Mark(Kind.START, meaning.name(), null), cell.x(), cell.y());
        } else if (arrives) {
            add(new Mark(Kind.ENTRY, meaning.name(), null), cell.x(), cell.y());
        }
        if (arrives && !tile.entry().isEmpty()) {
            add(new Mark(Kind.ENTRY, tile.entry(), null), cell.x(), cell.y());
        }
        PortalTarget target = tile.target() != null ? tile.target() : meaning.target();
        if (target != null || meaning.exit()) {
            add(new Mark(Kind.EXIT, meaning.name(), target), cell.x(), cell.y());
        }
    }

    /** These are read from the elements, because a layer repeats a name for each cell of a wide exit. */
    private void addListedCells() {
        int width = Math.max(1, positioned.map().integer("width", 0, Integer.MAX_VALUE, 1));
        List<TiledElement> properties = TiledProperties.elementsOf(source);
        Set<String> switchedOn = properties.stream()
                .filter(property -> property.string("value").equals("true"))
                .map(property -> property.string("name"))
                .collect(Collectors.toSet());
        Map<String, TiledElement> byName = properties.stream()
                .collect(Collectors.toMap(
                        property -> property.string("name"), property -> property, (one, other) -> other));
        for (TiledElement property : properties) {
            Matcher name = RELDENS.matcher(property.string("name"));
            if (name.matches()) {
                int index = property.integer("value", 0, Integer.MAX_VALUE);
                String room = name.group(3);
                boolean leaves = name.group(1).equals("change");
                boolean usual = name.group(2) != null || switchedOn.contains("return-point-isDefault-" + room);
                // Reldens itself places a player by these, and the index does not always agree with them.
                TiledElement x = leaves ? null : byName.get("return-point-x-" + room);
                TiledElement y = leaves ? null : byName.get("return-point-y-" + room);
                add(
                        leaves
                                ? new Mark(Kind.EXIT, "to " + room, PortalTarget.toEntry(room, positioned.name()))
                                : new Mark(usual ? Kind.START : Kind.ENTRY, room, null),
                        x == null ? index % width : x.integer("value", 0, WorldLimits.MAX_COORDINATE_CELLS),
                        y == null ? index / width : y.integer("value", 0, WorldLimits.MAX_COORDINATE_CELLS));
            }
        }
    }

    private void add(Mark mark, int x, int y) {
        if (++cellCount > FormatLimits.MAX_MARKED_CELLS) {
            throw source.fault("the layer " + SourceNames.quote(meaning.name())
                    + " marks more cells as starts or exits than the limit of " + FormatLimits.MAX_MARKED_CELLS);
        }
        cellsByMark.computeIfAbsent(mark, unused -> new ArrayList<>()).add(positioned.cellUnder(x, y, 0));
    }
}
