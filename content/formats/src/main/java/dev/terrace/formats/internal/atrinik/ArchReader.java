package dev.terrace.formats.internal.atrinik;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.ImportMemory;
import dev.terrace.formats.internal.source.SourceFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits a map or an archetype file into its records. */
final class ArchReader {
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final int SNIFFED_BYTES = 1024;
    private static final int HEAP_BYTES_PER_LINE = 140;
    private static final Pattern MAP_START = Pattern.compile("\uFEFF?(\\s*+#.*+)*+\\s*+arch[ \\t]++map\\s");

    private final Path file;
    private final Iterator<String> lines;
    private final ImportMemory memory = new ImportMemory();
    private final boolean blank;
    private int lineNumber;
    private long recordBytes;

    ArchReader(Path file) {
        this.file = file;
        try {
            memory.hold(file, Character.BYTES * SourceFiles.checkSize(file, FormatLimits.MAX_ATRINIK_FILE_BYTES));
            // The format specifies no encoding. Only names and messages ever hold characters outside ASCII.
            String text = new String(Files.readAllBytes(file), UTF_8);
            String content = text.substring(text.startsWith(BYTE_ORDER_MARK) ? 1 : 0);
            this.blank = content.isBlank();
            this.lines = content.lines().iterator();
        } catch (IOException e) {
            throw FileException.of(file, e);
        }
    }

    /** Whether a file starts as a map does. */
    static boolean isMap(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return MAP_START
                    .matcher(new String(in.readNBytes(SNIFFED_BYTES), UTF_8))
                    .lookingAt();
        } catch (IOException e) {
            throw FileException.of(file, e);
        }
    }

    boolean isBlank() {
        return blank;
    }

    /** An estimate of the heap that the last record takes. */
    long recordBytes() {
        return recordBytes;
    }

    /** Reads the next top-level record, or returns null at the end of the file. */
    @Nullable
    ArchRecord next() {
        boolean furtherPart = false;
        while (lines.hasNext()) {
            recordBytes = 0;
            String[] words = split(nextLine());
            if (words[0].equals("arch") || words[0].equals("Object")) {
                return read(words[1], furtherPart, 1);
            }
            furtherPart |= words[0].equals("More");
        }
        return null;
    }

    private ArchRecord read(String name, boolean furtherPart, int depth) {
        ArchRecord entry = new ArchRecord(file, lineNumber, name, new HashMap<>(), new ArrayList<>(), furtherPart);
        if (depth > FormatLimits.MAX_NESTING) {
            throw entry.fault("objects are nested more than " + FormatLimits.MAX_NESTING + " deep");
        }
        while (lines.hasNext()) {
            String[] words = split(nextLine());
            switch (words[0]) {
                case "end" -> {
                    return entry;
                }
                case "arch" ->
                    entry.inventory().add(read(words[1], false, depth + 1).name());
                case "Object" -> throw entry.fault("it has no end");
                case "msg" -> entry.fields().put("msg", message(entry));
                default -> {
                    if (!words[0].isEmpty() && !words[0].startsWith("#")) {
                        entry.fields().put(words[0], words[1]);
                    }
                }
            }
        }
        throw entry.fault("it has no end; is the file cut short?");
    }

    private String message(ArchRecord entry) {
        StringJoiner message = new StringJoiner("\n");
        while (lines.hasNext()) {
            String line = nextLine();
            if (line.strip().equals("endmsg")) {
                return message.toString();
            }
            message.add(line);
        }
        throw entry.fault("its msg has no endmsg");
    }

    private String nextLine() {
        String line = lines.next();
        lineNumber++;
        recordBytes += HEAP_BYTES_PER_LINE + line.length();
        memory.checkRoom(file, recordBytes);
        return line;
    }

    /** Splits a line into its first word and the rest. */
    private static String[] split(String line) {
        String text = line.strip();
        int end = 0;
        while (end < text.length() && !Character.isWhitespace(text.charAt(end))) {
            end++;
        }
        return new String[] {text.substring(0, end), text.substring(end).strip()};
    }
}
