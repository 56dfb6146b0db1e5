package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.sim.internal.path.PathFinder;
import dev.terrace.sim.internal.path.Route;
import dev.terrace.sim.internal.path.StepGrid;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Leads an NPC to a cell of its level. Several NPCs with one goal pack round it: each that runs into those who are there
 * claims the free place that is nearest to the goal, and goes there instead.
 */
final class CellGoal implements Goal {
    private enum Kind {
        /** It takes another place only if an NPC with the same goal has arrived and stays. */
        WALK,

        /** It takes another place whatever is in the way. */
        GATHER,

        /** It has made way for another NPC, and goes back. The game is not told of such a walk. */
        RETURN
    }

    /** A member of a group claims its place at the latest when this little of its path is left. */
    private static final int LATEST_CLAIM_COST = 3 * PathFinder.STRAIGHT_COST;

    /** A place is claimed only from this near, and lies no farther out, so that all claims are found by looking round. */
    private static final int CLAIM_RANGE_CELLS = 48;

    /** A group has arrived if it packs round a cell this near to a goal that it cannot reach, such as one in a building. */
    private static final int NEAR_ENOUGH_CELLS = 8;

    private static final int PATIENCE_IN_PACK_STEPS = 12;

    private final NavigationContext navigation;
    private final Kind kind;
    private final Cell cell;
    private final int z;
    private @Nullable Cell place;
    private @Nullable Cell packCentre;

    /** Whether its place was given with the order, and the terrain there is still to be checked. */
    private boolean placeUnchecked;

    /** For a return, how many NPCs in a row have had to make way for each other, this one included. */
    private int chainLength;

    private CellGoal(NavigationContext navigation, Kind kind, Cell cell, int z) {
        this.navigation = navigation;
        this.kind = kind;
        this.cell = cell;
        this.z = z;
    }

    static CellGoal walk(NavigationContext navigation, Cell cell, int z) {
        return new CellGoal(navigation, Kind.WALK, cell, z);
    }

    static CellGoal gather(NavigationContext navigation, Cell cell, int z, @Nullable Cell place) {
        CellGoal goal = new CellGoal(navigation, Kind.GATHER, cell, z);
        goal.place = place;
        goal.packCentre = place == null ? null : cell;
        goal.placeUnchecked = place != null;
        return goal;
    }

    /** The goal of an NPC that has left its cell to make way for the NPC of a walk. */
    static CellGoal returnAfter(NavigationContext navigation, Walk cause, Cell home) {
        CellGoal goal = new CellGoal(navigation, Kind.RETURN, home, cause.body().z());
        goal.place = home;
        goal.chainLength = chainLengthOf(cause) + 1;
        return goal;
    }

    static int chainLengthOf(Walk walk) {
        return walk.goal() instanceof CellGoal goal ? goal.chainLength : 0;
    }

    static boolean isReturn(Walk walk) {
        return walk.goal() instanceof CellGoal goal && goal.kind == Kind.RETURN;
    }

    @Override
    public boolean repeats(Goal other) {
        return other instanceof CellGoal goal && goal.kind == kind && goal.cell.equals(cell) && goal.z == z;
    }

    /** The goal round which others may pack when this walk has ended, or null. */
    @Nullable
    Cell gatheringPoint(boolean arrived) {
        return arrived || kind == Kind.GATHER ? cell : null;
    }

    @Override
    public Next review(Walk walk) {
        Body body = walk.body();
        if (body.z() != z) {
            return Next.GIVE_UP;
        }
        if (placeUnchecked) {
            checkPlace(body);
        }
        walk.headFor(place == null ? cell : place);
        if (isAtDestination(walk) || isHeldUpInPack(walk)) {
            return packCentre == null || packCentre.stepsTo(cell) <= NEAR_ENOUGH_CELLS ? Next.ARRIVE : Next.GIVE_UP;
        }
        if (walk.setbacks() > SimLimits.MAX_SETBACKS_PER_WALK
                || walk.ticksWithoutProgress() > navigation.ticksOfSteps(body, SimLimits.MAX_STALLED_STEPS)) {
            return Next.GIVE_UP;
        }
        Waypoints path = walk.path();
        if (path != null && !path.isComplete() && walk.isAtEndOfPath()) {
            if (path.lastIndex() == 0) {
                return kind == Kind.GATHER && findsAnotherPlace(walk) ? Next.MOVE : Next.GIVE_UP;
            }
            walk.dropPath();
        }
        if (walk.path() == null) {
            // Waiting for a search or for chunks is no sign of a jam.
            if (!walk.isBroken()) {
                walk.noteProgress();
            }
            navigation.planner().planLoading(walk);
        } else if (kind == Kind.GATHER
                && place == null
                && leadsToGoal(walk)
                && walk.remainingCost() <= LATEST_CLAIM_COST) {
            claimPlace(walk);
        }
        return Next.MOVE;
    }

