package dev.terrace.editor.internal.manage;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.codec.EditCodec;
import dev.terrace.protocol.internal.message.AddressedEdit;
import dev.terrace.world.TerraceException;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;

/** A file of edits that an editor could not get stored. Each is preceded by its length and its checksum. */
final class EditFile {
    static final String SUFFIX = ".edits";

    private static final int HEAD_BYTES = 2 * Integer.BYTES;

    private EditFile() {}

    /** Replaces the file in one step, so that a crash leaves either version whole. */
    static void write(Path file, List<AddressedEdit> edits) {
        Path draft = file.resolveSibling(file.getFileName() + ".part");
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            try (FileOutputStream stream = new FileOutputStream(draft.toFile());
                    DataOutputStream out = new DataOutputStream(new BufferedOutputStream(stream))) {
                for (AddressedEdit edit : edits) {
                    byte[] bytes = EditCodec.toBytes(edit);
                    out.writeInt(bytes.length);
                    out.writeInt(checksumOf(bytes));
                    out.write(bytes);
                }
                out.flush();
                stream.getFD().sync();
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new TerraceException(file + ": the edits that wait cannot be kept there: " + e, e);
        }
    }

    /** Throws a {@link TerraceException} if the file is damaged. */
    static List<AddressedEdit> read(Path file) {
        List<AddressedEdit> edits = new ArrayList<>();
        try {
            ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(file));
            while (in.hasRemaining()) {
                int length = in.remaining() < HEAD_BYTES ? -1 : in.getInt();
                if (length < 0 || length > in.remaining() - Integer.BYTES) {
                    throw new TerraceException("it is cut short");
                }
                int checksum = in.getInt();
                byte[] bytes = new byte[length];
                in.get(bytes);
                if (checksum != checksumOf(bytes)) {
                    throw new TerraceException("an edit does not match its checksum");
                }
                edits.add(EditCodec.fromBytes(bytes));
            }
        } catch (IOException | TerraceException e) {
            throw new TerraceException(file + ": the edits that were kept there cannot be read: " + e.getMessage(), e);
        }
        return edits;
    }

    static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw new TerraceException(file + ": it cannot be removed: " + e, e);
        }
    }

    private static int checksumOf(byte[] bytes) {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes);
        return (int) checksum.getValue();
    }
}
