package dev.terrace.editor.internal.manage;

import dev.terrace.client.internal.GameClient;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.protocol.internal.message.AddressedEdit;
import dev.terrace.world.TerraceException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps on disk the edits that the server has not answered, and finds those of earlier runs. They keep their ids, so the
 * server applies none twice.
 */
public final class KeptEdits {
    /** Edits that are answered sooner than this are never written. Later ones then survive even a killed editor. */
    private static final long STUCK_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final GameClient client;
    private final EditorState state;
    private final LongSupplier clockNanos;
    private final Path folder;
    private final Path ownFile;
    private final List<Path> foundFiles = new ArrayList<>();
    private List<AddressedEdit> found = List.of();
    private @Nullable EditReplay replay;
    private @Nullable UUID oldest;
    private long lookedNanos;
    private List<Object> written = List.of();

    /** {@code folder} is for one builder of one world. */
    public KeptEdits(GameClient client, EditorState state, LongSupplier clockNanos, Path folder) {
        this.client = client;
        this.state = state;
        this.clockNanos = clockNanos;
        this.folder = folder;
        // The time comes first, so that files sort in the order in which their edits were made.
        ownFile = folder.resolve(System.currentTimeMillis() + "-" + UUID.randomUUID() + EditFile.SUFFIX);
        lookedNanos = clockNanos.getAsLong();
    }

    /** Reads what earlier runs have left, and returns it. A damaged file is reported and left where it is. */
    public List<AddressedEdit> find() {
        Map<UUID, AddressedEdit> byId = new LinkedHashMap<>();
        foundFiles.clear();
        File[] files = folder.toFile().listFiles((parent, name) -> name.endsWith(EditFile.SUFFIX));
        for (Path file : Stream.ofNullable(files)
                .flatMap(Stream::of)
                .map(File::toPath)
                .filter(each -> !each.equals(ownFile))
                .sorted()
                .toList()) {
            report(() -> {
                EditFile.read(file).forEach(edit -> byId.putIfAbsent(edit.id(), edit));
                foundFiles.add(file);
            });
        }
        found = List.copyOf(byId.values());
        return found;
    }

    /** Starts to send what was found. Its files stay until the server has answered it all. */
    public void apply() {
        replay = new EditReplay(client.building(), state.sender(), found);
    }

    public void discard() {
        foundFiles.forEach(EditFile::delete);
    }

    public boolean isBusy() {
        return replay != null;
    }

    /** Call it after each update of the editor. */
    public void update() {
        EditReplay running = replay;
        if (running != null && running.advance()) {
            replay = null;
            state.tell(running.summary());
            report(() -> leaveOnly(running.leftOver()));
        }
        long nowNanos = clockNanos.getAsLong();
        if (nowNanos - lookedNanos >= STUCK_NANOS) {
            lookedNanos = nowNanos;
            UUID before = oldest;
            oldest = client.pendingEdits().oldest();
            if (oldest == null || oldest.equals(before) || client.endReason() != null) {
                report(this::save);
            }
        }
    }

    /** Writes the edits that wait now. Throws a {@link TerraceException} if that fails. */
    public void save() {
        UUID first = client.pendingEdits().oldest();
        List<Object> now =
                first == null ? List.of() : List.of(first, client.pendingEdits().size());
        if (now.equals(written)) {
            return;
        } else if (first == null) {
            EditFile.delete(ownFile);
        } else {
            EditFile.write(ownFile, client.pendingEdits().all());
        }
        written = now;
    }

    private void leaveOnly(List<AddressedEdit> edits) {
        if (!edits.isEmpty()) {
            EditFile.write(foundFiles.remove(0), edits);
        }
        discard();
    }

    private void report(Runnable work) {
        try {
            work.run();
        } catch (TerraceException e) {
            state.tell(String.valueOf(e.getMessage()));
        }
    }
}
