package dev.terrace.store.internal.sqlite;

import dev.terrace.world.internal.FileErrors;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the committed transactions in a write-ahead log say about the database that they belong to. The layout is that
 * of "The Write-Ahead Log" in SQLite's description of its file format.
 *
 * @param pageCount the size of the database after the last commit
 * @param schemaVersion SQLite's count of changes to the schema, or null if no commit rewrote the page that holds it
 */
record WriteAheadLog(
        List<WriteStamp> stamps, long pageCount, @Nullable Integer schemaVersion) {
    /** The lowest bit is set if the checksums take their words as big-endian. */
    private static final int MAGIC = 0x377f0682;

    private static final int HEADER_BYTES = 32;
    private static final int HEADER_PAGE_SIZE_AT = 8;
    private static final int HEADER_SALT_AT = 16;
    private static final int HEADER_CHECKSUM_AT = 24;

    private static final int FRAME_HEADER_BYTES = 24;
    private static final int FRAME_PAGE_COUNT_AT = 4;
    private static final int FRAME_SALT_AT = 8;
    private static final int FRAME_CHECKSUM_AT = 16;

    private static final int FIRST_PAGE_SCHEMA_VERSION_AT = 40;
    private static final int MIN_PAGE_BYTES = 512;
    private static final int MAX_PAGE_BYTES = 65_536;

    /** Reads the frames that SQLite would replay. Returns null if there are none. */
    static @Nullable WriteAheadLog read(Path file) {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            ByteBuffer header = ByteBuffer.wrap(in.readNBytes(HEADER_BYTES));
            if (header.limit() < HEADER_BYTES || (header.getInt(0) & ~1) != MAGIC) {
                return null;
            }
            int pageBytes = header.getInt(HEADER_PAGE_SIZE_AT);
            Checksum checksum =
                    new Checksum(header.getInt(0) == MAGIC ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
            boolean valid = pageBytes >= MIN_PAGE_BYTES
                    && pageBytes <= MAX_PAGE_BYTES
                    && Integer.bitCount(pageBytes) == 1
                    && checksum.add(header.slice(0, HEADER_CHECKSUM_AT)) == header.getLong(HEADER_CHECKSUM_AT);
            return valid ? readFrames(in, pageBytes, header.getLong(HEADER_SALT_AT), checksum) : null;
        } catch (NoSuchFileException e) {
            return null;
        } catch (IOException e) {
            throw FileErrors.of(file, e);
        }
    }

    private static @Nullable WriteAheadLog readFrames(InputStream in, int pageBytes, long salt, Checksum checksum)
            throws IOException {
        ByteBuffer frame = ByteBuffer.allocate(FRAME_HEADER_BYTES + pageBytes);
        ByteBuffer page = frame.slice(FRAME_HEADER_BYTES, pageBytes);
        List<WriteStamp> stamps = new ArrayList<>();
        Integer schemaVersion = null;
        int committedStamps = 0;
        Integer committedSchemaVersion = null;
        long pageCount = 0;
        while (in.readNBytes(frame.array(), 0, frame.limit()) == frame.limit()) {
            checksum.add(frame.slice(0, FRAME_SALT_AT));
            if (frame.getLong(FRAME_SALT_AT) != salt || checksum.add(page) != frame.getLong(FRAME_CHECKSUM_AT)) {
                // The rest was left by an earlier use of the file, or was torn by the crash.
                break;
            }
            if (frame.getInt(0) == 1) {
                schemaVersion = page.getInt(FIRST_PAGE_SCHEMA_VERSION_AT);
            }
            WriteStamp stamp = WriteStamp.inPage(page);
            if (stamp != null) {
                stamps.add(stamp);
            }
            // Only a transaction's last frame has the size of the database.
            if (frame.getInt(FRAME_PAGE_COUNT_AT) != 0) {
                pageCount = Integer.toUnsignedLong(frame.getInt(FRAME_PAGE_COUNT_AT));
                committedStamps = stamps.size();
                committedSchemaVersion = schemaVersion;
            }
        }
        return pageCount == 0
                ? null
                : new WriteAheadLog(List.copyOf(stamps.subList(0, committedStamps)), pageCount, committedSchemaVersion);
    }

    /** SQLite's checksum, which runs on from the header through all frames. */
    private static final class Checksum {
        private final ByteOrder order;
        private int first;
        private int second;

        Checksum(ByteOrder order) {
            this.order = order;
        }

        /** Returns the checksum of all bytes so far, as the log stores it. */
        long add(ByteBuffer bytes) {
            ByteBuffer words = bytes.duplicate().order(order);
            while (words.hasRemaining()) {
                first += words.getInt() + second;
                second += words.getInt() + first;
            }
            return (long) first << Integer.SIZE | Integer.toUnsignedLong(second);
        }
    }
}
