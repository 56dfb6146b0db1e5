package dev.terrace.web.internal.hud;

import com.badlogic.gdx.Input.Keys;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.input.PanelView;
import dev.terrace.play.internal.keys.HudControl;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.web.internal.dom.Dom;
import dev.terrace.world.ui.InterfaceLimits;
import dev.terrace.world.ui.Panel;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** One panel, or the dialogue, on the page. */
final class PanelElement {
    private final HTMLElement frame = Dom.create("section", "panel");
    private final HTMLElement header = Dom.add(frame, "header", "");
    private final HTMLElement body = Dom.add(frame, "div", "body column");

    private final Controls controls;
    private final WidgetElements widgets;
    private @Nullable PanelView view;
    private @Nullable HTMLInputElement field;

    PanelElement(Controls controls, LiveScene live) {

        this.controls = controls;
        widgets = new WidgetElements(body, controls, live, this::press);
    }

    void show(PanelView next) {
        PanelView last = view;
        if (next.equals(last)) {
            return;
        }
        view = next;
        Panel panel = next.panel();
        if (last == null || last.panel().anchor() != panel.anchor()) {
            Dom.byId("at-" + panel.anchor().name().toLowerCase(Locale.ROOT).replace('_', '-'))
                    .appendChild(frame);
        }
        if (last == null
                || !last.panel().title().equals(panel.title())
                || last.panel().closable() != panel.closable()) {
            showHeader(next);
        }
        frame.getStyle().setProperty("width", panel.widthPx() == 0 ? "" : panel.widthPx() + "px");
        showField(next);
        widgets.show(panel.widgets());
    }

    void drawNewIcons() {
        widgets.drawNewIcons();
    }

    /** What the keyboard is with: the prompt's field, or the button at that index, which is -1 for none. */
    @Nullable
    HTMLElement focusable(int button) {
        return field != null ? field : button < 0 ? null : widgets.button(button);
    }

    void remove() {
        frame.delete();
    }

    private void showHeader(PanelView shown) {
        Panel panel = shown.panel();
        frame.setAttribute("role", panel.closable() ? "dialog" : "region");
        frame.setAttribute(
                "aria-label",
                !panel.title().isEmpty() ? panel.title() : shown.name().isEmpty() ? "Dialogue" : shown.name());
        frame.setAttribute("data-name", shown.name());
        // A screen reader then reads a question, and not only the choice that has the focus.
        body.setAttribute("aria-live", shown.dialogue() == null ? "off" : "polite");
        header.clear();
        if (!panel.title().isEmpty()) {
            Dom.addText(header, "h2", "", panel.title());
        }
        if (panel.closable()) {
            HTMLElement cross = Dom.addText(header, "button", "close", "×");
            cross.setAttribute("aria-label", "Close");
            cross.onEvent("mousedown", Event::preventDefault);
            cross.onClick(event -> click(new PanelView.Close(Objects.requireNonNull(view)), event));
        }
    }

    private void showField(PanelView shown) {
        if (field != null) {
            field.getParentNode().delete();
            field = null;
        }
        if (shown.isPrompt()) {
            HTMLElement form = Dom.add(frame, "form", "row");
            HTMLInputElement input = (HTMLInputElement) Dom.add(form, "input", "");
            input.setAttribute(
                    "aria-label", Objects.requireNonNull(shown.dialogue()).text());
            input.setAttribute("maxlength", Integer.toString(InterfaceLimits.MAX_ANSWER_CHARS));
            input.setAttribute("autocomplete", "off");
            // The controls keep the line over a dropped connection, after which the question is asked again.
            input.setValue(controls.panels().line().toString());
            input.onEvent("input", event -> controls.panels().setLine(input.getValue()));
            input.onEvent("keydown", (KeyboardEvent event) -> {
                if ("Escape".equals(event.getKey()) && isStillAsked(shown)) {
                    controls.panels().navigate(Keys.ESCAPE, false);
                }
            });
            Dom.addText(form, "button", "", "OK");
            form.onEvent("submit", event -> {
                event.preventDefault();
                if (isStillAsked(shown)) {
                    controls.panels().setLine(input.getValue());
                    controls.panels().navigate(Keys.ENTER, false);
                }
            });
            field = input;
        }
    }

    private boolean isStillAsked(PanelView prompt) {
        return prompt.equals(controls.panels().dialogue());
    }

    private void press(int button, MouseEvent event) {
        click(new PanelView.Press(Objects.requireNonNull(view), button), event);
    }

    private void click(HudControl control, MouseEvent event) {
        controls.panels().click(control, event.getClientX(), event.getClientY(), System.nanoTime());
    }
}
