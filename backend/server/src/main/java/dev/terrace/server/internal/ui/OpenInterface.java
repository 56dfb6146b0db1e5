package dev.terrace.server.internal.ui;

import dev.terrace.server.game.Answer;
import dev.terrace.server.game.PanelListener;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Registration;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.PlainText;
import dev.terrace.world.ui.Dialogue;
import dev.terrace.world.ui.InterfaceLimits;
import dev.terrace.world.ui.Panel;
import dev.terrace.world.ui.Widget;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The dialogue and the panels that one player has open. Each thing that can be answered gets a token as it is sent. A
 * token works once, and only while that thing is open, so a forged, repeated or stale answer finds nothing. Tick thread
 * only.
 */
public final class OpenInterface {
    /** Runs the game's callbacks. */
    public interface Caller {
        /** Calls it now, with the player whose interface this is. */
        void call(String what, Consumer<Player> callback);

        /** Calls it once the game's present code has returned. */
        void callSoon(String what, Consumer<Player> callback);
    }

    /** Is told what a client must be sent. */
    public interface Viewer {
        /** The dialogue is null if none is open any more. */
        void dialogueChanged(@Nullable Dialogue dialogue, int token);

        /** The panel is null if it is not open any more. */
        void panelChanged(String name, @Nullable OpenPanel panel);
    }

    private static final String ANSWER = "the callback of a dialogue";
    private static final String PANEL = "the listener of a panel";

    private static final class Question {
        final Dialogue dialogue;
        final Consumer<@Nullable Answer> callback;
        int token;

        Question(Dialogue dialogue, Consumer<@Nullable Answer> callback) {
            this.dialogue = dialogue;
            this.callback = callback;
        }
    }

    private final Caller caller;
    private final Map<String, OpenPanel> panels = new LinkedHashMap<>();
    private final Set<String> sentPanels = new LinkedHashSet<>();
    private @Nullable Question question;
    private int sentQuestionToken;
    private int lastToken;
    private boolean changed;

    public OpenInterface(Caller caller) {
        this.caller = caller;
    }

    public boolean isEmpty() {
        return question == null && panels.isEmpty();
    }

    /** Dismisses the dialogue that is open, so that a player who talks twice cannot be rewarded twice. */
    public Registration ask(Dialogue dialogue, Consumer<@Nullable Answer> callback) {
        Question replaced = takeQuestion();
        if (replaced != null) {
            caller.callSoon(ANSWER, player -> replaced.callback.accept(null));
        }
        Question asked = new Question(dialogue, callback);
        question = asked;
        return () -> {
            if (asked.equals(question)) {
                takeQuestion();
            }
        };
    }

    public Registration show(String name, Panel panel, PanelListener listener) {
        if (!panels.containsKey(Panel.checkName(name))) {
            WorldLimits.checkRange(
                    "the number of a player's panels", panels.size() + 1L, 0, InterfaceLimits.MAX_PANELS);
        }
        OpenPanel shown = new OpenPanel(panel, listener);
        OpenPanel last = panels.put(name, shown);
        changed = true;
        if (last != null) {
            shown.inheritFrom(last);
            last.listener().released();
        }
        return () -> {
            if (shown.equals(panels.get(name))) {
                hide(name);
            }
        };
    }

    public boolean isShowing(String name) {
        return panels.containsKey(name);
    }

    public void hide(String name) {
        OpenPanel hidden = panels.remove(name);
        if (hidden != null) {
            changed = true;
            hidden.listener().released();
        }
    }

    /** Takes a press of a button, a choice, or a typed line. It does nothing unless the token and the answer fit. */
    public void answer(int token, int choice, String text) {
        if (token == 0) {
            return;
        }
        Question asked = question;
        if (asked != null && asked.token == token) {
            answer(asked, choice, text);
            return;
        }
        for (OpenPanel panel : panels.values()) {
            Widget.Button button = panel.redeem(token);
            if (button != null) {
                changed = true;
                caller.call(PANEL, player -> panel.listener().pressed(player, button));
                return;
            }
        }
    }

    /** Closes the dialogue or the panel that has this token, if there is one. */
    public void dismiss(int token) {
        if (token == 0) {
            return;
        }
        if (question != null && question.token == token) {
            dismissQuestion();
        }
        panels.entrySet().stream()
                .filter(entry -> entry.getValue().closeToken() == token)
                .map(Map.Entry::getKey)
                .findFirst()
                .ifPresent(this::close);
    }

    /** Closes all that is open now. Whatever the callbacks open stays. */
    public void dismissAll() {
        List<String> names = List.copyOf(panels.keySet());
        dismissQuestion();
        names.forEach(this::close);
    }

    /** Makes all that is open new to the client, as it is after a resume. */
    public void forgetSent() {
        panels.values().forEach(OpenPanel::voidTokens);
        sentPanels.clear();
        sentQuestionToken = 0;
        if (question != null) {
            question.token = 0;
        }
        changed = true;
    }

    public boolean hasNews() {
        return changed;
    }

    /** Reports what has changed since the last call. The caller must send it, since its tokens count from now on. */
    public void report(Viewer viewer) {
        changed = false;
        if (question != null && question.token == 0) {
            question.token = ++lastToken;
        }
        int token = question == null ? 0 : question.token;
        if (token != sentQuestionToken) {
            sentQuestionToken = token;
            viewer.dialogueChanged(question == null ? null : question.dialogue, token);
        }
        sentPanels.removeAll(panels.keySet());
        sentPanels.forEach(name -> viewer.panelChanged(name, null));
        sentPanels.clear();
        sentPanels.addAll(panels.keySet());
        panels.forEach((name, panel) -> {
            if (panel.issueTokens(() -> ++lastToken)) {
                viewer.panelChanged(name, panel);
            }
        });
    }

    private void answer(Question asked, int choice, String text) {
        List<String> choices = asked.dialogue.choices();
        boolean prompt = asked.dialogue.isPrompt();
        if (prompt
                ? choice == 0 && text.length() <= InterfaceLimits.MAX_ANSWER_CHARS
                : choice >= 0 && choice < choices.size()) {
            takeQuestion();
            String answered = prompt ? PlainText.of(text) : choices.get(choice);
            caller.call(ANSWER, player -> asked.callback.accept(new Answer(player, choice, answered)));
        }
    }

    private void dismissQuestion() {
        Question dismissed = takeQuestion();
        if (dismissed != null) {
            caller.call(ANSWER, player -> dismissed.callback.accept(null));
        }
    }

    private @Nullable Question takeQuestion() {
        Question taken = question;
        question = null;
        changed = true;
        return taken;
    }

    private void close(String name) {
        OpenPanel closed = panels.remove(name);
        if (closed != null) {
            changed = true;
            caller.call(PANEL, closed.listener()::closed);
            caller.call(PANEL, player -> closed.listener().released());
        }
    }
}
