package dev.terrace.scenario.internal;

import dev.terrace.server.game.Game;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.Folders;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** A small world and a script. Each failure is a {@link TerraceException} that names the file and the line, or, if the game itself has failed, such an {@link AssertionError}. */
public final class Scenario {
    public static final int MAX_FILE_BYTES = 1 << 20;
    public static final int MAX_WAIT_TICKS = 1_000_000;

    private record Step(int line, String text, Consumer<ScenarioWorld> action) {}

    private final String name;
    private final DrawnLevels drawing = new DrawnLevels();
    private final List<Step> steps = new ArrayList<>();
    private boolean takesRows;

    private Scenario(String name) {
        this.name = name;
    }

    public static Scenario read(Path file) {
        return parse(file.toString(), TextFiles.read(file, MAX_FILE_BYTES));
    }

    /** {@code name} is what failures call it. */
    public static Scenario parse(String name, String text) {
        Scenario scenario = new Scenario(name);
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            try {
                scenario.read(i + 1, lines.get(i));
            } catch (TerraceException e) {
                throw new TerraceException(name + ":" + (i + 1) + ": " + e.getMessage(), e);
            }
        }
        return scenario;
    }

    /** Plays it in a world of its own, which is gone afterwards. */
    public void run() {
        run(Game.NONE);
    }

    /** The same under a game's rules. */
    public void run(Game game) {
        Path folder = Folders.temporary();
        try {
            stageIn(folder, game).close();
        } finally {
            Folders.delete(folder);
        }
    }

    /**
     * Plays it on a copy of a world, which is gone afterwards. If it draws levels, they replace the copy's start map.
     *
     * @param game is given the copy's path
     */
    public void runOnCopyOf(WorldFolder original, Function<Path, Game> game) {
        Path folder = Folders.temporary();
        try {
            original.copyTo(folder);
            WorldFolder copy = new WorldFolder(folder);
            if (drawsLevels()) {
                copy.putMap(mapNamed(startMapOf(copy))::copyTo);
            }
            ScenarioWorld played = new ScenarioWorld(copy, game.apply(folder));
            played.setUpForRealWorld();
            playAndKeep(played).close();
        } finally {
            Folders.delete(folder);
        }
    }

    public boolean drawsLevels() {
        return !drawing.isEmpty();
    }

    /** Plays it in a new world in this folder, and leaves that running. */
    public ScenarioWorld stageIn(Path folder) {
        return stageIn(folder, Game.NONE);
    }

    public ScenarioWorld stageIn(Path folder, Game game) {
        WorldFolder world = new WorldFolder(folder);
        world.putMap(map()::copyTo);
        return playAndKeep(new ScenarioWorld(world, game));
    }

    /** The map that it draws. */
    public MemoryMap map() {
        return mapNamed(DrawnLevels.MAP_NAME);
    }

    private MemoryMap mapNamed(String mapName) {
        try {
            return drawing.finish(mapName);
        } catch (TerraceException e) {
            throw new TerraceException(name + ": " + e.getMessage(), e);
        }
    }

    void playOn(ScenarioWorld played) {
        for (Step step : steps) {
            try {
                played.noteNpcs();
                step.action().accept(played);
            } catch (TerraceException e) {
                throw new TerraceException(placeOf(step) + e.getMessage(), e);
            } catch (AssertionError failureOfTheGame) {
                throw new AssertionError(placeOf(step) + failureOfTheGame.getMessage(), failureOfTheGame.getCause());
            }
        }
    }

    /** Returns the world, still running, or closes it if a line fails. */
    private ScenarioWorld playAndKeep(ScenarioWorld played) {
        try {
            playOn(played);
            return played;
        } catch (RuntimeException | AssertionError failure) {
            // The game may fail again as it stops, which must not hide the first failure.
            try (played) {
                throw failure;
            }
        }
    }

    private String placeOf(Step step) {
        return name + ":" + step.line() + ": " + step.text() + ": ";
    }

    private static String startMapOf(WorldFolder world) {
        try (WorldStore store = world.openToRead()) {
            return world.settings().startMapAmong(store.mapNames());
        }
    }

    private void read(int line, String raw) {
        // Text pasted from a web page has no-break spaces.
        String spaced = raw.replace('\u00A0', ' ');
        LineTokens words = new LineTokens(spaced);
        String text = words.text();
        if (text.isEmpty()) {
            return;
        }
        if (takesRows && Character.isWhitespace(spaced.charAt(0)) && !Character.isLetter(text.charAt(0))) {
            drawing.addRow(text);
            return;
        }
        takesRows = false;
        if (words.contains("->")) {
            steps.add(new Step(line, text, ScriptLines.action(words)));
        } else {
            readCommand(line, text, words);
        }
        words.end();
    }

    private void readCommand(int line, String text, LineTokens words) {
        String keyword = words.oneOf(
                "level",
                "spawn",
                "ceiling",
                "join",
                "teleport",
                "leave",
                "rejoin",
                "restart",
                "grant",
                "revoke",
                "admit",
                "status",
                "set",
                "answer",
                "dismiss",
                "press",
                "select",
                "data",
                "say",
                "walk",
                "steer",
                "wait",
                "expect");
        if (keyword.equals("level")) {
            drawing.addLevel(words);
            takesRows = true;
        } else if (keyword.equals("spawn") && isSettingUp()) {
            drawing.setSpawn(words.cell());
        } else if (keyword.equals("ceiling") && isSettingUp()) {
            drawing.setCeiling(words.level());
        } else {
            steps.add(new Step(line, text, ScriptLines.command(keyword, words)));
        }
    }

    private boolean isSettingUp() {
        return steps.isEmpty() && !drawing.isEmpty();
    }
}
