package dev.terrace.cli.internal;

import dev.terrace.formats.internal.convention.MarkerObjects;
import dev.terrace.formats.internal.spawn.ReachableCells;
import dev.terrace.render.internal.picture.PictureOverlay;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.internal.EdgeFlags;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.internal.wall.WallPolygon;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Edges;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Colours a picture of a map by how it plays. */
final class PlayOverlay implements PictureOverlay {
    static final String LEGEND =
            "Red blocks, blue is water or another floor that is not land, green can be reached from the start and"
                    + " yellow cannot. White is the start, purple a portal, and orange an exit that leads nowhere.";

    private static final Color BLOCKED = new Color(0x90FF2020, true);
    private static final Color NOT_LAND = new Color(0x902060FF, true);
    private static final Color REACHED = new Color(0x4820FF40, true);
    private static final Color UNREACHED = new Color(0x90FFE020, true);
    private static final Color PORTAL = new Color(0xC0C020FF, true);
    private static final Color DEAD_END = new Color(0xE0FF8000, true);
    private static final Color START = new Color(0xE0FFFFFF, true);
    private static final long SIDE = Point.SUBUNITS_PER_CELL;

    /** How much of a cell the mark of a closed side takes. */
    private static final long RIM = SIDE / 6;

    private final MapSource map;
    private final @Nullable CellBox region;

    PlayOverlay(MapSource map, @Nullable CellBox region) {
        this.map = map;
        this.region = region;
    }

    @Override
    public void draw(BufferedImage image, int z, Function<Point, Point2D> toPixels) {
        Level level = Objects.requireNonNull(map.definition().level(z));
        Pen pen = new Pen(image.createGraphics(), toPixels);
        ReachableCells reach = ReachableCells.of(map);
        for (ChunkPos pos : reach.chunksOf(z, map.chunkPositions(z))) {
            ChunkTraits traits =
                    new ChunkTraits(pos, map.chunk(pos), level, map.definition().tiles());
            for (int index = 0; index < ChunkPos.CELLS; index++) {
                CellPos cell = pos.cell(index);
                if (region == null || region.contains(cell.x(), cell.y())) {
                    drawCell(pen, cell, traits.flags(index), reach);
                }
            }
        }
        WallIndex.of(level, map.objects()).cells().forEach(walls -> drawWalls(pen, walls));
        for (MapObject object : map.objects()) {
            if (object.placement().z() == z && MarkerObjects.isExit(object)) {
                pen.fill(
                        object.role() instanceof Role.Portal ? PORTAL : DEAD_END,
                        object.placement().cells());
            }
        }
        CellPos start = map.definition().spawn();
        if (start.z() == z) {
            pen.fill(START, new CellBox(start.x(), start.y(), start.x(), start.y()));
        }
        pen.graphics().dispose();
    }

    private static void drawCell(Pen pen, CellPos cell, int flags, ReachableCells reach) {
        Point corner = Point.cornerOf(cell.x(), cell.y());
        if ((flags & CellFlags.SOLID) != 0) {
            pen.fill(BLOCKED, corner, SIDE, SIDE);
        } else if (reach.isWalkable(cell)) {
            pen.fill(reach.reaches(cell) ? REACHED : UNREACHED, corner, SIDE, SIDE);
        } else if ((flags & CellFlags.TERRAINS & ~CellFlags.LAND) != 0) {
            pen.fill(NOT_LAND, corner, SIDE, SIDE);
        }
        Edges edges = EdgeFlags.toEdges(flags);
        for (Direction side : Edges.SIDES) {
            if (edges.noEntry().contains(side) || edges.noExit().contains(side)) {
                Point from = corner.plus(new Point(side.dx() > 0 ? SIDE - RIM : 0, side.dy() > 0 ? SIDE - RIM : 0));
                pen.fill(Color.RED, from, side.dx() == 0 ? SIDE : RIM, side.dy() == 0 ? SIDE : RIM);
            }
        }
    }

    private static void drawWalls(Pen pen, WallCell walls) {
        for (WallPolygon polygon : walls.polygons()) {
            pen.fill(
                    BLOCKED,
                    IntStream.range(0, polygon.size())
                            .mapToObj(i -> walls.origin().plus(new Point(polygon.x(i), polygon.y(i))))
                            .toList());
        }
    }

    /** Fills shapes that are given in subunits. */
    private record Pen(Graphics2D graphics, Function<Point, Point2D> toPixels) {
        void fill(Color colour, CellBox cells) {
            fill(
                    colour,
                    Point.cornerOf(cells.minX(), cells.minY()),
                    cells.widthCells() * SIDE,
                    cells.heightCells() * SIDE);
        }

        /** The far sides stop just short of the next cell, which on a staggered grid lies elsewhere. */
        void fill(Color colour, Point corner, long width, long height) {
            fill(
                    colour,
                    List.of(
                            corner,
                            corner.plus(new Point(width - 1, 0)),
                            corner.plus(new Point(width - 1, height - 1)),
                            corner.plus(new Point(0, height - 1))));
        }

        void fill(Color colour, List<Point> outline) {
            List<Point2D> pixels = outline.stream().map(toPixels).toList();
            Path2D path = new Path2D.Double();
            path.moveTo(pixels.get(0).getX(), pixels.get(0).getY());
            pixels.forEach(pixel -> path.lineTo(pixel.getX(), pixel.getY()));
            graphics.setColor(colour);
            graphics.fill(path);
        }
    }
}
