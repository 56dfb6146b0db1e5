package dev.terrace.web.internal.hud;

import dev.terrace.play.internal.hud.HudColours;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.render.internal.paint.Bitmap;
import dev.terrace.render.internal.quad.Argb;
import dev.terrace.web.internal.dom.Bitmaps;
import dev.terrace.web.internal.dom.Dom;
import dev.terrace.web.internal.dom.PageScripts;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.ui.Widget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * The widgets of one panel as elements. A new version keeps the elements of the widgets that are unchanged, so a button
 * keeps its focus and a press in progress while a bar beside it moves.
 */
final class WidgetElements {
    /** Is told of a click on the button with this place in reading order. */
    @FunctionalInterface
    interface PressListener {
        void pressed(int button, MouseEvent event);
    }

    private record Node(Widget widget, HTMLElement element, List<Node> children) {}

    private record Icon(String name, HTMLCanvasElement canvas) {}

    private final HTMLElement root;
    private final Controls controls;
    private final LiveScene live;
    private final PressListener listener;
    private final List<HTMLElement> buttons = new ArrayList<>();
    private final Map<Icon, @Nullable Frame> drawnIcons = new LinkedHashMap<>();
    private List<Node> nodes = List.of();

    WidgetElements(HTMLElement root, Controls controls, LiveScene live, PressListener listener) {
        this.root = root;
        this.controls = controls;
        this.live = live;
        this.listener = listener;
    }

    void show(List<Widget> widgets) {
        buttons.clear();
        nodes = update(root, nodes, widgets);
        drawnIcons.keySet().removeIf(icon -> !PageScripts.isConnected(icon.canvas()));
    }

    HTMLElement button(int index) {
        return buttons.get(index);
    }

    /** An icon's picture may arrive later than its panel, and changes when its file is saved. */
    void drawNewIcons() {
        for (Map.Entry<Icon, @Nullable Frame> icon : drawnIcons.entrySet()) {
            Frame frame = live.icons().frameOf(icon.getKey().name());
            Bitmap sheet = frame == null || frame.equals(icon.getValue())
                    ? null
                    : live.images().find(frame.image());
            if (frame != null && sheet != null) {
                icon.setValue(frame);
                draw(sheet, frame, icon.getKey().canvas());
            }
        }
    }

    private List<Node> update(HTMLElement parent, List<Node> old, List<Widget> widgets) {
        List<Node> next = new ArrayList<>();
        for (Widget widget : widgets) {
            Node last = next.size() < old.size() ? old.get(next.size()) : null;
            Node kept = last != null && canKeep(last.widget(), widget) ? last : null;
            HTMLElement element = kept != null ? kept.element() : create(widget);
            if (last == null) {
                parent.appendChild(element);
            } else if (kept == null) {
                parent.replaceChild(element, last.element());
            }
            if (widget instanceof Widget.Button) {
                element.setAttribute("data-index", Integer.toString(buttons.size()));
                buttons.add(element);
            }
            next.add(new Node(
                    widget, element, update(element, kept == null ? List.of() : kept.children(), widget.children())));
        }
        old.stream().skip(next.size()).forEach(node -> node.element().delete());
        return next;
    }

    private static boolean canKeep(Widget old, Widget next) {
        if (old instanceof Widget.Grid grid) {
            return next instanceof Widget.Grid other && grid.columns() == other.columns();
        }
        boolean holdsOthers = old instanceof Widget.Row || old instanceof Widget.Column;
        return holdsOthers ? old.getClass().equals(next.getClass()) : old.equals(next);
    }

    private HTMLElement create(Widget widget) {
        if (widget instanceof Widget.Text text) {
            return text(text);
        } else if (widget instanceof Widget.Icon icon) {
            return icon(icon.name(), icon.sidePx());
        } else if (widget instanceof Widget.Bar bar) {
            return bar(bar);
        } else if (widget instanceof Widget.Button button) {
            return button(button);
        } else if (widget instanceof Widget.Grid grid) {
            HTMLElement element = Dom.create("div", "grid");
            element.getStyle().setProperty("--columns", Integer.toString(grid.columns()));
            return element;
        }
        return Dom.create("div", widget instanceof Widget.Row ? "row" : "column");
    }

    private static HTMLElement text(Widget.Text text) {
        HTMLElement element = Dom.create("p", text.size().name().toLowerCase(Locale.ROOT));
        element.setDir("auto");
        element.setTextContent(text.text());
        if (text.colour() != 0) {
            element.getStyle().setProperty("color", Dom.colour(text.colour()));
        }
        return element;
    }

    private HTMLElement icon(String name, int sidePx) {
        HTMLCanvasElement canvas = Bitmaps.newCanvas(1, 1);
        canvas.setClassName("icon");
        canvas.setAttribute("role", "img");
        canvas.setAttribute("aria-label", name);
        canvas.getStyle().setProperty("--side", sidePx + "px");
        drawnIcons.put(new Icon(name, canvas), null);
        return canvas;
    }

    private static HTMLElement bar(Widget.Bar bar) {
        String percent = Double.toString(100.0 * bar.permille() / Widget.Bar.FULL);
        HTMLElement element = Dom.create("div", "bar");
        element.setAttribute("role", "meter");
        element.setAttribute("aria-valuenow", percent);
        element.setAttribute("aria-label", bar.label());
        element.setTextContent(bar.label());
        element.getStyle().setProperty("--filled", percent + "%");
        element.getStyle().setProperty("--colour", Dom.colour(bar.colour() == 0 ? HudColours.USUAL_BAR : bar.colour()));
        return element;
    }

    private HTMLElement button(Widget.Button button) {
        HTMLElement element = Dom.create("button", "");
        if (!button.key().isEmpty() && (button.id().isEmpty() || controls.pressesButton(button.key()))) {
            Dom.addText(element, "kbd", "", button.key());
        }
        if (!button.icon().isEmpty()) {
            element.appendChild(icon(button.icon(), Widget.Icon.USUAL_SIDE_PX));
        }
        Dom.addText(element, "span", "", button.label());
        element.setTitle(button.tip());
        Dom.setFlag(element, "aria-disabled", !button.enabled());
        Dom.setFlag(element, "aria-current", button.selected());
        element.onEvent("mousedown", Event::preventDefault);
        element.onClick(event -> listener.pressed(Integer.parseInt(element.getAttribute("data-index")), event));
        return element;
    }

    private static void draw(Bitmap sheet, Frame frame, HTMLCanvasElement canvas) {
        int width = frame.widthPx();
        int[] argb = new int[width * frame.heightPx()];
        Arrays.setAll(argb, i -> Argb.unpremultiply(sheet.pixel(frame, i % width, i / width)));
        canvas.setWidth(width);
        canvas.setHeight(frame.heightPx());
        Bitmaps.write(Bitmaps.contextOf(canvas), 0, 0, width, argb);
    }
}
