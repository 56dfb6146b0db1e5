package dev.terrace.formats.internal.bitfighter;

import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.job.ImportedMap;
import dev.terrace.formats.internal.job.SourceFormat;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Policy;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Imports a level as an arena: walls and spawns on a fill tile, with free movement and radius fog. */
public final class BitfighterFormat implements SourceFormat {
    private static final String FLOOR = "cellar-floor";
    private static final Layer GROUND = Layer.of(0, "ground");
    private static final Layer WALLS = Layer.of(1, "walls");

    /** The margin around the outermost walls. Bitfighter's space is endless, so players need room to go round them. */
    private static final int MARGIN_CELLS = 8;

    @Override
    public String description() {
        return "Bitfighter levels (.level)";
    }

    @Override
    public boolean recognises(Path source) {
        return Files.isRegularFile(source) && SourceFiles.extension(source).equals("level");
    }

    @Override
    public ImportedMap read(ImportJob job) {
        job.solidLayers().checkAllAmong(job.source(), List.of());
        LevelFile file = LevelFile.read(job.source(), job.memory(), job.omitted(), job.warnings());
        Level level = levelOf(file);

        List<MapObject> objects = new ArrayList<>();
        file.walls.forEach(wall -> objects.add(objectOf(wall, objects.size() + 1)));
        job.memory().checkRoom(job.source(), WallIndex.heapBytesOf(level, objects));
        WallIndex walls = new WallIndex(WallGrid.of(level));
        for (int i = 0; i < file.walls.size(); i++) {
            try {
                walls.put(objects.get(i));
            } catch (TerraceException e) {
                throw file.walls.get(i).line().fault("the wall is too large: " + e.getMessage());
            }
            job.haveRead((i + 1.0) / file.walls.size());
        }
        file.spawns.forEach(spawn -> objects.add(objectOf(spawn, file.teams, objects.size() + 1)));

        BuiltInArt art = BuiltInArt.load();
        art.images().values().forEach(job.images()::storePng);
        return new ImportedMap(
                List.of(level), art.tiles(), objects, Movement.FREE, startOf(file, walls, job.warnings()));
    }

    private static Level levelOf(LevelFile file) {
        Level level = Level.of(0, Grid.of(BuiltInArt.CELL_PX, BuiltInArt.CELL_PX), List.of(GROUND, WALLS))
                .withPolicy(Policy.DEFAULT.withFog(Fog.RADIUS))
                .withFill(Tile.of(FLOOR))
                .withWalls(file.wallSettings());
        if (file.walls.isEmpty()) {
            return level;
        }
        CellBox content = Stream.concat(
                        file.walls.stream()
                                .flatMap(wall -> wall.points().stream()
                                        .map(point -> around(point, wall.widthUnits() * Point.SUBUNITS_PER_UNIT / 2))),
                        file.spawns.stream().map(spawn -> around(spawn.at(), 0)))
                .reduce(CellBox::union)
                .orElseThrow();
        level = level.withExtent(new Extent.Bounded(content.grownBy(MARGIN_CELLS)));
        // The empty margin must not make the wall cells larger.
        WallGrid grid = WallGrid.fitting(content, WallGrid.LEAST_AUTOMATIC_SIDE_UNITS);
        boolean settled = level.walls().cellUnits() != 0 || grid.equals(WallGrid.of(level));
        return settled ? level : level.withWalls(level.walls().withCellUnits(grid.sideUnits()));
    }

    private static CellBox around(Point centre, int reachSubunits) {
        Shape square =
                new Shape.Box(new Point(-reachSubunits, -reachSubunits), new Point(reachSubunits, reachSubunits));
        return new Placement(0, WALLS.id(), centre, square, 0).cells();
    }

    private static MapObject objectOf(LevelFile.Wall wall, int id) {
        Point anchor = wall.points().get(0);
        List<Point> points = wall.points().stream()
                .map(point -> new Point(point.x() - anchor.x(), point.y() - anchor.y()))
                .toList();
        Placement placement = new Placement(0, WALLS.id(), anchor, new Shape.Outline(points, wall.filled()), 0);
        return new MapObject(id, "", "wall", placement, null, true, new Role.Wall(wall.widthUnits(), false), Map.of());
    }

    private static MapObject objectOf(LevelFile.Spawn spawn, List<LevelFile.Team> teams, int id) {
        Map<String, Property> properties = new HashMap<>();
        if (spawn.team() >= teams.size()) {
            properties.put("team", new Property.Text(String.valueOf(spawn.team())));
        } else if (spawn.team() >= 0) {
            properties.put("team", new Property.Text(teams.get(spawn.team()).name()));
            properties.put(
                    "team_colour", new Property.Colour(teams.get(spawn.team()).argb()));
        }
        Placement placement = new Placement(0, WALLS.id(), spawn.at(), new Shape.Spot(), 0);
        return new MapObject(id, "", "spawn", placement, null, true, new Role.Spawn(), properties);
    }

    /**
     * The cell where players start: the first spawn that is not in a wall, or else the first open cell east of the
     * middle of the walls.
     */
    private static CellPos startOf(LevelFile file, WallIndex walls, ReportNotes warnings) {
        Predicate<CellPos> isOpen = cell -> !walls.covers(
                Point.centreOf(cell.x(), cell.y()).x(),
                Point.centreOf(cell.x(), cell.y()).y());
        Optional<CellPos> spawn = file.spawns.stream()
                .map(each -> each.at().cell(0))
                .filter(isOpen)
                .findFirst();
        if (spawn.isPresent()) {
            return spawn.get();
        }
        warnings.add("there is no spawn outside the walls, so players start near the middle");
        CellBox box = file.walls.stream()
                .flatMap(wall -> wall.points().stream())
                .map(point -> around(point, 0))
                .reduce(CellBox::union)
                .orElse(new CellBox(0, 0, 0, 0));
        CellPos middle = new CellPos((box.minX() + box.maxX()) >> 1, (box.minY() + box.maxY()) >> 1, 0);
        return Stream.iterate(middle, cell -> cell.step(Direction.E))
                .filter(isOpen)
                .findFirst()
                .orElseThrow();
    }
}
