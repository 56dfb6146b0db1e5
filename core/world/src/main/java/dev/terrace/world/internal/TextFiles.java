package dev.terrace.world.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads the text files that people write by hand. */
public final class TextFiles {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private TextFiles() {}

    /** The content of a UTF-8 file, without the byte-order mark that some editors put first. */
    public static String read(Path file, int maxBytes) {
        try {
            if (Files.size(file) > maxBytes) {
                throw new TerraceException(file + ": it is larger than the limit of " + maxBytes + " bytes");
            }
            String text = Files.readString(file);
            return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
        } catch (IOException e) {
            throw FileErrors.of(file, e);
        }
    }

    /** A UTF-8 resource beside a class. */
    public static String resource(Class<?> beside, String name) {
        try (InputStream in = requireNonNull(beside.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
