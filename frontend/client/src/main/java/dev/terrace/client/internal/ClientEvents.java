package dev.terrace.client.internal;

import dev.terrace.protocol.internal.codec.GameMessage;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the server has to say to the player. Called within {@link GameClient#update}. All text is untrusted. */
public interface ClientEvents {
    /** A command changed nothing. {@code code} is such as {@code no_floor}. */
    default void onRefused(int sequence, String code, String message) {}

    default void onNotice(String text) {}

    default void onChat(String speaker, String text, boolean teamOnly) {
        onNotice(speaker + (teamOnly ? " (team): " : ": ") + text);
    }

    default void onGameMessage(GameMessage message) {}

    default void onFell(int levels) {}

    /** An edit is on the server's disk, or, if {@code refusal} is not null, changed nothing. */
    default void onEditDone(UUID id, @Nullable String refusal) {}
}
