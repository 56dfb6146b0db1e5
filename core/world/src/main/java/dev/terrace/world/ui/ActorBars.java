package dev.terrace.world.ui;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.CustomData;
import dev.terrace.world.internal.PlainText;
import dev.terrace.world.map.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The bars over an actor's head. They are custom data that all who see the actor may know, so they are sent, saved and
 * handed over as the rest of it is. Each is a list of its name, its fill and its colour, and its name is its label.
 */
public final class ActorBars {
    private static final String KEY = "terrace.bars";

    private ActorBars() {}

    /** The bars in an actor's data, from the top. Anything malformed is left out. */
    public static List<Widget.Bar> in(Map<String, Property> data) {
        if (!(CustomData.find(data, KEY) instanceof Property.Items items)) {
            return List.of();
        }
        List<Widget.Bar> bars = new ArrayList<>();
        for (Property item : items.values()) {
            if (bars.size() < InterfaceLimits.MAX_BARS_PER_ACTOR
                    && item instanceof Property.Items parts
                    && parts.values().size() == 3
                    && parts.values().get(0) instanceof Property.Text name
                    && name.value().length() <= InterfaceLimits.MAX_LABEL_CHARS
                    && parts.values().get(1) instanceof Property.Whole fill
                    && parts.values().get(2) instanceof Property.Colour colour) {
                bars.add(Widget.Bar.of((double) fill.value(), Widget.Bar.FULL, name.value(), colour.argb()));
            }
        }
        return bars;
    }

    /** The data with this bar in place of the one that has its label, or else below the others. */
    public static Map<String, Property> with(Map<String, Property> data, Widget.Bar bar) {
        List<Widget.Bar> bars = new ArrayList<>(in(data));
        int index = bars.stream().map(Widget.Bar::label).toList().indexOf(bar.label());
        if (index >= 0) {
            bars.set(index, bar);
        } else {
            WorldLimits.checkRange(
                    "the number of an actor's bars", bars.size() + 1L, 0, InterfaceLimits.MAX_BARS_PER_ACTOR);
            bars.add(bar);
        }
        return write(data, bars);
    }

    public static Map<String, Property> without(Map<String, Property> data, String name) {
        String label = PlainText.of(name);
        return write(
                data,
                in(data).stream().filter(bar -> !bar.label().equals(label)).toList());
    }

    private static Map<String, Property> write(Map<String, Property> data, List<Widget.Bar> bars) {
        List<Property> items = bars.stream()
                .<Property>map(bar -> new Property.Items(List.of(
                        new Property.Text(bar.label()),
                        new Property.Whole(bar.permille()),
                        new Property.Colour(bar.colour()))))
                .toList();
        return CustomData.with(data, KEY, CustomData.FOR_EVERYONE, items.isEmpty() ? null : new Property.Items(items));
    }
}
