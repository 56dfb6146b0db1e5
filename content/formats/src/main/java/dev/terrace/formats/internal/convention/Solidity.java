package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.rules.ImportRule;
import dev.terrace.formats.internal.rules.ImportRules;
import dev.terrace.formats.internal.rules.RuleMatcher;
import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.map.Property;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What is said of whether a layer, a tile or an object blocks.
 *
 * @param property the words of the property that says so, joined, or empty if none does
 * @param reason the grounds as a user is told them, such as {@code collides = true}
 */
public record Solidity(boolean blocks, Basis basis, String property, String reason) {
    /** Who says so. */
    public enum Basis {
        /** A guess from a name. */
        NAME,
        /** The author of the source. */
        PROPERTY,
        /** The user, in an option or a rule. */
        USER
    }

    private static final Pattern FOR = Pattern.compile(
            "(is|has|ge)?(solid|collides?|collisions?|collider|collidable|block(s|ed|ing)?|obstacle|impassable|unwalkable)");
    private static final Pattern AGAINST = Pattern.compile("(is)?(walkable|passable|traversable|bridge)|canwalk");
    private static final Pattern BRIDGE = Pattern.compile("(is)?bridge");

    /** What a rule or a property says, or null. Of several properties, {@code solid} counts, and then one that blocks. */
    public static @Nullable Solidity stated(String className, Map<String, Property> properties, RuleMatcher rules) {
        Boolean ruled = rules.verdictOn(ImportRule.Meaning.SOLID, className, properties);
        if (ruled != null) {
            return byUser(ruled, ImportRules.FILE_NAME);
        }
        return new TreeMap<>(properties)
                .entrySet().stream()
                        .map(entry -> ofProperty(entry.getKey(), entry.getValue()))
                        .filter(Objects::nonNull)
                        .min(Comparator.comparing((Solidity said) -> !said.property.equals("solid"))
                                .thenComparing(said -> !said.blocks))
                        .orElse(null);
    }

    /** As {@link #stated}, or else what the name of the class suggests. */
    public static @Nullable Solidity of(String className, Map<String, Property> properties, RuleMatcher rules) {
        Solidity stated = stated(className, properties, rules);
        return stated == null && LayerNames.saysBlocking(className)
                ? guessed("the class " + SourceNames.quote(className))
                : stated;
    }

    public static Solidity guessed(String reason) {
        return new Solidity(true, Basis.NAME, "", reason);
    }

    static Solidity byUser(boolean blocks, String reason) {
        return new Solidity(blocks, Basis.USER, "", reason);
    }

    /**
     * Decides between what is said of a layer and of a tile or object in it. A layer that is said to block outranks the
     * tile, as a tileset often says "false" of all its tiles, unless both use the same property.
     */
    public static @Nullable Solidity within(@Nullable Solidity layer, @Nullable Solidity own) {
        if (layer == null || own == null) {
            return layer == null ? own : layer;
        }
        boolean layerWins = layer.blocks
                && (layer.basis == Basis.USER
                        ? own.basis != Basis.USER
                        : layer.basis == Basis.PROPERTY && !layer.property.equals(own.property));
        return layerWins ? layer : own;
    }

    /**
     * Whether it also opens what blocks under it. In Phaser and grid-engine any tile of a cell can block, so their
     * {@code collides = false} does not. In RPG-JS, whose word is {@code collision}, the top tile decides.
     */
    public boolean opens() {
        return !blocks
                && (property.equals("collision") || AGAINST.matcher(property).matches());
    }

    /**
     * Whether a tile's collision shapes still block. RPG-JS gives {@code collision = false} to every tile that is not
     * solid as a whole, and so also to trunks and fences that have shapes.
     */
    public boolean keepsShapes() {
        return blocks || property.equals("collision");
    }

    private static @Nullable Solidity ofProperty(String name, Property value) {
        String words = SourceNames.joined(name);
        Boolean on = PropertyValues.flag(value);
        boolean against = AGAINST.matcher(words).matches();
        // A tile that is no bridge need not be solid.
        if (on == null
                || !(against || FOR.matcher(words).matches())
                || (!on && BRIDGE.matcher(words).matches())) {
            return null;
        }
        return new Solidity(on != against, Basis.PROPERTY, words, name + " = " + on);
    }
}
