package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.source.Words;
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
    private static final Pattern BELOW = Pattern.compile("(back)?ground|floors?");

    /**
     * The depth that a layer asks for.
     *
     * @param stated whether its author said so, and it is not just a guess from its name
     */
    public record Wish(Depth depth, boolean stated) {}

    private LayerDepths() {}

    /** What a {@code depth} property asks for, or null if its value is not known. */
    public static @Nullable Wish stated(Property value) {
        return switch (Values.text(value)) {
            case "below" -> new Wish(Depth.BELOW_ACTORS, true);
            case "sorted" -> new Wish(Depth.WITH_ACTORS, true);
            case "above" -> new Wish(Depth.ABOVE_ACTORS, true);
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

    /** What a customary name asks for, or null. */
    public static @Nullable Wish named(String layerName) {
        List<String> words = Words.of(layerName);
        if (words.contains("fringe")) {
            return new Wish(Depth.WITH_ACTORS, false);
        }
        // First, because "Above ground" lies on the ground and not over the actors.
        if (words.stream().anyMatch(BELOW.asMatchPredicate())) {
            return new Wish(Depth.BELOW_ACTORS, false);
        }
        return words.stream().anyMatch(ABOVE.asMatchPredicate()) ? new Wish(Depth.ABOVE_ACTORS, false) : null;
    }

    /** The depth of each layer, lowest first, from its wish, which is null if it has none. */
    public static List<Depth> resolve(List<@Nullable Wish> wishes) {
        List<Depth> depths = new ArrayList<>();
        Depth previous = Depth.BELOW_ACTORS;
        for (int i = 0; i < wishes.size(); i++) {
            Wish wish = wishes.get(i);
            if (previous == Depth.BELOW_ACTORS) {
                boolean granted = wish != null && !isOverruled(wish, wishes.subList(i + 1, wishes.size()));
                previous = wish != null && granted ? wish.depth() : Depth.BELOW_ACTORS;
            } else if (!new Wish(previous, true).equals(wish)) {
                previous = Depth.ABOVE_ACTORS;
            }
            depths.add(previous);
        }
        return depths;
    }

    // Granting a guess would lift every later layer over the actors, so it yields to one that belongs lower.
    private static boolean isOverruled(Wish wish, List<@Nullable Wish> later) {
        if (wish.stated()) {
            return false;
        }
        for (Wish other : later) {
            if (other != null
                    && other.depth().compareTo(wish.depth()) < 0
                    && (other.stated() || wish.depth() == Depth.ABOVE_ACTORS)) {
                return true;
            }
        }
        return false;
    }
}
