package dev.terrace.scenario.internal;

import dev.terrace.server.game.Game;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.Folders;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A small world and a script. Each failure is a {@link TerraceException} that names the file and the line. */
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

    /** Plays it in a new world in this folder, and leaves that running. */
    public ScenarioWorld stageIn(Path folder) {
        return stageIn(folder, Game.NONE);
    }

    public ScenarioWorld stageIn(Path folder, Game game) {
        WorldFolder world = new WorldFolder(folder);
        world.putMap(map()::copyTo);
        ScenarioWorld played = new ScenarioWorld(world, game);
        try {
            playOn(played);
        } catch (RuntimeException e) {
            played.close();
            throw e;
        }
        return played;
    }

    /** The map that it draws. */
    public MemoryMap map() {
        try {
            return drawing.finish();
        } catch (TerraceException e) {
            throw new TerraceException(name + ": " + e.getMessage(), e);
        }
    }

    void playOn(ScenarioWorld played) {
        for (Step step : steps) {
            try {
                step.action().accept(played);
            } catch (TerraceException e) {
                throw new TerraceException(name + ":" + step.line() + ": " + step.text() + ": " + e.getMessage(), e);
            }
        }
    }

    private void read(int line, String raw) {
        // Text pasted from a web page has no-break spaces.
        String uncommented = raw.replace('\u00A0', ' ').replaceFirst(";.*", "");
        String text = uncommented.strip();
        if (text.isEmpty()) {
            return;
        }
        if (takesRows && Character.isWhitespace(uncommented.charAt(0)) && !Character.isLetter(text.charAt(0))) {
            drawing.addRow(text);
            return;
        }
        takesRows = false;
        LineTokens words = new LineTokens(text);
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
