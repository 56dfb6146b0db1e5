package dev.terrace.generate.internal.scenery;

import dev.terrace.generate.internal.island.Dimensions;
import dev.terrace.generate.internal.island.Site;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cells around resource sites. */
final class Deposits {
    private static final int RADIUS_CELLS = Dimensions.SITE_SPACING - 1;

    private final Long2ObjectOpenHashMap<Site> nearby = new Long2ObjectOpenHashMap<>();

    /** The rows and columns that have such a cell, which spare most of a large island the lookup. */
    private final BitSet rows = new BitSet();

    private final BitSet columns = new BitSet();

    Deposits(List<Site> sites) {
        for (Site site : sites) {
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
        Site site = near(x, y);
        return site == null ? null : site.kind();
    }

    /** No site is near another, so its own cell always names it. */
    boolean isSite(int x, int y) {
        Site site = near(x, y);
        return site != null && site.spot().x() == x && site.spot().y() == y;
    }

    private @Nullable Site near(int x, int y) {
        return x >= 0 && y >= 0 && rows.get(y) && columns.get(x) ? nearby.get(key(x, y)) : null;
    }

    private static long key(int x, int y) {
        return ((long) y << Integer.SIZE) + x;
    }
}
