package dev.terrace.generate.internal.island;

import dev.terrace.generate.internal.random.Noise;
import dev.terrace.generate.internal.random.RandomSequence;
import dev.terrace.world.space.CellBox;

/**
 * The positions of an island's city and of its west and east tips. Each is chosen at random from a range that is never
 * empty for valid {@link IslandDimensions}.
 *
 * @param core the city with its buffer
 * @param bounds the cells that may be land
 * @param reach how far north and south of the core the coast lies, where the bounds allow it
 */
record IslandLayout(CellBox city, CellBox core, IslandCell westTip, IslandCell eastTip, CellBox bounds, double reach) {
    /** Sea that is left at the map's edge where there is room, so that the shallows fit too. */
    private static final int SEA_MARGIN_CELLS = 6;

    /** The share of the spare length that is kept on each side of the city. */
    private static final double SIDE_SHARE = 0.3;

    static IslandLayout of(IslandSpec spec) {
        IslandDimensions wanted = spec.dimensions();
        Size map = wanted.map();
        Size size = wanted.core();
        int length = wanted.length();
        int seaX = Math.max(1, Math.min(SEA_MARGIN_CELLS, (map.width() - length) / 2));
        int seaY = Math.max(1, Math.min(SEA_MARGIN_CELLS, (map.height() - size.height()) / 8));
        CellBox bounds = new CellBox(seaX, seaY, map.width() - 1 - seaX, map.height() - 1 - seaY);

        RandomSequence random = spec.random(IslandStage.CITY);
        double reach = Math.max(length * random.between(0.3, 0.5) - size.height() / 2.0, length * 0.2 + 1);
        int roomX = (int) ((length - size.width()) * SIDE_SHARE);
        int roomY = (int) Math.min(reach, (double) (bounds.heightCells() - size.height()) * 0.4);
        int x = random.from(bounds.minX() + roomX, bounds.maxX() - roomX - size.width() + 1);
        int y = random.from(bounds.minY() + roomY, bounds.maxY() - roomY - size.height() + 1);
        CellBox core = new CellBox(x, y, x + size.width() - 1, y + size.height() - 1);
        int buffer = wanted.buffer();
        CellBox city = new CellBox(x + buffer, y + buffer, core.maxX() - buffer, core.maxY() - buffer);

        RandomSequence tips = spec.random(IslandStage.TIPS);
        int westmost = Math.max(bounds.minX(), core.maxX() + roomX - length + 1);
        int eastmost = Math.min(core.minX() - roomX, bounds.maxX() - length + 1);
        int west = tips.from(westmost, eastmost);
        int east = west + length - 1;
        IslandCell westTip = new IslandCell(west, tipY(tips, core, Math.min(roomY, core.minX() - west)));
        IslandCell eastTip = new IslandCell(east, tipY(tips, core, Math.min(roomY, east - core.maxX())));
        return new IslandLayout(city, core, westTip, eastTip, bounds, reach);
    }

    private static int tipY(RandomSequence random, CellBox core, int room) {
        int stray = room * 2 / 3;
        return (core.minY() + core.maxY()) / 2 + random.from(-stray, stray);
    }

    /**
     * The y, in a column, of the line that runs from tip to tip through the middle of the core. That line is always
     * land.
     */
    double spine(int x) {
        int middle = Math.floorDiv(core.minY() + core.maxY(), 2);
        return Noise.ease(middle, (x < core.minX() ? westTip : eastTip).y(), towardsTip(x));
    }

    /** How far a column is on the way to a tip: 0 in the core's columns, rising to 1 at the tips and beyond. */
    double towardsTip(int x) {
        int beyond = Math.max(core.minX() - x, x - core.maxX());
        int whole = x < core.minX() ? core.minX() - westTip.x() : eastTip.x() - core.maxX();
        return beyond <= 0 ? 0 : beyond >= whole ? 1 : (double) beyond / whole;
    }
}
