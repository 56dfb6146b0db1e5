package dev.terrace.script.internal.api;

import dev.terrace.script.internal.lua.Callback;
import dev.terrace.script.internal.lua.LuaValue;
import dev.terrace.world.ui.Panel;
import dev.terrace.world.ui.Widget;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A panel as a script describes it, with the functions in that description. */
final class LuaPanel {
    private static final List<String> KINDS = List.of("button", "bar", "row", "column", "grid", "text", "icon");

    private final IdentityHashMap<Widget.Button, Callback> byButton = new IdentityHashMap<>();
    private final @Nullable Callback onPress;
    private final @Nullable Callback onClose;
    private final Panel panel;

    /** Reads a list of widgets, which may also have the panel's named fields. */
    LuaPanel(LuaValue value) {
        Map<Object, Object> listed = new HashMap<>();
        Map<Object, Object> named = new HashMap<>();
        value.table().forEach((key, member) -> (key instanceof Long ? listed : named).put(key, member));
        LuaValue fields =
                new LuaValue("the panel", named).withFields("at", "title", "width", "closable", "on_press", "on_close");
        LuaValue at = fields.field("at").or("centre");
        Panel.Anchor anchor = "center".equals(at.raw()) ? Panel.Anchor.CENTRE : at.constant(Panel.Anchor.class);
        onPress = callbackOrNull(fields.field("on_press"));
        onClose = callbackOrNull(fields.field("on_close"));
        panel = new Panel(
                anchor,
                fields.field("title").or("").text(),
                fields.field("width").or(0L).whole(),
                fields.field("closable").or(anchor == Panel.Anchor.CENTRE).flag(),
                widgets(new LuaValue("the panel", listed)));
    }

    Panel panel() {
        return panel;
    }

    /** The button's own function, or else the panel's. */
    @Nullable
    Callback onPress(Widget.Button button) {
        return byButton.getOrDefault(button, onPress);
    }

    @Nullable
    Callback onClose() {
        return onClose;
    }

    List<Callback> callbacks() {
        return Stream.concat(
                        byButton.values().stream(), Stream.of(onPress, onClose).filter(Objects::nonNull))
                .toList();
    }

    /** A false stands for no widget, so that a script can write {@code ready and {...}} in a list. */
    private List<Widget> widgets(LuaValue list) {
        return list.items().stream()
                .filter(item -> !Objects.equals(item.raw(), false))
                .map(this::widget)
                .toList();
    }

    private Widget widget(LuaValue value) {
        if (!(value.raw() instanceof Map<?, ?> table)) {
            return new Widget.Text(value.text());
        }
        String kind = KINDS.stream()
                .filter(table::containsKey)
                .findFirst()
                .orElseThrow(
                        () -> value.mismatch("text, or a table with one of the fields " + String.join(", ", KINDS)));
        LuaValue main = value.field(kind);
        return switch (kind) {
            case "text" ->
                new Widget.Text(
                        main.text(),
                        value.withFields(kind, "size", "colour")
                                .field("size")
                                .or("normal")
                                .constant(Widget.TextSize.class),
                        LuaColours.argb(value.field("colour")));
            case "icon" ->
                new Widget.Icon(
                        main.text(),
                        value.withFields(kind, "size")
                                .field("size")
                                .or(Widget.Icon.USUAL_SIDE_PX)
                                .whole());
            case "bar" ->
                Widget.Bar.of(
                        main.number(),
                        value.withFields(kind, "most", "label", "colour")
                                .field("most")
                                .or(1L)
                                .number(),
                        value.field("label").or("").text(),
                        LuaColours.argb(value.field("colour")));
            case "button" ->
                button(value.withFields(kind, "id", "icon", "key", "tip", "enabled", "selected", "on_press"));
            case "row" -> new Widget.Row(widgets(value.withFields(kind).field(kind)));
            case "column" -> new Widget.Column(widgets(value.withFields(kind).field(kind)));
            default ->
                new Widget.Grid(
                        value.withFields(kind, "columns").field("columns").whole(), widgets(main));
        };
    }

    private Widget.Button button(LuaValue value) {
        Widget.Button button = new Widget.Button(
                value.field("id").or("").bytes(),
                value.field("button").text(),
                value.field("icon").or("").text(),
                value.field("key").or("").text(),
                value.field("tip").or("").text(),
                value.field("enabled").or(true).flag(),
                value.field("selected").or(false).flag());
        if (!value.field("on_press").isNil()) {
            byButton.put(button, value.field("on_press").callback());
        }
        return button;
    }

    private static @Nullable Callback callbackOrNull(LuaValue value) {
        return value.isNil() ? null : value.callback();
    }
}
