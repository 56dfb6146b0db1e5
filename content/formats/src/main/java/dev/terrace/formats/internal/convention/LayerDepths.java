package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.map.Layer.Depth;
import dev.terrace.world.map.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Decides where layers are drawn in relation to actors. Depth never falls from one layer to the next, so the layers
 * cover each other just as in their editor.
 */
public final class LayerDepths {
    private static final Pattern ABOVE = Pattern.compile("over(head)?|above|roof(top)?s?|foreground|canopy|treetops?");
    private static final Pattern BELOW = Pattern.compile("(back)?ground|floors?|base|below");

    /** The depth that a layer asks for.
     *
     * @param stated true if its author set a property, and false if the depth is guessed from the layer's name */
    public record DepthHint(Depth depth, boolean stated) {}

    private LayerDepths() {}

    /** What a {@code depth} property asks for, or null if its value is not known. */
    public static @Nullable DepthHint stated(Property value) {
        return switch (PropertyValues.text(value)) {
            case "below" -> new DepthHint(Depth.BELOW_ACTORS, true);
            case "sorted" -> new DepthHint(Depth.WITH_ACTORS, true);
            case "above" -> new DepthHint(Depth.ABOVE_ACTORS, true);
            default -> null;
        };
    }

    /** The inverse of {@link #stated}. */
    public static Property describe(Depth depth) {
        return new Property.Text(
                switch (depth) {
                    case BELOW_ACTORS -> "below";
                    case WITH_ACTORS -> "sorted";
                    case ABOVE_ACTORS -> "above";
                });
    }

    /** The depth that a conventional layer name such as "roofs" suggests, or null. */
    public static @Nullable DepthHint named(String layerName) {
        List<String> words = SourceNames.of(layerName);
        // The Mana World draws its actors in the first of these layers, and WorkAdventure in the second.
        if (words.contains("fringe") || SourceNames.joined(layerName).equals("floorlayer")) {
            return new DepthHint(Depth.WITH_ACTORS, false);
        }
        // This is tested first, because a layer named "Above ground" lies on the ground and not over the actors.
        if (words.stream().anyMatch(BELOW.asMatchPredicate())) {
            return new DepthHint(Depth.BELOW_ACTORS, false);
        }
        return words.stream().anyMatch(ABOVE.asMatchPredicate()) ? new DepthHint(Depth.ABOVE_ACTORS, false) : null;
    }

    /** Decides the depth of each layer from its hint, which may be null. Both lists start with the lowest layer. */
    public static List<Depth> resolve(List<@Nullable DepthHint> hints) {
        List<Depth> depths = new ArrayList<>();
        Depth previous = Depth.BELOW_ACTORS;
        for (int i = 0; i < hints.size(); i++) {
            DepthHint hint = hints.get(i);
            if (previous == Depth.BELOW_ACTORS) {
                boolean granted = hint != null && !isOverruled(hint, hints.subList(i + 1, hints.size()));
                previous = hint != null && granted ? hint.depth() : Depth.BELOW_ACTORS;
            } else if (!new DepthHint(previous, true).equals(hint)) {
                previous = Depth.ABOVE_ACTORS;
            }
            depths.add(previous);
        }
        return depths;
    }

    // Following a guess would lift every later layer over the actors, so a guess is ignored if a later layer belongs
    // lower.
    private static boolean isOverruled(DepthHint hint, List<@Nullable DepthHint> later) {
        if (hint.stated()) {
            return false;
        }
        for (DepthHint other : later) {
            if (other != null
                    && other.depth().compareTo(hint.depth()) < 0
                    && (other.stated() || hint.depth() == Depth.ABOVE_ACTORS)) {
                return true;
            }
        }
        return false;
    }
}
