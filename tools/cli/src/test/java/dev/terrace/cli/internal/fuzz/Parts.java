package dev.terrace.cli.internal.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Messages in one input. A mark parts them, as a length would break with each byte that the fuzzer inserts. */
final class Parts {
    private static final String MARK = "\u00fe\u00ed";
    private static final int MAX_PARTS = 64;

    private Parts() {}

    static List<byte[]> split(byte[] input) {
        return Pattern.compile(MARK)
                .splitAsStream(new String(input, ISO_8859_1))
                .limit(MAX_PARTS)
                .map(part -> part.getBytes(ISO_8859_1))
                .toList();
    }

    static byte[] join(List<byte[]> parts) {
        return parts.stream()
                .map(part -> new String(part, ISO_8859_1))
                .collect(Collectors.joining(MARK))
                .getBytes(ISO_8859_1);
    }
}
