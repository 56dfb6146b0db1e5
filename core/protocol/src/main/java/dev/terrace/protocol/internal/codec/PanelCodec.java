package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.ui.InterfaceLimits;
import dev.terrace.world.ui.Panel;
import dev.terrace.world.ui.Widget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntSupplier;

/** Panels, as flat lists of widgets in which a change touches only its own entry. */
public final class PanelCodec {
    /** The number that is sent for an anchor or a size is its place in these lists. */
    private static final List<Panel.Anchor> ANCHORS = List.of(
            Panel.Anchor.CENTRE,
            Panel.Anchor.TOP_LEFT,
            Panel.Anchor.TOP,
            Panel.Anchor.TOP_RIGHT,
            Panel.Anchor.LEFT,
            Panel.Anchor.RIGHT,
            Panel.Anchor.BOTTOM_LEFT,
            Panel.Anchor.BOTTOM,
            Panel.Anchor.BOTTOM_RIGHT);

    private static final List<Widget.TextSize> TEXT_SIZES =
            List.of(Widget.TextSize.NORMAL, Widget.TextSize.SMALL, Widget.TextSize.LARGE);

    private PanelCodec() {}

    public static Wire.PanelFrame encodeFrame(Panel panel, int closeToken) {
        return Wire.PanelFrame.newBuilder()
                .setAnchor(ANCHORS.indexOf(panel.anchor()))
                .setTitle(panel.title())
                .setWidthPx(panel.widthPx())
                .setCloseToken(closeToken)
                .build();
    }

    /** Flattens widgets. {@code tokens} gives the token of each button in reading order, or 0 for a disabled one. */
    public static List<Wire.Widget> encode(List<Widget> widgets, IntSupplier tokens) {
        List<Wire.Widget> flat = new ArrayList<>();
        encode(widgets, 0, tokens, flat);
        return flat;
    }

    public static Panel decode(Wire.PanelFrame frame, List<Wire.Widget> flat) {
        Deque<Wire.Widget> rest = new ArrayDeque<>(flat);
        List<Widget> widgets = decodeAt(0, rest);
        if (!rest.isEmpty()) {
            throw new TerraceException("a widget lies in no row, column or grid");
        }
        return new Panel(
                constant(ANCHORS, frame.getAnchor()),
                frame.getTitle(),
                frame.getWidthPx(),
                frame.getCloseToken() != 0,
                widgets);
    }

    /** Describes the new list as runs of the old one, and the widgets that the old one lacks. */
    public static List<Wire.PanelPart> difference(List<Wire.Widget> before, List<Wire.Widget> now) {
        List<Wire.PanelPart> parts = new ArrayList<>();
        int next = 0;
        while (next < now.size()) {
            Wire.Widget widget = now.get(next);
            int from = next < before.size() && before.get(next).equals(widget) ? next : before.indexOf(widget);
            int count = 0;
            while (from >= 0
                    && from + count < before.size()
                    && next + count < now.size()
                    && before.get(from + count).equals(now.get(next + count))) {
                count++;
            }
            Wire.PanelPart.Builder part = Wire.PanelPart.newBuilder();
            parts.add((count == 0
                            ? part.setWidget(widget)
                            : part.setKeptFrom(from).setKeptCount(count))
                    .build());
            next += Math.max(1, count);
        }
        return parts;
    }

    /** Makes the new list from the old one and their {@link #difference}. */
    public static List<Wire.Widget> patch(List<Wire.Widget> before, List<Wire.PanelPart> parts) {
        List<Wire.Widget> now = new ArrayList<>();
        for (Wire.PanelPart part : parts) {
            if (part.hasWidget()) {
                now.add(part.getWidget());
            } else {
                int from = WorldLimits.checkRange("the first kept widget", part.getKeptFrom(), 0, before.size());
                int count = WorldLimits.checkRange(
                        "the number of kept widgets", part.getKeptCount(), 0, before.size() - from);
                now.addAll(before.subList(from, from + count));
            }
            WorldLimits.checkRange(
                    "the number of a panel's widgets", now.size(), 0, InterfaceLimits.MAX_WIDGETS_PER_PANEL);
        }
        return now;
    }

