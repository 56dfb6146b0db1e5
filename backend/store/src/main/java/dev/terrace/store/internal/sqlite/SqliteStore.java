package dev.terrace.store.internal.sqlite;

import static java.util.Objects.requireNonNull;

import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.media.MediaFolder;
import dev.terrace.store.internal.media.MediaLoader;
import dev.terrace.store.internal.sql.Commit;
import dev.terrace.store.internal.sql.Database;
import dev.terrace.store.internal.sql.SqlAccounts;
import dev.terrace.store.internal.sql.SqlStore;
import dev.terrace.store.internal.sql.StoredClock;
import dev.terrace.store.internal.sql.Table;
import dev.terrace.store.internal.sql.TableRows;
import dev.terrace.store.internal.sql.TilesetCache;
import dev.terrace.world.TerraceException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A world in one SQLite database. Reading has a connection of its own, so it never waits for a commit. */
public final class SqliteStore extends SqlStore {
    /** What an opener means to do. */
    public enum Access {
        READ,
        WRITE
    }

    private final Database reader;
    private final @Nullable Database writer;
    private final Deque<Runnable> closers;
    private final MediaLoader media;

    private SqliteStore(Path folder, Database reader, @Nullable Database writer, Deque<Runnable> closers) {
        super(folder.toString(), reader, AssetFolder.of(folder), new TilesetCache(), writer != null);
        this.reader = reader;
        this.writer = writer;
        this.closers = closers;
        media = new MediaLoader(new MediaFolder(folder));
    }

    public static WorldStore open(Path folder, Access access) {
        Deque<Runnable> closers = new ArrayDeque<>();
        try {
            if (access == Access.READ) {
                ReadingConnection reader = new ReadingConnection(folder);
                closers.push(reader::close);
                return new SqliteStore(folder, reader, null, closers);
            }
            WriterLock lock = WriterLock.forWorld(folder);
            closers.push(lock::close);
            SqliteDatabase writer = WriteAccess.open(folder, lock);
            closers.push(writer::close);
            SqliteDatabase reader = WriteAccess.openAgain(folder);
            closers.push(reader::close);
            return new SqliteStore(folder, reader, writer, closers);
        } catch (RuntimeException e) {
            closers.forEach(Runnable::run);
            throw e;
        }
    }

    @Override
    public MediaLoader media() {
        return media;
    }

    @Override
    public Accounts accounts() {
        return writer == null ? super.accounts() : new SqlAccounts(reader, writer);
    }

    @Override
    public long clockTicks() {
        return StoredClock.read(reader);
    }

    @Override
    public List<UUID> recentEdits() {
        return Table.EDITS.queryIntact(reader, "ORDER BY number", row -> UUID.fromString(row.getString(1)));
    }

    @Override
    public void commit(long clockTicks, Collection<Write> writes) {
        checkWritable();
        requireNonNull(writer).transaction(database -> {
            StoredClock.write(database, clockTicks);
            TableRows tables = new TableRows(database);
            List<Write> unstored = tables.withoutStored(writes);
            unstored.forEach(new Commit(database)::apply);
            tables.applyAndNote(TableRows.batchesIn(unstored));
            database.execute("DELETE FROM edits WHERE number <= (SELECT max(number) FROM edits) - ?", REMEMBERED_EDITS);
        });
    }

    @Override
    protected @Nullable UUID lastBatch() {
        return new TableRows(reader).lastBatch();
    }

    @Override
    public List<String> verify() {
        List<String> faults = new ArrayList<>();
        try {
            reader.query("PRAGMA integrity_check", row -> row.getString(1)).stream()
                    .filter(line -> !line.equals("ok"))
                    .forEach(line -> faults.add(reader.name() + ": " + line));
        } catch (TerraceException e) {
            faults.add(String.valueOf(e.getMessage()));
        }
        faults.addAll(super.verify());
        return faults;
    }

    @Override
    public synchronized void close() {
        while (!closers.isEmpty()) {
            closers.pop().run();
        }
    }
}
