package dev.terrace.generate.internal.scenery;

import dev.terrace.generate.internal.island.IslandDimensions;
import dev.terrace.generate.internal.island.ResourceSite;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cells around resource sites. */
final class Deposits {
    private static final int RADIUS_CELLS = IslandDimensions.SITE_SPACING - 1;

    private final Long2ObjectOpenHashMap<ResourceSite> nearby = new Long2ObjectOpenHashMap<>();

    /**
     * The rows that have a cell near a site. With {@link #columns}, they save the hash lookup for most cells of a large
     * island.
     */
    private final BitSet rows = new BitSet();

    private final BitSet columns = new BitSet();

    Deposits(List<ResourceSite> sites) {
        for (ResourceSite site : sites) {
            rows.set(Math.max(0, site.spot().y() - RADIUS_CELLS), site.spot().y() + RADIUS_CELLS + 1);
            columns.set(Math.max(0, site.spot().x() - RADIUS_CELLS), site.spot().x() + RADIUS_CELLS + 1);
            for (int dy = -RADIUS_CELLS; dy <= RADIUS_CELLS; dy++) {
                for (int dx = -RADIUS_CELLS; dx <= RADIUS_CELLS; dx++) {
                    if (Math.abs(dx * dy) < RADIUS_CELLS * RADIUS_CELLS) {
                        nearby.put(key(site.spot().x() + dx, site.spot().y() + dy), site);
                    }
                }
            }
        }
    }

    /** The kind of the site that a cell is near, or null. */
    @Nullable
    String kindAt(int x, int y) {
        ResourceSite site = near(x, y);
        return site == null ? null : site.kind();
    }

    /** Whether a cell is a site itself. No site lies in another's deposit, so a site's own cell always maps to it. */
    boolean isSite(int x, int y) {
        ResourceSite site = near(x, y);
        return site != null && site.spot().x() == x && site.spot().y() == y;
    }

    private @Nullable ResourceSite near(int x, int y) {
        return x >= 0 && y >= 0 && rows.get(y) && columns.get(x) ? nearby.get(key(x, y)) : null;
    }

    private static long key(int x, int y) {
        return ((long) y << Integer.SIZE) + x;
    }
}
