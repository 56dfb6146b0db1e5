package dev.terrace.server.internal.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.ZstdOutputStream;
import dev.terrace.sim.internal.model.GameRules;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.store.internal.sql.Json;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes a recording, on a thread of its own. If the disk fails or falls behind, the recording ends and the game goes on. */
public final class Recorder implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Recorder.class);
    private static final int MAX_WAITING_ENTRIES = 10_000;
    private static final int FLUSH_INTERVAL_TICKS = 20;

    private final Path file;
    private final Writer out;
    private final Json json = RecordingEntry.json();
    private final ThreadPoolExecutor writer = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(MAX_WAITING_ENTRIES),
            (task, pool) -> giveUp("the disk fell behind"));
    private volatile boolean failed;
    private int lastRun;

    /** Throws a {@link TerraceException} if the file cannot be made, or is there already. */
    public Recorder(Path file) {
        this.file = file;
        try {
            out = new OutputStreamWriter(
                    new ZstdOutputStream(Files.newOutputStream(file, StandardOpenOption.CREATE_NEW)), UTF_8);
        } catch (IOException e) {
            throw FileErrors.of(file, e);
        }
    }

    /** For a simulation that is about to be made of these. Tick thread only. */
    public SimulationRecorder open(MapDefinition map, List<MapObject> objects, SimSettings settings, GameRules rules) {
        add(new RecordingEntry.Opened(++lastRun, map, objects, settings));
        return new SimulationRecorder(lastRun, rules, this::add);
    }

    @Override
    public void close() {
        writer.shutdown();
        try (out) {
            writer.awaitTermination(1, TimeUnit.MINUTES);
        } catch (IOException e) {
            giveUp(FileErrors.causeOf(e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void add(RecordingEntry entry) {
        if (!failed) {
            writer.execute(() -> write(entry));
        }
    }

    private void write(RecordingEntry entry) {
        try {
            out.write(json.write(entry) + "\n");
            if (entry instanceof RecordingEntry.Ticked ticked && ticked.tick() % FLUSH_INTERVAL_TICKS == 0) {
                out.flush();
            }
        } catch (IOException | TerraceException e) {
            giveUp(String.valueOf(e.getMessage()));
        } catch (RuntimeException | Error e) {
            giveUp(e.toString());
        }
    }

    private void giveUp(String cause) {
        if (!failed) {
            failed = true;
            LOG.error("{}: the recording ends here: {}", file, cause);
        }
    }
}
