package dev.terrace.desktop.game;

/** Something that the server told this player. All text is untrusted. Immutable. Later versions may add kinds. */
public interface ClientEvent {
    record Chat(String speaker, String text, boolean teamOnly) implements ClientEvent {}

    /** A line from the server or its game. */
    record Notice(String text) implements ClientEvent {}

    /** A move or an action was refused, and changed nothing. {@code code} is a fixed word such as {@code no_floor}. */
    record Refused(String code, String message) implements ClientEvent {}

    record Fell(int levels) implements ClientEvent {}

    /** The player has entered a map. This is sent for the first map too. */
    record EnteredMap(String name) implements ClientEvent {}

    /** The connection has ended for good. The world stays as it was last seen. */
    record Disconnected(String reason) implements ClientEvent {}
}
