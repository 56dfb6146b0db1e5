package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.rules.ImportRule;
import dev.terrace.formats.internal.rules.ImportRules;
import dev.terrace.formats.internal.rules.PortalTarget;
import dev.terrace.formats.internal.rules.RuleMatcher;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Property;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a layer's name and properties mean to the rules.
 *
 * @param solidity whether all that it holds blocks, or null if nothing says
 * @param water whether its tiles are water
 * @param crossing whether it is named for bridges or the like
 * @param raised whether it is over the actors' heads, so that it opens nothing
 * @param drawn whether it is drawn in play, or null to hide it if it holds only markers
 * @param start whether players start on what it holds
 * @param entry whether portals can arrive on its tiles, by its name
 * @param exit whether what it holds are portals
 * @param target where they lead, or null if the layer does not say
 * @param exact whether it comes from an export, so that nothing is guessed
 */
public record LayerMeaning(
        String name,
        @Nullable Solidity solidity,
        boolean water,
        boolean crossing,
        boolean raised,
        @Nullable Boolean drawn,
        boolean start,
        boolean entry,
        boolean exit,
        @Nullable PortalTarget target,
        boolean exact) {
    /** The property with which an export says that nothing is to be guessed of a layer, a tile or an object. */
    public static final String EXACT = "terrace:exact";

    public static final LayerMeaning NONE = plain("");

    /** A layer whose name says nothing. */
    public static LayerMeaning plain(String name) {
        return new LayerMeaning(name, null, false, false, false, null, false, false, false, null, false);
    }

    /** The meaning that an import finds in a layer which has been exported. */
    public static LayerMeaning of(Layer layer) {
        Solidity solidity = layer.solid() ? Solidity.guessed("") : null;
        return new LayerMeaning(layer.name(), solidity, false, false, false, null, false, false, false, null, true);
    }

    /** Whether an import would guess anything from a layer's name. */
    public static boolean isTelling(String name) {
        return LayerNames.saysBlocking(name)
                || LayerNames.saysCrossing(name)
                || LayerNames.saysMarkers(name)
                || LayerNames.saysExit(name)
                || SpawnNames.saysStart(name);
    }

    /** The meaning of a layer or group inside this one. The properties that give it are taken from the bag. */
    public LayerMeaning child(
            String childName, String className, PropertyBag properties, RuleMatcher rules, SolidLayers requested) {
        Map<String, Property> all = Map.copyOf(properties.rest());
        Predicate<ImportRule.Meaning> ruled = meaning -> isRuled(meaning, childName, className, all, rules);
        boolean isExact = properties.takeFlag(EXACT).orElse(false);
        String guessable = isExact ? "" : childName;
        Solidity stated = Solidity.stated(className, all, rules);
        PortalTarget ownTarget = PortalTargets.read(all, rules);
        properties.removeIf(key -> PortalTargets.isExitProperty(key)
                || (stated != null && SourceNames.joined(key).equals(stated.property())));
        boolean isEntry = properties.takeFlag("startlayer", "start").orElse(false);
        return new LayerMeaning(
                childName,
                solidityOf(childName, guessable + " " + (isExact ? "" : className), stated, rules, requested),
                ruled.test(ImportRule.Meaning.WATER) || WaterProperties.take(properties) || water,
                LayerNames.saysCrossing(guessable) || crossing,
                TileMeaning.isRaised(all) || raised,
                properties.takeFlag(ObjectRoles.DRAWN).orElse(drawn),
                ruled.test(ImportRule.Meaning.START) || SpawnNames.saysStart(guessable),
                isEntry,
                ruled.test(ImportRule.Meaning.PORTAL) || ownTarget != null || LayerNames.saysExit(guessable),
                ownTarget != null ? ownTarget : target,
                isExact);
    }

    /** Whether a rule gives a meaning to a layer, by its name, its class or its properties. */
    public static boolean isRuled(
            ImportRule.Meaning meaning,
            String name,
            String className,
            Map<String, Property> properties,
            RuleMatcher rules) {
        // Both are asked, so that neither kind of rule is reported as matching nothing.
        boolean byName = rules.hasLayer(meaning, name);
        return Boolean.TRUE.equals(rules.verdictOn(meaning, className, properties)) || byName;
    }

    public boolean blocks() {
        return solidity != null && solidity.blocks();
    }

    /** Whether its tiles mark places. */
    public boolean marksPlaces() {
        return start || entry || exit || target != null;
    }

    /** The start of a line that tells the user what blocks. */
    public String place() {
        return "on the layer " + SourceNames.quote(name);
    }

    private @Nullable Solidity solidityOf(
            String childName, String guessable, @Nullable Solidity stated, RuleMatcher rules, SolidLayers requested) {
        if (rules.hasLayer(ImportRule.Meaning.SOLID, childName)) {
            return Solidity.byUser(true, ImportRules.FILE_NAME);
        }
        if (requested.isRequested(childName)) {
            return Solidity.byUser(true, "--solid-layer");
        }
        boolean named = LayerNames.saysBlocking(guessable);
        if (stated != null) {
            // A "false" on a layer with such a name only takes back the guess, and makes no bridge of it.
            return stated.blocks() || !LayerNames.mentionsCollision(childName) ? stated : null;
        }
        return solidity == null && named ? Solidity.guessed("its name") : solidity;
    }
}
