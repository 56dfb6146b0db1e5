package dev.terrace.world.internal;

import dev.terrace.world.TerraceException;
import java.io.IOException;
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
}
