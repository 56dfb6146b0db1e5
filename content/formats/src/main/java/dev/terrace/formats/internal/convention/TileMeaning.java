package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.rules.ImportRule;
import dev.terrace.formats.internal.rules.PortalTarget;
import dev.terrace.formats.internal.rules.RuleMatcher;
import dev.terrace.world.map.Property;
import dev.terrace.world.tile.Edges;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Traits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a tile's class and properties mean to the rules, in the words of any game.
 *
 * @param solidity whether it blocks, or null if nothing says
 * @param marker whether it is from a tileset of markers
 * @param start whether players start on it
 * @param entry the name by which portals arrive on it, on a layer of entries, or empty
 * @param target where it leads, or null if it is no portal
 */
public record TileMeaning(
        @Nullable Solidity solidity,
        boolean water,
        Edges edges,
        boolean marker,
        boolean overhead,
        boolean start,
        String entry,
        @Nullable PortalTarget target) {
    public static final TileMeaning NONE = new TileMeaning(null, false, Edges.OPEN, false, false, false, "", null);

    /** {@code shared} are the properties of its tileset, and {@code marker} is as the tileset's name suggests. */
    public static TileMeaning of(
            String className,
            Map<String, Property> own,
            Map<String, Property> shared,
            boolean marker,
            RuleMatcher rules) {
        Map<String, Property> all = new HashMap<>(shared);
        all.putAll(own);
        Solidity solidity = Solidity.stated(className, own, rules);
        PropertyBag bag = new PropertyBag(all);
        return new TileMeaning(
                solidity != null ? solidity : Solidity.of(className, shared, rules),
                WaterProperties.of(className, all, rules),
                EdgeProperties.ofOtherGames(all),
                marker,
                isRaised(all),
                Boolean.TRUE.equals(rules.verdictOn(ImportRule.Meaning.START, className, all))
                        || SpawnNames.saysStart(className),
                bag.takeText("start").orElse(""),
                PortalTargets.read(all, rules));
    }

    /** Some traits with all of this applied.  */
    public Traits applyTo(Traits base) {
        Traits traits =
                (water ? base.withFloor(Terrain.WATER) : base).withEdges(EdgeProperties.plus(base.edges(), edges));
        if (solidity == null) {
            return traits;
        }
        return traits.withSolid(solidity.blocks()).withShapes(keepsShapes() ? traits.shapes() : List.of());
    }

    public boolean keepsShapes() {
        return solidity == null || solidity.blocks() || (solidity.keepsShapes() && !overhead);
    }

    /** Whether the property with which RPG-JS lifts a tile or a layer over the actors says so. */
    static boolean isRaised(Map<String, Property> properties) {
        return new PropertyBag(properties).takeInt(1, Integer.MAX_VALUE, "z").isPresent();
    }

    public boolean marksPlace() {
        return start || target != null;
    }
}
