package dev.terrace.formats.internal.bitfighter;

import dev.terrace.formats.internal.convention.WallProperty;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.ImportMemory;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.WallSettings;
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

    /** A file is held as bytes, and as text with and without byte-order marks. */
    private static final int HEAP_BYTES_PER_FILE_BYTE = 4;

    /** The most that a character of a line takes once the line is split into words and points. */
    private static final int HEAP_BYTES_PER_SPLIT_CHAR = 48;

    /** What is kept for each line and word, as a wall or spawn and then as an object, or as a note. */
    private static final int HEAP_BYTES_PER_LINE = 400;

    private static final int HEAP_BYTES_PER_WORD = 40;

    /** A wall, which is a polygon if {@code filled}, and otherwise a line of some width through its points. */
    record Wall(LevelLine line, List<Point> points, boolean filled, int widthUnits) {}

    record Team(String name, int argb) {}

    /** A start for the team with the given index. A negative index means any team. */
    record Spawn(int team, Point at) {}

    final List<Wall> walls = new ArrayList<>();
    final List<Team> teams = new ArrayList<>();
    final List<Spawn> spawns = new ArrayList<>();

    private final ReportNotes omitted;
    private final ReportNotes warnings;
    private WallSettings wallSettings = WallSettings.DEFAULT;
    private double unitsPerStep = 1;
    private boolean inWorldUnits;
    private boolean hasGameType;

    private LevelFile(ReportNotes omitted, ReportNotes warnings) {
        this.omitted = omitted;
        this.warnings = warnings;
    }

    static LevelFile read(Path file, ImportMemory memory, ReportNotes omitted, ReportNotes warnings) {
        LevelFile level = new LevelFile(omitted, warnings);
        int number = 0;
        for (Iterator<String> lines = textOf(file, memory).lines().iterator(); lines.hasNext(); ) {
            String text = lines.next();
            memory.checkRoom(file, (long) HEAP_BYTES_PER_SPLIT_CHAR * text.length());
            LevelLine line = LevelLine.of(file, ++number, text);
            if (!line.words().isEmpty()) {
                memory.hold(
                        file,
                        HEAP_BYTES_PER_LINE
                                + (long) HEAP_BYTES_PER_WORD * line.words().size());
                level.take(line);
            }
        }
        if (!level.hasGameType && !level.inWorldUnits && level.walls.isEmpty() && level.spawns.isEmpty()) {
            throw new FileException(file, "it is not a Bitfighter level in UTF-8: it has no game type, wall or spawn");
        }
        return level;
    }

    /**
     * Decodes the file leniently. Bitfighter reads raw bytes, so titles and credits may be in any encoding, and that
     * must not stop an import.
     */
    private static String textOf(Path file, ImportMemory memory) {
        try {
            long sizeBytes = SourceFiles.checkSize(file, FormatLimits.MAX_BITFIGHTER_FILE_BYTES);
            memory.checkRoom(file, HEAP_BYTES_PER_FILE_BYTE * sizeBytes);
            memory.count(sizeBytes);
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\uFEFF", "");
        } catch (IOException e) {
            throw FileException.of(file, e);
        }
    }

    WallSettings wallSettings() {
        return wallSettings;
    }

    private void take(LevelLine line) {
        WallProperty.named(line.keyword())
                .ifPresentOrElse(property -> takeWallSetting(property, line), () -> takeBitfighterLine(line));
    }

    /** Reads one of the lines that Terrace adds to the format. A switch with no value is on, but a number is required. */
    private void takeWallSetting(WallProperty property, LevelLine line) {
        String value = String.join(" ", line.words().subList(1, line.words().size()));
        if (value.isEmpty() && property != WallProperty.SHARED_WALL_SCOPE) {
            throw line.fault(line.keyword() + " lacks a number");
        }
        try {
            wallSettings = property.parse(line.keyword(), value.isEmpty() ? "true" : value)
                    .apply(wallSettings);
        } catch (TerraceException e) {
            throw line.fault(String.valueOf(e.getMessage()));
        }
    }

    private void takeBitfighterLine(LevelLine line) {
        String keyword = SourceNames.fold(line.keyword());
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
                omitted.add("game rules and items", SourceNames.quote(line.keyword()));
            }
        }
    }

    private static double gridSize(LevelLine line) {
        double size = line.numberAt(1);
        if (size <= 0) {
            throw line.fault("the grid size must be above 0");
        }
        return size;
    }

    private void addWall(LevelLine line, int firstCoordinate, boolean filled) {
        double width = firstCoordinate > 1 && line.words().size() > 1 ? line.numberAt(1) : 0;
        List<Point> points = line.pointsFrom(firstCoordinate, unitsPerStep);
        if (points.size() < (filled ? 3 : 2)) {
            warnings.add("walls with too few points are left out", "line " + line.number());
        } else {
            int widthUnits = (int) Math.max(1, Math.min(width, WorldLimits.MAX_WALL_WIDTH_UNITS));
            walls.add(new Wall(line.withoutWords(), points, filled, filled ? 0 : widthUnits));
        }
    }

    /** Parses a team's line, in which red, green and blue follow the name, each from 0 to 1. */
    private Team teamOf(LevelLine line) {
        int argb = 0xFF;
        for (int index = 2; index <= 4; index++) {
            double share = index < line.words().size() ? line.numberAt(index) : 1;
            argb = argb << Byte.SIZE | (int) Math.round(255 * Math.max(0, Math.min(share, 1)));
        }
        String name =
                line.words().size() > 1 ? SourceNames.shorten(line.words().get(1), WorldLimits.MAX_NAME_CHARS / 2) : "";
        boolean usable =
                !name.isEmpty() && teams.stream().noneMatch(team -> team.name().equals(name));
        if (teams.size() == FormatLimits.MAX_TEAMS) {
            throw line.fault("there are more than " + FormatLimits.MAX_TEAMS + " teams");
        }
        return new Team(usable ? name : (name + " " + teams.size()).strip(), argb);
    }
}
