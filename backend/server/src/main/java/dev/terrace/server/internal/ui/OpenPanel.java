package dev.terrace.server.internal.ui;

import dev.terrace.server.game.PanelListener;
import dev.terrace.world.ui.Panel;
import dev.terrace.world.ui.Widget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A panel as it was last shown, with the tokens that its client may answer with. A token is 0 until it is sent. */
public final class OpenPanel {
    private final Panel panel;
    private final PanelListener listener;
    private final List<Widget.Button> buttons;
    private final List<ButtonMeaning> meanings;
    private final int[] tokens;
    private int closeToken;
    private boolean changed = true;

    OpenPanel(Panel panel, PanelListener listener) {
        this.panel = panel;
        this.listener = listener;
        buttons = panel.buttons();
        meanings = ButtonMeaning.allIn(panel);
        tokens = new int[buttons.size()];
    }

    public Panel panel() {
        return panel;
    }

    public int closeToken() {
        return closeToken;
    }

    /** The token of each button, in reading order. */
    public IntSupplier buttonTokens() {
        return IntStream.of(tokens).iterator()::nextInt;
    }

    PanelListener listener() {
        return listener;
    }

    /** Takes over the tokens of the buttons that still mean the same, wherever they have moved. */
    void inheritFrom(OpenPanel last) {
        closeToken = panel.closable() ? last.closeToken : 0;
        changed = last.changed || !panel.equals(last.panel);
        List<@Nullable ButtonMeaning> unclaimed = new ArrayList<>(last.meanings);
        for (int i = 0; i < tokens.length; i++) {
            int match = unclaimed.indexOf(meanings.get(i));
            if (match >= 0) {
                unclaimed.set(match, null);
                tokens[i] = last.tokens[match];
            }
        }
    }

    /** Gives a token to all that lacks one. Returns whether anything has changed since the last call. */
    boolean issueTokens(IntSupplier fresh) {
        if (!changed) {
            return false;
        }
        if (panel.closable() && closeToken == 0) {
            closeToken = fresh.getAsInt();
        }
        for (int i = 0; i < tokens.length; i++) {
            if (tokens[i] == 0 && buttons.get(i).enabled()) {
                tokens[i] = fresh.getAsInt();
            }
        }
        changed = false;
        return true;
    }

    void voidTokens() {
        Arrays.fill(tokens, 0);
        closeToken = 0;
        changed = true;
    }

    /** The button that has this token, which is then used up, or null if none has it. */
    Widget.@Nullable Button redeem(int token) {
        for (int i = 0; i < tokens.length; i++) {
            if (tokens[i] == token) {
                tokens[i] = 0;
                changed = true;
                return buttons.get(i);
            }
        }
        return null;
    }
}
