package dev.terrace.web.internal.hud;

import dev.terrace.client.internal.GameClient;
import dev.terrace.play.internal.PlayLimits;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.input.MessageLog;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.web.internal.dom.Dom;
import dev.terrace.web.internal.dom.LiveText;
import dev.terrace.web.internal.dom.Subscriptions;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The log of notices and chat, the field for a line of one's own, and the reason for the latest refusal. */
final class ChatView {
    private static final String FORM = "chat";
    private static final String FIELD = "chat-line";

    private final HTMLElement log = Dom.byId("log");
    private final HTMLElement form = Dom.byId(FORM);
    private final HTMLInputElement field = (HTMLInputElement) Dom.byId(FIELD);
    private final LiveText refusal = new LiveText("refusal");
    private final GameClient client;
    private final Controls controls;
    private final Queue<HTMLElement> lines = new ArrayDeque<>();

    /** The lines that have not faded yet, oldest first. */
    private final Queue<Map.Entry<MessageLog.Message, HTMLElement>> fresh = new ArrayDeque<>();

    private MessageLog.@Nullable Message newest;
    private String lastSent = "";

    ChatView(GameClient client, Controls controls, Subscriptions events) {
        this.client = client;
        this.controls = controls;
        log.clear();
        form.setHidden(true);
        field.setAttribute("maxlength", Integer.toString(Protocol.MAX_CHAT_CHARS));
        events.on(form, "submit", event -> {
            event.preventDefault();
            send();
        });
        events.on(field, "keydown", this::takeKey);
        events.on(field, "blur", event -> form.setHidden(true));
    }

    static void showField() {
        Dom.byId(FORM).setHidden(false);
        Dom.byId(FIELD).focus();
    }

    void update() {
        // The shared controls open their own line editor, whose work a real field does better.
        if (controls.chat().isOpen()) {
            field.setValue(controls.chat().line() + field.getValue());
            controls.chat().close();
            showField();
        }
        MessageLog messages = controls.messages();
        addNewLines(messages.notices());
        while (!fresh.isEmpty() && messages.opacity(fresh.peek().getKey()) < 1) {
            fresh.remove().getValue().getClassList().add("faded");
        }
        MessageLog.Message latest = messages.refusal();
        refusal.set(latest == null ? "" : latest.text());
    }

    @SuppressWarnings("ReferenceEquality") // The same line may be said twice in one frame.
    private void addNewLines(List<MessageLog.Message> notices) {
        int first = notices.size();
        while (first > 0 && notices.get(first - 1) != newest) {
            first--;
        }
        for (int i = first; i < notices.size(); i++) {
            MessageLog.Message message = notices.get(i);
            newest = message;
            HTMLElement line = Dom.addText(log, "p", message.kind().name().toLowerCase(Locale.ROOT), message.text());
            lines.add(line);
            fresh.add(Map.entry(message, line));
            if (lines.size() > PlayLimits.MAX_NOTICES) {
                lines.remove().delete();
            }
        }
    }

    private void takeKey(KeyboardEvent event) {
        if ("Escape".equals(event.getKey())) {
            close();
        } else if ("ArrowUp".equals(event.getKey())) {
            event.preventDefault();
            field.setValue(lastSent);
        }
    }

    private void send() {
        // It would be lost, so it stays in the field until the connection is back.
        if (client.isResuming()) {
            return;
        }
        String line = field.getValue().strip();
        if (!line.isEmpty()) {
            lastSent = line.substring(0, Math.min(line.length(), Protocol.MAX_CHAT_CHARS));
            client.say(lastSent);
        }
        close();
    }

    private void close() {
        field.setValue("");
        field.blur();
        form.setHidden(true);
    }
}
