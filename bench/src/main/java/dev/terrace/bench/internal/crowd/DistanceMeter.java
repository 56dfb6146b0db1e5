package dev.terrace.bench.internal.crowd;

import dev.terrace.server.game.Actor;
import dev.terrace.server.game.GameWorld;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Measures how far some actors go, against how far they could at their speed. On a grid a diagonal step counts as one cell. */
final class DistanceMeter {
    private final List<? extends Actor> actors;
    private final Movement movement;
    private final List<Point> lastPlaces;

    /** Where each was when its present second began. The seconds of the actors begin in turn, at no set time after an order. */
    private final List<Point> secondStarts;

    private int ticks;
    private double travelledCells;
    private double headwayCells;

    /** The actors must all have the same speed. */
    DistanceMeter(List<? extends Actor> actors, Movement movement) {
        this.actors = actors;
        this.movement = movement;
        lastPlaces = new ArrayList<>(actors.stream().map(Actor::centre).toList());
        secondStarts = new ArrayList<>(lastPlaces);
    }

    /** Call it after each tick. */
    void read() {
        ticks++;
        for (int i = 0; i < actors.size(); i++) {
            Point place = actors.get(i).centre();
            travelledCells += cellsBetween(lastPlaces.set(i, place), place);
            if ((ticks + i) % GameWorld.TICKS_PER_SECOND == 0) {
                headwayCells += cellsBetween(secondStarts.set(i, place), place);
            }
        }
    }

    /** The share of the possible steps that were taken. */
    double travelledPercent() {
        return percentOfPossible(travelledCells);
    }

    /** The same, but only the straight distance from second to second counts, so that going to and fro does not. */
    double headwayPercent() {
        double unfinishedCells = IntStream.range(0, actors.size())
                .mapToDouble(i -> cellsBetween(secondStarts.get(i), lastPlaces.get(i)))
                .sum();
        return percentOfPossible(headwayCells + unfinishedCells);
    }

    private double percentOfPossible(double cells) {
        return 100 * cells * GameWorld.TICKS_PER_SECOND / (actors.get(0).speed() * actors.size() * ticks);
    }

    private double cellsBetween(Point from, Point to) {
        double subunits = movement == Movement.FREE
                ? from.distanceTo(to)
                : (double) Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y()));
        return subunits / Point.SUBUNITS_PER_CELL;
    }
}
