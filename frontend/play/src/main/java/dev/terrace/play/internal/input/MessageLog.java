package dev.terrace.play.internal.input;

import dev.terrace.client.internal.ClientEvents;
import dev.terrace.play.internal.PlayLimits;
import dev.terrace.world.internal.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The latest notices and lines of chat, and the reason for the latest refusal. */
public final class MessageLog implements ClientEvents {
    private static final long NOTICE_NANOS = TimeUnit.SECONDS.toNanos(12);
    private static final long REFUSAL_NANOS = TimeUnit.MILLISECONDS.toNanos(2500);
    private static final float FADE_NANOS = 4e8f;

    /** Where a message comes from. Each has its colour, so a player cannot pass for the server. */
    public enum Kind {
        NOTICE,
        CHAT,
        TEAM_CHAT,
        REFUSAL
    }

    /** One line of plain text. */
    public record Message(Kind kind, String text, long goneNanos) {}

    private final List<Message> notices = new ArrayList<>();
    private @Nullable Message refusal;
    private long nowNanos;

    /** The notices and chat, oldest first, including those that have faded. Do not change the list. */
    public List<Message> notices() {
        return notices;
    }

    public @Nullable Message refusal() {
        return refusal;
    }

    /** A message's opacity, which falls from 1 to 0 as it fades. */
    public float opacity(Message message) {
        return Math.max(0, Math.min(1, (float) (message.goneNanos() - nowNanos) / FADE_NANOS));
    }

    @Override
    public void onRefused(int sequence, String code, String message) {
        refuse(message);
    }

    @Override
    public void onNotice(String text) {
        add(Kind.NOTICE, text);
    }

    @Override
    public void onChat(String speaker, String text, boolean teamOnly) {
        add(teamOnly ? Kind.TEAM_CHAT : Kind.CHAT, speaker + (teamOnly ? " (team): " : ": ") + text);
    }

    @Override
    public void onFell(int levels) {
        onNotice(levels == 1 ? "You fell one level." : "You fell " + levels + " levels.");
    }

    /** Untrusted text as one line of bounded length. */
    public static String shortened(String text) {
        int max = PlayLimits.MAX_TEXT_CHARS;
        return PlainText.of(text.length() > max ? text.substring(0, max - 1) + "…" : text);
    }

    void refuse(String reason) {
        refusal = new Message(Kind.REFUSAL, shortened(reason), nowNanos + REFUSAL_NANOS);
    }

    void update(long nowNanos) {
        this.nowNanos = nowNanos;

        if (refusal != null && opacity(refusal) <= 0) {
            refusal = null;
        }
    }

    private void add(Kind kind, String text) {
        if (notices.size() == PlayLimits.MAX_NOTICES) {
            notices.remove(0);
        }
        notices.add(new Message(kind, shortened(text), nowNanos + NOTICE_NANOS));
    }
}
