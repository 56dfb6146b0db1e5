package dev.terrace.server.internal.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.ZstdInputStream;
import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.model.GameRules;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.store.internal.sql.Json;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.internal.command.Interaction;
import dev.terrace.world.space.CellBox;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Plays a recording on new simulations, and holds the state after each tick against the recorded one. */
public final class Replay {
    /**
     * All that was played matched.
     *
     * @param cutShort whether the file ends in the middle, as when its server was killed
     */
    public record Outcome(long ticks, long inputs, @Nullable ContentHash lastState, boolean cutShort) {}

    private record Run(String map, MapSimulation simulation) {}

    private final Path file;
    private final Json json = RecordingEntry.json();
    private final Map<Integer, Run> runs = new HashMap<>();
    private final Queue<Boolean> answers = new ArrayDeque<>();
    private long lastTick = -1;
    private long ticks;
    private long inputs;
    private @Nullable ContentHash lastState;

    private Replay(Path file) {
        this.file = file;
    }

    /** Throws a {@link TerraceException} that names the first tick that comes out differently. */
    public static Outcome of(Path file) {
        Replay replay = new Replay(file);
        boolean cutShort = false;
        try (BufferedReader in =
                new BufferedReader(new InputStreamReader(new ZstdInputStream(Files.newInputStream(file)), UTF_8))) {
            for (String line; (line = in.readLine()) != null; ) {
                replay.play(replay.json.read(
                        line, RecordingEntry.class, file + ": the entry after tick " + replay.lastTick));
            }
        } catch (FileSystemException e) {
            throw FileErrors.of(file, e);
        } catch (IOException e) {
            cutShort = true;
        }
        if (replay.runs.isEmpty()) {
            throw new TerraceException(file + ": it is not a recording");
        }
        return new Outcome(replay.ticks, replay.inputs, replay.lastState, cutShort);
    }

    private void play(RecordingEntry entry) {
        if (entry instanceof RecordingEntry.Opened opened) {
            runs.put(
                    opened.run(),
                    new Run(
                            opened.map().name(),
                            new MapSimulation(opened.map(), opened.objects(), opened.settings(), new RecordedRules())));
        } else if (entry instanceof RecordingEntry.Ticked ticked) {
            Run run = runs.get(ticked.run());
            if (run == null) {
                throw new TerraceException(file + ": tick " + ticked.tick() + " is of a map that was never opened");
            }
            answers.addAll(ticked.answers());
            lastState = StateHash.of(run.simulation(), run.simulation().tick(ticked.tick(), ticked.inputs()));
            if (!lastState.equals(ticked.state()) || !answers.isEmpty()) {
                throw new TerraceException(file + ": tick " + ticked.tick() + " of map " + run.map()
                        + " gives the state " + lastState + ", but " + ticked.state() + " was recorded");
            }
            ticks += ticked.tick() == lastTick ? 0 : 1;
            lastTick = ticked.tick();
            inputs += ticked.inputs().size();
        }
    }

    private final class RecordedRules implements GameRules {
        @Override
        public boolean limitsSight() {
            return Objects.equals(answers.poll(), true);
        }

        @Override
        public boolean allowsSight(SimActor observer, SimActor other) {
            return Objects.equals(answers.poll(), true);
        }

        @Override
        public boolean isPrivate(String map, int z) {
            return Objects.equals(answers.poll(), true);
        }

        @Override
        public boolean reachesOtherLevel(SimActor actor, Interaction interaction, CellBox subjectCells, int subjectZ) {
            return Objects.equals(answers.poll(), true);
        }
    }
}