    @Override
    public boolean turnsAsideFor(Walk walk, Body blocker) {
        Body body = walk.body();
        Cell to = walk.destination();
        boolean holdsDestination = !navigation.walks().isUnderWay(blocker)
                && blocker.footprint().intersects(body.footprintAt(to.x(), to.y()));
        boolean packs = switch (kind) {
            case WALK -> place == null ? hasStayed(blocker, body) : holdsDestination;
            case GATHER -> holdsDestination || (place == null && isInPack(blocker));
            case RETURN -> false;
        };
        return packs && claimPlace(walk);
    }

    @Override
    public boolean accepts(Body body, int x, int y) {
        return false;
    }

    /** Drops a place that cannot be entered, or that lies behind a wall as seen from the goal, as soon as that is known. */
    private void checkPlace(Body body) {
        Cell given = Objects.requireNonNull(place);
        StepGrid grid = navigation.terrain().gridFor(body);
        boolean open = grid.canEnter(given.x(), given.y()) && grid.isLineOpen(cell.x(), cell.y(), given.x(), given.y());
        placeUnchecked = navigation.footprints().isGuessing();
        if (!open && !placeUnchecked) {
            place = null;
            packCentre = null;
        }
    }

    /** Deals with a destination that it can get no nearer to. It then packs round the cell that it has come to. */
    private boolean findsAnotherPlace(Walk walk) {
        if (place != null && !cell.equals(packCentre)) {
            return false;
        }
        placeUnchecked = false;
        packCentre = null;
        place = null;
        return claimPlace(walk);
    }

    /** A neighbour that overhangs the cell can keep a gliding NPC from its middle. */
    private boolean isAtDestination(Walk walk) {
        Body body = walk.body();
        return walk.destination().is(body.x(), body.y())
                && (body.isCentred() || walk.ticksWithoutProgress() >= navigation.ticksOfSteps(body, 2));
    }

    /** One that is nearly as close to the goal as its place is, and cannot get on, stays where it is. */
    private boolean isHeldUpInPack(Walk walk) {
        Body body = walk.body();
        return packCentre != null
                && walk.ticksWithoutProgress() >= navigation.ticksOfSteps(body, PATIENCE_IN_PACK_STEPS)
                && packCentre.stepsTo(Cell.of(body))
                        <= packCentre.stepsTo(walk.destination()) + 2L * body.sizeCells() + 1;
    }

    private static boolean leadsToGoal(Walk walk) {
        return Objects.requireNonNull(walk.path()).isComplete();
    }

    /** One that has only just arrived may be sent on or removed at once, and the goal is then free again. */
    private boolean hasStayed(Body other, Body body) {
        Walks.Rest rest = navigation.walks().restOf(other);
        return rest != null
                && cell.equals(rest.gatheredAt())
                && navigation.state().clock().now() - rest.sinceTick() >= navigation.ticksOfSteps(body, 1);
    }

    private boolean isInPack(Body other) {
        Walks.Rest rest = navigation.walks().restOf(other);
        Walk walk = navigation.walks().of(other);
        return rest != null
                ? cell.equals(rest.gatheredAt())
                : walk != null && walk.goal() instanceof CellGoal goal && repeats(goal) && goal.place != null;
    }

    /** Asks for a search for the free place that is nearest to the goal, and returns false if that is still far off. */
    private boolean claimPlace(Walk walk) {
        Waypoints path = walk.path();
        Cell centre = packCentre != null ? packCentre : path == null ? cell : path.end();
        if (centre.stepsTo(Cell.of(walk.body())) > CLAIM_RANGE_CELLS) {
            return false;
        }
        navigation.searches().request(walk.body(), () -> findPlace(walk, centre));
        return true;
    }

    private int findPlace(Walk walk, Cell centre) {
        Body body = walk.body();
        TakenCells taken = takenAround(centre, body);
        Route route = navigation
                .finder()
                .findNearest(
                        navigation.terrain().gridFor(body),
                        centre.x(),
                        centre.y(),
                        (x, y) -> !taken.overlap(x, y, body.sizeCells()),
                        SimLimits.MAX_PURSUIT_SEARCH_CELLS);
        navigation.footprints().discardGuesses();
        if (route.complete()) {
            packCentre = centre;
            placeUnchecked = false;
            place = Waypoints.of(centre, route, centre).end();
            walk.headFor(place);
        } else {
            walk.suffer(navigation.ticksOfSteps(body, 1));
        }
        return route.examinedCells() + taken.size();
    }

    private TakenCells takenAround(Cell centre, Body body) {
        TakenCells taken = new TakenCells();
        navigation.state().bodies().forEachNear(centre.x(), centre.y(), z, 2 * CLAIM_RANGE_CELLS, other -> {
            if (other.id() == body.id()) {
                return;
            }
            Walk walk = navigation.walks().of(other);
            if (walk == null || walk.isWaiting()) {
                taken.add(other);
            } else if (walk.goal() instanceof CellGoal goal && goal.place != null) {
                taken.add(goal.place, other.sizeCells());
            }
        });
        return taken;
    }
}
