package dev.terrace.render.internal.light;

import dev.terrace.render.internal.quad.Argb;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.map.Policy;
import dev.terrace.world.space.CellBox;
import java.util.List;

/**
 * Fills a level's {@link LightMap} from its ambient light and its light sources. This affects only how the level looks,
 * since the server decides what a player may see. Use it from one thread.
 */
public final class LightMapper {
    /** The colour of full darkness. It is not black, so that a player can still make out the walls. */
    private static final int NIGHT = 0xFF1C2036;

    private static final int FLAME = 0xFFFFE2AE;
    private static final int HAZE = 0xFF8494B4;
    private static final int LEVELS_REACHED = 2;
    private static final int MIDDLE = WorldLimits.MAX_LIGHT_RADIUS_CELLS;
    private static final int SIDE = 2 * MIDDLE + 1;

    /** The share of one lamp's light that leaves each cell around it. */
    private final float[] passing = new float[SIDE * SIDE];

    private final CellFlagsLookup cells;

    public LightMapper(CellFlagsLookup cells) {
        this.cells = cells;
    }

    /** The colour of an ambient light from 0 to 255. */
    public static int ambient(int light) {
        return light >= Policy.DAYLIGHT ? Argb.WHITE : Argb.mix(NIGHT, Argb.WHITE, light);
    }

    /**
     * The tint that sets a level apart when it is seen from {@code levelsBelow} levels above. The isometric view shows
     * height directly, and so has no tint.
     */
    public static int haze(ViewMode view, int levelsBelow) {
        return view == ViewMode.ISO
                ? Argb.WHITE
                : Argb.mix(Argb.WHITE, HAZE, 256 - (256 >> Math.max(0, Math.min(8, levelsBelow))));
    }

    /** Fills a box of level z with the colour of its ambient light, and adds the lamps that reach it. */
    public void light(LightMap map, CellBox box, int z, int ambientArgb, List<PointLight> lamps) {
        map.fill(box, ambientArgb);
        if (ambientArgb != Argb.WHITE) {
            for (PointLight lamp : lamps) {
                if (reaches(lamp, box, z)) {
                    shine(map, box, z, lamp);
                }
            }
        }
    }

    private static boolean reaches(PointLight lamp, CellBox box, int z) {
        int radius = lamp.radiusCells();
        return Math.abs(lamp.z() - z) <= LEVELS_REACHED
                && lamp.x() + radius >= box.minX()
                && lamp.x() - radius <= box.maxX()
                && lamp.y() + radius >= box.minY()
                && lamp.y() - radius <= box.maxY();
    }

    /**
     * Adds one lamp's light. Cells are visited from the lamp outwards, so that each cell's light can be taken from the
     * two cells between it and the lamp.
     */
    private void shine(LightMap map, CellBox box, int z, PointLight lamp) {
        int steps = 2 * lamp.radiusCells();
        for (int row = 0; row <= steps; row++) {
            for (int column = 0; column <= steps; column++) {
                int dx = outwards(column);
                int dy = outwards(row);
                int x = lamp.x() + dx;
                int y = lamp.y() + dy;
                boolean atLamp = dx == 0 && dy == 0;
                float arriving = atLamp ? 1 : arriving(dx, dy);
                boolean stopped = arriving == 0 || (!atLamp && (cells.flags(x, y, lamp.z()) & CellFlags.OPAQUE) != 0);
                passing[index(dx, dy)] = stopped ? 0 : arriving;
                double distance = Math.sqrt(dx * dx + dy * dy) / (lamp.radiusCells() + 1);
                if (arriving > 0 && distance < 1 && box.contains(x, y) && isOpenBetween(x, y, z, lamp.z())) {
                    double near = 1 - distance * distance;
                    map.set(x, y, brightened(map.get(x, y), arriving * near * Math.sqrt(near)));
                }
            }
        }
    }

    /** Maps the steps 0, 1, 2, 3, 4 and so on to the offsets 0, 1, -1, 2, -2. */
    private static int outwards(int step) {
        return step % 2 == 0 ? -step / 2 : (step + 1) / 2;
    }

    private float arriving(int dx, int dy) {
        int backX = dx - Integer.signum(dx);
        int backY = dy - Integer.signum(dy);
        float straight = passing[Math.abs(dx) > Math.abs(dy) ? index(backX, dy) : index(dx, backY)];
        float slope = (float) Math.min(Math.abs(dx), Math.abs(dy)) / Math.max(Math.abs(dx), Math.abs(dy));
        return straight * (1 - slope) + passing[index(backX, backY)] * slope;
    }

    private boolean isOpenBetween(int x, int y, int z, int otherZ) {
        for (int upper = Math.min(z, otherZ) + 1; upper <= Math.max(z, otherZ); upper++) {
            int flags = cells.flags(x, y, upper);
            if ((flags & CellFlags.INSIDE) == 0 || CellFlags.closesBoundary(flags)) {
                return false;
            }
        }
        return true;
    }

    /** Adds lamplight to a colour with a screen blend, which approaches white and never overflows. */
    private static int brightened(int argb, double strength) {
        int added = Argb.multiply(FLAME, Argb.grey(strength));
        return ~Argb.multiply(~argb, ~added);
    }

    private static int index(int dx, int dy) {
        return (MIDDLE + dy) * SIDE + MIDDLE + dx;
    }
}
