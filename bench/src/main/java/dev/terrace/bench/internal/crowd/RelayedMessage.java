package dev.terrace.bench.internal.crowd;

import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A message to or from one of a crowd's clients, as it passes between two processes in a line of text. */
final class RelayedMessage {
    private final int client;
    private final byte[] bytes;

    RelayedMessage(int client, byte[] bytes) {
        this.client = client;
        this.bytes = bytes;
    }

    static String toLine(List<RelayedMessage> messages) {
        return messages.stream()
                .map(message -> message.client + ":" + Base64.getEncoder().encodeToString(message.bytes))
                .collect(Collectors.joining(" "));
    }

    static List<RelayedMessage> fromLine(String line) {
        return line.isEmpty()
                ? List.of()
                : Stream.of(line.split(" ")).map(RelayedMessage::fromWord).toList();
    }

    /** The number of the client. */
    int client() {
        return client;
    }

    byte[] bytes() {
        return bytes;
    }

    private static RelayedMessage fromWord(String word) {
        int colon = word.indexOf(':');
        return new RelayedMessage(
                Integer.parseInt(word, 0, colon, 10), Base64.getDecoder().decode(word.substring(colon + 1)));
    }
}
