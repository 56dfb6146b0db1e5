package dev.terrace.client.internal.keys;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.terrace.protocol.internal.LoginKeys;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.world.ContentHash;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.internal.NameKeys;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Keeps keys in a folder that only its owner may read: a file for each name, with a line for each entry. Lines are only
 * appended, so several processes may share the folder without a lock.
 */
public record FileKeyStore(Path folder) implements LoginKeyStore {
    private static final Pattern LINE = Pattern.compile("(\\p{XDigit}{" + 2 * LoginKeys.BYTES + "}) \"(.*)\"");

    @Override
    public List<Entry> entriesOf(String name) {
        Path file = fileOf(name);
        try {
            return LINE.matcher(new String(Files.readAllBytes(file), UTF_8))
                    .results()
                    .map(line -> new Entry(ByteString.fromHex(line.group(1)), line.group(2)))
                    .toList();
        } catch (NoSuchFileException e) {
            return List.of();
        } catch (IOException e) {
            throw FileErrors.of(file, e);
        }
    }

    @Override
    public void add(String name, Entry entry) {
        Path file = fileOf(name);
        // The line break comes first, so that a line which a crash left unfinished spoils no other.
        String line = "\n" + LoginKeys.toHex(entry.key()) + " \"" + entry.address() + "\"";
        try {
            Files.createDirectories(folder, permissions("rwx------"));
            try (FileChannel channel =
                    FileChannel.open(file, Set.of(CREATE, WRITE, APPEND), permissions("rw-------"))) {
                for (ByteBuffer bytes = UTF_8.encode(line); bytes.hasRemaining(); ) {
                    channel.write(bytes);
                }
                channel.force(true);
            }
            if (isPosix()) {
                try (FileChannel channel = FileChannel.open(folder, READ)) {
                    channel.force(true);
                }
            }
        } catch (IOException e) {
            throw FileErrors.of(file, e);
        }
    }

    // A hash suits every file system, whatever letters the name has.
    private Path fileOf(String name) {
        return folder.resolve(ContentHash.of(NameKeys.of(name).getBytes(UTF_8)) + ".keys");
    }

    private FileAttribute<?>[] permissions(String bits) {
        return isPosix()
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(bits))}
                : new FileAttribute<?>[0];
    }

    private boolean isPosix() {
        return folder.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