    private static void encode(List<Widget> widgets, int depth, IntSupplier tokens, List<Wire.Widget> flat) {
        for (Widget widget : widgets) {
            flat.add(encode(widget, tokens).setDepth(depth).build());
            encode(widget.children(), depth + 1, tokens, flat);
        }
    }

    private static Wire.Widget.Builder encode(Widget widget, IntSupplier tokens) {
        Wire.Widget.Builder wire = Wire.Widget.newBuilder();
        if (widget instanceof Widget.Text text) {
            return wire.setKind(Wire.WidgetKind.WIDGET_KIND_TEXT)
                    .setText(text.text())
                    .setAmount(TEXT_SIZES.indexOf(text.size()))
                    .setColour(text.colour());
        } else if (widget instanceof Widget.Icon icon) {
            return wire.setKind(Wire.WidgetKind.WIDGET_KIND_ICON)
                    .setIcon(icon.name())
                    .setAmount(icon.sidePx());
        } else if (widget instanceof Widget.Bar bar) {
            return wire.setKind(Wire.WidgetKind.WIDGET_KIND_BAR)
                    .setText(bar.label())
                    .setAmount(bar.permille())
                    .setColour(bar.colour());
        } else if (widget instanceof Widget.Button button) {
            return wire.setKind(Wire.WidgetKind.WIDGET_KIND_BUTTON)
                    .setText(button.label())
                    .setIcon(button.icon())
                    .setKey(button.key())
                    .setTip(button.tip())
                    .setSelected(button.selected())
                    .setToken(tokens.getAsInt());
        } else if (widget instanceof Widget.Grid grid) {
            return wire.setKind(Wire.WidgetKind.WIDGET_KIND_GRID).setAmount(grid.columns());
        }
        return wire.setKind(
                widget instanceof Widget.Row ? Wire.WidgetKind.WIDGET_KIND_ROW : Wire.WidgetKind.WIDGET_KIND_COLUMN);
    }

    private static List<Widget> decodeAt(int depth, Deque<Wire.Widget> rest) {
        List<Widget> widgets = new ArrayList<>();
        while (!rest.isEmpty() && rest.getFirst().getDepth() == depth) {
            WorldLimits.checkRange("a widget's depth", depth, 0, InterfaceLimits.MAX_NESTING);
            widgets.add(decode(rest.removeFirst(), rest));
        }
        return widgets;
    }

    private static Widget decode(Wire.Widget wire, Deque<Wire.Widget> rest) {
        return switch (wire.getKind()) {
            case WIDGET_KIND_TEXT ->
                new Widget.Text(wire.getText(), constant(TEXT_SIZES, wire.getAmount()), wire.getColour());
            case WIDGET_KIND_ICON -> new Widget.Icon(wire.getIcon(), wire.getAmount());
            case WIDGET_KIND_BAR -> new Widget.Bar(wire.getAmount(), wire.getText(), wire.getColour());
            case WIDGET_KIND_BUTTON ->
                new Widget.Button(
                        Integer.toString(wire.getToken()),
                        wire.getText(),
                        wire.getIcon(),
                        wire.getKey(),
                        wire.getTip(),
                        wire.getToken() != 0,
                        wire.getSelected());
            case WIDGET_KIND_ROW -> new Widget.Row(decodeAt(wire.getDepth() + 1, rest));
            case WIDGET_KIND_GRID -> new Widget.Grid(wire.getAmount(), decodeAt(wire.getDepth() + 1, rest));
            // A kind from a later server shows what it holds.
            default -> new Widget.Column(decodeAt(wire.getDepth() + 1, rest));
        };
    }

    /** A number from a later server stands for the first constant. */
    private static <E> E constant(List<E> constants, int number) {
        return constants.get(number >= 0 && number < constants.size() ? number : 0);
    }
}
