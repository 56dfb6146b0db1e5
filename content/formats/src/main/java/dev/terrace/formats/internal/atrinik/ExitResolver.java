package dev.terrace.formats.internal.atrinik;

import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import org.jspecify.annotations.Nullable;

/** Works out where exits lead. */
final class ExitResolver {
    private final MapArranger arranger;
    private final ReportNotes omitted;

    ExitResolver(MapArranger arranger, ReportNotes omitted) {
        this.arranger = arranger;
        this.omitted = omitted;
    }

    /** The role of an exit: a portal, or scenery if the exit leads to no map of the source. */
    Role roleOf(AtrinikObject exit, PlacedMap placed) {
        String path = exit.text("slaying");
        LinkDirection side = LinkDirection.numbered(exit.number("last_heal"));
        CellPos target;
        if (!path.isEmpty()) {
            target = stated(exit, arranger.follow(placed, path));
        } else if (side != null) {
            target = tiled(exit, side, arranger.neighbour(placed, side));
        } else {
            target = exit.number("hp") > 0 || exit.number("sp") > 0 ? stated(exit, placed) : null;
        }
        if (target == null) {
            omitted.add(
                    "the targets of exits that lead to no map in the source",
                    placed.map().name() + " at " + exit.x() + ", " + exit.y());
            return new Role.Scenery();
        }
        return new Role.Portal(null, target);
    }

    private static @Nullable CellPos stated(AtrinikObject exit, @Nullable PlacedMap to) {
        if (to == null) {
            return null;
        }
        boolean usual = exit.number("hp") < 0 || exit.number("sp") < 0;
        int x = usual ? to.map().header().number("enter_x") : exit.number("hp");
        int y = usual ? to.map().header().number("enter_y") : exit.number("sp");
        return to.holds(to.x() + x, to.y() + y) ? new CellPos(to.x() + x, to.y() + y, to.z()) : null;
    }

    private static @Nullable CellPos tiled(AtrinikObject exit, LinkDirection side, @Nullable PlacedMap to) {
        if (to == null) {
            return null;
        }
        CellPos same = new CellPos(to.x() + exit.x(), to.y() + exit.y(), to.z());
        int direction = exit.number("direction");
        if (!exit.is("xrays") || direction == 0) {
            return same;
        }
        // Directions count clockwise from 1, which is north.
        int eighths = direction - 1 + (side == LinkDirection.UP ? Direction.ALL.size() / 2 : 0);
        return same.step(Direction.ALL.get(Math.floorMod(eighths, Direction.ALL.size())));
    }
}
