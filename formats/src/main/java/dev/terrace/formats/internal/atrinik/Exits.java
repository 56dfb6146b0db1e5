package dev.terrace.formats.internal.atrinik;

import dev.terrace.formats.internal.source.Notes;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import org.jspecify.annotations.Nullable;

/** Works out where exits lead. */
final class Exits {
    private final Arrangement arrangement;
    private final Notes omitted;

    Exits(Arrangement arrangement, Notes omitted) {
        this.arrangement = arrangement;
        this.omitted = omitted;
    }

    /** A portal, or just scenery if the exit leads to no map of the source. */
    Role roleOf(Thing exit, Plot plot) {
        String path = exit.text("slaying");
        Side side = Side.numbered(exit.number("last_heal"));
        CellPos target;
        if (!path.isEmpty()) {
            target = stated(exit, arrangement.follow(plot, path));
        } else if (side != null) {
            target = tiled(exit, side, arrangement.neighbour(plot, side));
        } else {
            target = exit.number("hp") > 0 || exit.number("sp") > 0 ? stated(exit, plot) : null;
        }
        if (target == null) {
            omitted.add(
                    "the targets of exits that lead to no map in the source",
                    plot.map().name() + " at " + exit.x() + ", " + exit.y());
            return new Role.Scenery();
        }
        return new Role.Portal(null, target);
    }

    private static @Nullable CellPos stated(Thing exit, @Nullable Plot to) {
        if (to == null) {
            return null;
        }
        boolean usual = exit.number("hp") < 0 || exit.number("sp") < 0;
        int x = usual ? to.map().header().number("enter_x") : exit.number("hp");
        int y = usual ? to.map().header().number("enter_y") : exit.number("sp");
        return to.holds(to.x() + x, to.y() + y) ? new CellPos(to.x() + x, to.y() + y, to.z()) : null;
    }

    private static @Nullable CellPos tiled(Thing exit, Side side, @Nullable Plot to) {
        if (to == null) {
            return null;
        }
        CellPos same = new CellPos(to.x() + exit.x(), to.y() + exit.y(), to.z());
        int direction = exit.number("direction");
        if (!exit.is("xrays") || direction == 0) {
            return same;
        }
        // Directions count clockwise from 1, which is north.
        int eighths = direction - 1 + (side == Side.UP ? Direction.ALL.size() / 2 : 0);
        return same.step(Direction.ALL.get(Math.floorMod(eighths, Direction.ALL.size())));
    }
}
