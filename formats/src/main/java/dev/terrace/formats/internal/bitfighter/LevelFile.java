package dev.terrace.formats.internal.bitfighter;

import dev.terrace.formats.internal.source.FileFault;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.Notes;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.Words;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.Point;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The walls, teams and spawns of a level file, in world coordinates. */
final class LevelFile {
    /** What the coordinates of an old file are multiplied by, unless it says otherwise. */
    private static final double OLD_GRID_UNITS = 255;

    /** A spine of some width, or a polygon if {@code filled}. */
    record Wall(Line line, List<Point> points, boolean filled, int widthUnits) {}

    record Team(String name, int argb) {}

    /** A start for the team with an index. A negative one is for anybody. */
    record Spawn(int team, Point at) {}

    final List<Wall> walls = new ArrayList<>();
    final List<Team> teams = new ArrayList<>();
    final List<Spawn> spawns = new ArrayList<>();

    private final Notes omitted;
    private final Notes warnings;
    private double unitsPerStep = 1;
    private boolean inWorldUnits;
    private boolean hasGameType;

    private LevelFile(Notes omitted, Notes warnings) {
        this.omitted = omitted;
        this.warnings = warnings;
    }

    static LevelFile read(Path file, Notes omitted, Notes warnings) {
        LevelFile level = new LevelFile(omitted, warnings);
        int number = 0;
        for (Iterator<String> lines = textOf(file).lines().iterator(); lines.hasNext(); ) {
            Line line = Line.of(file, ++number, lines.next());
            if (!line.words().isEmpty()) {
                level.take(line);
            }
        }
        if (!level.hasGameType && !level.inWorldUnits && level.walls.isEmpty() && level.spawns.isEmpty()) {
            throw new FileFault(file, "it is not a Bitfighter level in UTF-8: it has no game type, wall or spawn");
        }
        return level;
    }

    /** The game reads bytes, so its levels have titles and credits in any encoding. Those must not stop an import. */
    private static String textOf(Path file) {
        try {
            SourceFiles.checkSize(file, FormatLimits.MAX_BITFIGHTER_FILE_BYTES);
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\uFEFF", "");
        } catch (IOException e) {
            throw FileFault.of(file, e);
        }
    }

    private void take(Line line) {
        String keyword = Words.fold(line.keyword());
        switch (keyword) {
            case "levelformat" -> {
                inWorldUnits = line.numberAt(1) >= 2;
                unitsPerStep = inWorldUnits ? 1 : unitsPerStep;
            }
            case "gridsize" -> unitsPerStep = inWorldUnits ? 1 : gridSize(line);
            case "barriermaker" -> addWall(line, 2, false);
            case "barriermakers" -> addWall(line, 2, true);
            case "polywall" -> addWall(line, 1, true);
            case "team" -> teams.add(teamOf(line));
            case "spawn" -> spawns.add(new Spawn((int) line.numberAt(1), line.pointAt(2, unitsPerStep)));
            case "script" -> omitted.add("the level's script, and any walls that it makes", "line " + line.number());
            case "levelname", "leveldescription", "levelcredits" ->
                omitted.add("the level's name, description and credits");
            default -> {
                if (keyword.endsWith("gametype")) {
                    hasGameType = true;
                    unitsPerStep = inWorldUnits ? 1 : OLD_GRID_UNITS;
                }
                omitted.add("game rules and items", Words.quote(line.keyword()));
            }
        }
    }

    private static double gridSize(Line line) {
        double size = line.numberAt(1);
        if (size <= 0) {
            throw line.fault("the grid size must be above 0");
        }
        return size;
    }

    private void addWall(Line line, int firstCoordinate, boolean filled) {
        double width = firstCoordinate > 1 && line.words().size() > 1 ? line.numberAt(1) : 0;
        List<Point> points = line.pointsFrom(firstCoordinate, unitsPerStep);
        if (points.size() < (filled ? 3 : 2)) {
            warnings.add("walls with too few points are left out", "line " + line.number());
        } else {
            int widthUnits = (int) Math.max(1, Math.min(width, WorldLimits.MAX_WALL_WIDTH_UNITS));
            walls.add(new Wall(line, points, filled, filled ? 0 : widthUnits));
        }
    }

    /** Red, green and blue follow the name, each from 0 to 1. */
    private Team teamOf(Line line) {
        int argb = 0xFF;
        for (int index = 2; index <= 4; index++) {
            double share = index < line.words().size() ? line.numberAt(index) : 1;
            argb = argb << Byte.SIZE | (int) Math.round(255 * Math.max(0, Math.min(share, 1)));
        }
        String name = line.words().size() > 1 ? Words.shorten(line.words().get(1), WorldLimits.MAX_NAME_CHARS / 2) : "";
        boolean usable =
                !name.isEmpty() && teams.stream().noneMatch(team -> team.name().equals(name));
        if (teams.size() == FormatLimits.MAX_TEAMS) {
            throw line.fault("there are more than " + FormatLimits.MAX_TEAMS + " teams");
        }
        return new Team(usable ? name : (name + " " + teams.size()).strip(), argb);
    }
}
