package dev.terrace.world.tile;

import dev.terrace.world.TerraceException;
import dev.terrace.world.space.Direction;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The sides of a tile that walkers cannot cross, as those of a fence or a ledge. A side is {@code N}, {@code E},
 * {@code S} or {@code W}, and is mirrored with its tile. Flyers, sight and projectiles pass all sides.
 *
 * @param noEntry the sides through which the cell cannot be entered
 * @param noExit the sides through which it cannot be left
 */
public record Edges(Set<Direction> noEntry, Set<Direction> noExit) {
    public static final List<Direction> SIDES = List.of(Direction.N, Direction.E, Direction.S, Direction.W);
    public static final Edges OPEN = new Edges(Set.of(), Set.of());

    public Edges {
        noEntry = sorted(noEntry);
        noExit = sorted(noExit);
    }

    /** Sides that are closed both ways. */
    public static Edges fence(Direction... sides) {
        Set<Direction> closed = new HashSet<>(List.of(sides));
        return new Edges(closed, closed);
    }

    /** A tile that is crossed only in one direction, and along its length. */
    public static Edges ledge(Direction down) {
        return new Edges(Set.of(down), Set.of(down.turned(4)));
    }

    /** An EnumSet iterates in a fixed order, so equal edges are stored and sent as equal bytes. */
    private static Set<Direction> sorted(Set<Direction> sides) {
        if (!SIDES.containsAll(sides)) {
            throw new TerraceException("a tile's sides are N, E, S and W, but " + sides + " has a diagonal");
        }
        return sides.isEmpty() ? Set.of() : Collections.unmodifiableSet(EnumSet.copyOf(sides));
    }
}
