package dev.terrace.sim.internal.light;

import dev.terrace.sim.internal.cells.CellFlagSource;
import dev.terrace.sim.internal.cells.LightSource;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.Direction;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The light that some sources spread over an area. Light fades by one cell of radius with each step sideways, up or
 * down, and by one and a half on a diagonal. It flows round corners and through open boundaries. It lights an opaque
 * cell but goes no further, and it does not spread sideways outside a level. A field is immutable once it is made.
 */
public final class LightField {
    /** The strength of the strongest source in its own cell. Strengths are in half cells. */
    public static final int MAX_STRENGTH = 2 * WorldLimits.MAX_LIGHT_RADIUS_CELLS + 1;

    /** Tells whether an opaque wall lies between the centres of two neighbouring cells. */
    @FunctionalInterface
    public interface Screens {
        boolean part(int x, int y, int toX, int toY, int z);
    }

    private static final int STRAIGHT_COST = 2;
    private static final int DIAGONAL_COST = 3;

    private final CellBox box;
    private final int minZ;
    private final int maxZ;
    private final int width;
    private final int height;
    private final byte[] strengths;

    private LightField(CellBox box, int minZ, int maxZ) {
        this.box = box;
        this.minZ = minZ;
        this.maxZ = maxZ;
        this.width = (int) box.widthCells();
        this.height = (int) box.heightCells();
        this.strengths = new byte[width * height * (maxZ - minZ + 1)];
    }

    /**
     * Spreads light over an area of the levels from {@code minZ} to {@code maxZ}, which must all be linked. Sources
     * outside the area shine into it; those on other levels are ignored.
     */
    public static LightField spread(CellFlagSource cells, CellBox area, int minZ, int maxZ, List<LightSource> sources) {
        return spread(cells, (x, y, toX, toY, z) -> false, area, minZ, maxZ, sources);
    }

    /** Spreads light in the same way, but not through the polygon walls that {@code screens} reports. */
    public static LightField spread(
            CellFlagSource cells, Screens screens, CellBox area, int minZ, int maxZ, List<LightSource> sources) {
        int margin = sources.stream().mapToInt(LightSource::radiusCells).max().orElse(0);
        CellBox box =
                new CellBox(area.minX() - margin, area.minY() - margin, area.maxX() + margin, area.maxY() + margin);
        LightField field = new LightField(box, minZ, maxZ);
        field.new Flood(cells, screens).run(sources);
        return field;
    }

    /** The light in a cell, from 0 for none to {@link #MAX_STRENGTH}. It is exact only within the requested area. */
    public int strength(int x, int y, int z) {
        return contains(x, y, z) ? strengths[index(x, y, z)] : 0;
    }

    private boolean contains(int x, int y, int z) {
        return z >= minZ && z <= maxZ && box.contains(x, y);
    }

    private int index(int x, int y, int z) {
        return ((z - minZ) * height + (y - box.minY())) * width + (x - box.minX());
    }

    /** Visits cells from the brightest down, so that each passes its light on once, however many sources there are. */
    private final class Flood {
        private final CellFlagSource cells;
        private final Screens screens;
        private final IntArrayList[] byStrength = new IntArrayList[MAX_STRENGTH + 1];

        Flood(CellFlagSource cells, Screens screens) {
            this.screens = screens;
            this.cells = cells;
            Arrays.setAll(byStrength, unused -> new IntArrayList());
        }

        void run(List<LightSource> sources) {
            for (LightSource source : sources) {
                int strength = STRAIGHT_COST * source.radiusCells() + 1;
                if (contains(source.x(), source.y(), source.z())) {
                    reach(source.x(), source.y(), source.z(), strength);
                    // A lamp shines out even if its own cell is opaque.
                    passOn(source.x(), source.y(), source.z(), strength);
                }
            }
            for (int strength = MAX_STRENGTH; strength > STRAIGHT_COST; strength--) {
                for (int i = 0; i < byStrength[strength].size(); i++) {
                    visit(byStrength[strength].getInt(i), strength);
                }
            }
        }

        private void visit(int index, int strength) {
            int x = box.minX() + index % width;
            int y = box.minY() + index / width % height;
            int z = minZ + index / width / height;
            if (strengths[index] == strength && isClear(x, y, z)) {
                passOn(x, y, z, strength);
            }
        }

        private void passOn(int x, int y, int z, int strength) {
            boolean inside = isInside(x, y, z);
            for (int i = 0; inside && i < Direction.ALL.size(); i++) {
                Direction way = Direction.ALL.get(i);
                int toX = x + way.dx();
                int toY = y + way.dy();
                int left = strength - (way.isDiagonal() ? DIAGONAL_COST : STRAIGHT_COST);
                if (left > strength(toX, toY, z)
                        && isInside(toX, toY, z)
                        && (!way.isDiagonal() || isGap(toX, y, z) || isGap(x, toY, z))
                        && !screens.part(x, y, toX, toY, z)) {
                    reach(toX, toY, z, left);
                }
            }
            if (z < maxZ && !CellFlags.closesBoundary(cells.flags(x, y, z + 1))) {
                reach(x, y, z + 1, strength - STRAIGHT_COST);
            }
            if (z > minZ && !CellFlags.closesBoundary(cells.flags(x, y, z))) {
                reach(x, y, z - 1, strength - STRAIGHT_COST);
            }
        }

        private void reach(int x, int y, int z, int strength) {
            if (contains(x, y, z) && strength > strengths[index(x, y, z)]) {
                strengths[index(x, y, z)] = (byte) strength;
                byStrength[strength].add(index(x, y, z));
            }
        }

        private boolean isInside(int x, int y, int z) {
            return (cells.flags(x, y, z) & CellFlags.INSIDE) != 0;
        }

        private boolean isGap(int x, int y, int z) {
            return isInside(x, y, z) && isClear(x, y, z);
        }

        private boolean isClear(int x, int y, int z) {
            return (cells.flags(x, y, z) & CellFlags.OPAQUE) == 0;
        }
    }
}
