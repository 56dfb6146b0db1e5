package dev.terrace.desktop.internal.play;

import dev.terrace.client.internal.ClientEvents;
import dev.terrace.desktop.internal.DesktopLimits;
import dev.terrace.world.internal.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The latest notices, and the reason for the latest refusal, each until it has faded. */
public final class Messages implements ClientEvents {
    private static final long NOTICE_NANOS = TimeUnit.SECONDS.toNanos(12);
    private static final long REFUSAL_NANOS = TimeUnit.MILLISECONDS.toNanos(2500);
    private static final float FADE_NANOS = 4e8f;

    /** One line of plain text. */
    public record Message(String text, long goneNanos) {}

    private final List<Message> notices = new ArrayList<>();
    private @Nullable Message refusal;
    private long nowNanos;

    /** The oldest first. Do not change it. */
    public List<Message> notices() {
        return notices;
    }

    public @Nullable Message refusal() {
        return refusal;
    }

    /** From 1 down to 0. */
    public float opacity(Message message) {
        return Math.min(1, (float) (message.goneNanos() - nowNanos) / FADE_NANOS);
    }

    @Override
    public void onRefused(int sequence, String code, String message) {
        refuse(message);
    }

    @Override
    public void onNotice(String text) {
        if (notices.size() == DesktopLimits.MAX_NOTICES) {
            notices.remove(0);
        }
        notices.add(new Message(shortened(text), nowNanos + NOTICE_NANOS));
    }

    @Override
    public void onFell(int levels) {
        onNotice(levels == 1 ? "You fell one level." : "You fell " + levels + " levels.");
    }

    /** Untrusted text as one line of bounded length. */
    public static String shortened(String text) {
        int max = DesktopLimits.MAX_TEXT_CHARS;
        return PlainText.of(text.length() > max ? text.substring(0, max - 1) + "…" : text);
    }

    void refuse(String reason) {
        refusal = new Message(shortened(reason), nowNanos + REFUSAL_NANOS);
    }

    void update(long nowNanos) {
        this.nowNanos = nowNanos;
        while (!notices.isEmpty() && opacity(notices.get(0)) <= 0) {
            notices.remove(0);
        }
        if (refusal != null && opacity(refusal) <= 0) {
            refusal = null;
        }
    }
}
