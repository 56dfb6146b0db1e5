package dev.terrace.sim.internal.move;

import static java.util.Objects.requireNonNull;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.ActorChunkLoader;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.motion.Motion;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts actors in valid places: after a move, on arrival, and whenever their state stops being valid. */
public final class ActorPlacer {
    /**
     * The place where settling ends.
     *
     * @param sentBack whether the actor returned to where it last stood or to the spawn, and so did not fall there
     */
    private record Place(CellPos pos, boolean flying, boolean sentBack) {}

    private final MapState state;
    private final FootprintChecker footprints;
    private final ActorChunkLoader chunkLoader;
    private final ContactTracker contacts;

    /** The actors that wait for the chunks at their destination, in the order in which they began to wait. */
    private final Set<Body> arriving = new LinkedHashSet<>();

    private final SpawnSearches spawnSearches;

    public ActorPlacer(MapState state, FootprintChecker footprints, ActorChunkLoader chunkLoader) {
        this.state = state;
        this.footprints = footprints;
        this.chunkLoader = chunkLoader;
        this.contacts = new ContactTracker(state);
        this.spawnSearches = new SpawnSearches(state, footprints);
    }

    /**
     * Makes a move that the rules have allowed, and takes any portal that it enters. The actor ends with the given
     * motion, or at rest if that is null.
     */
    public void carryOut(Body body, MoveOutcome.Allowed move, @Nullable Motion motion) {
        put(body, move.to(), move.flying(), move.levelsFallen(), motion);
        Role.Portal portal = move.portal();
        if (portal != null && state.levels().isLeftBy(portal)) {
            state.emit(new SimEvent.PortalTaken(body.id(), requireNonNull(portal.map()), portal.target()));
        } else if (portal != null) {
            lift(body, portal.target());
            send(body, portal.target());
        }
    }

    /** Takes an actor off the map, bound for the middle of a cell. It arrives only once it is {@link #send sent} there. */
    public void lift(Body body, CellPos to) {
        arriving.remove(body);
        state.bodies().centre(body);
        state.bodies().lift(body, to);
    }

    /** Moves an actor, and updates the chunks that it holds and the plates and triggers that it touches. */
    private void put(Body body, CellPos to, boolean flying, int levelsFallen, @Nullable Motion motion) {
        state.bodies().place(body, to, flying);
        if (motion != null) {
            state.bodies().shift(body, motion);
        }
        // An actor that is sent back arrives in the middle of the cell. The cell is therefore not recorded if that
        // middle is on the other side of a wall.
        if (!flying && footprints.walls().reachesCentreOf(body, to.x(), to.y())) {
            body.noteStood();
        }
        chunkLoader.follow(body);
        contacts.update(body);
        if (levelsFallen > 0) {
            state.emit(new SimEvent.Fell(body.id(), levelsFallen));
        }
    }

    /** Sends an actor to a place, which need not be valid. It settles as soon as the chunks around it are loaded. */
    public void send(Body body, CellPos to) {
        arriving.remove(body);
        chunkLoader.stopWaiting(body);
        state.bodies().lift(body, to);
        chunkLoader.follow(body);
        if (!arrive(body)) {
            arriving.add(body);
            contacts.update(body);
        }
    }

    /** Settles a placed actor if its state is no longer valid. */
    public void check(Body body) {
        if (!body.isPlaced()) {
            return;
        }
        Place place = settleNearby(body);
        if (footprints.mustWait(body) || place == null) {
            send(body, body.position());
        } else if (place.flying() == body.flying() && place.pos().equals(body.position())) {
            contacts.update(body);
        } else {
            put(body, place.pos(), place.flying(), body.z() - place.pos().z(), null);
        }
    }

    /**
     * Drops the cached searches for free places. Call it after the terrain has changed or chunks have arrived, and
     * before any actor is checked or sent.
     */
    public void terrainChanged() {
        spawnSearches.clear();
    }

    public void endTick() {
        spawnSearches.endTick();
    }

    /** Places the waiting actors whose chunks have arrived. */
    public void retryArrivals() {
        arriving.removeIf(body -> !chunkLoader.isWaiting(body) && arrive(body));
    }

    /** Whether no place could be found for an actor, so that it is off the map and not waiting for anything. */
    public boolean isStranded(Body body) {
        return !body.isPlaced() && !arriving.contains(body);
    }

    public void remove(Body body) {
        arriving.remove(body);
        state.bodies().remove(body);
        contacts.update(body);
        contacts.leaveLevel(body);
        chunkLoader.forget(body);
    }

    /** Settles an actor at its destination, or returns false if it has to wait for chunks. */
    private boolean arrive(Body body) {
        if (!chunkLoader.prepare(body, body.position())) {
            return false;
        }
        Place place = settleNearby(body);
        if (place == null && !footprints.isGuessing()) {
            place = sendBack(body);
        }
        if (footprints.mustWait(body)
                || (place != null && place.sentBack() && !chunkLoader.prepare(body, place.pos()))) {
            return false;
        }
        if (place == null) {
            contacts.update(body);
            state.emit(new SimEvent.NoPlace(body.id()));
        } else {
            put(
                    body,
                    place.pos(),
                    place.flying(),
                    place.sentBack() ? 0 : body.z() - place.pos().z(),
                    null);
            state.emit(new SimEvent.Placed(body.id()));
        }
        chunkLoader.stopWaiting(body);
        return true;
    }

    /**
     * Whether an actor that is off centre should move to the middle of its cell: because the map moves by grid, or because
     * something brushes it and there is room in the middle. It never goes there through a wall.
     */
    private boolean isBetterOffCentred(Body body) {
        WallRules walls = footprints.walls();
        return !walls.fits(body, body.x(), body.y(), body.z())
                && walls.reachesCentreOf(body, body.x(), body.y())
                && (state.levels().map().movement() == Movement.GRID
                        || walls.fitsCentred(body, body.x(), body.y(), body.z()));
    }

    private @Nullable Place settleNearby(Body body) {
        if (!body.isCentred() && isBetterOffCentred(body)) {
            state.bodies().centre(body);
        }
        if (body.flying() && footprints.canHover(body, body.x(), body.y(), body.z())) {
            return new Place(body.position(), true, false);
        }
        CellPos landing = LandingSearch.find(footprints, body, body.position());
        return landing == null ? null : new Place(landing, false, false);
    }

    private @Nullable Place sendBack(Body body) {
        CellPos stood = body.lastStood();
        if (stood != null && footprints.canStand(body, stood.x(), stood.y(), stood.z())) {
            return new Place(stood, false, true);
        }
        // The map's spawn is where players start, so it is the last place to put a monster whose own cell is crowded.
        CellPos found = stood == null && !body.isPlayer() ? spawnSearches.nearOwnCell(body) : null;
        if (found == null && !footprints.isGuessing()) {
            found = spawnSearches.nearSpawn(body);
        }
        return found == null ? null : new Place(found, false, true);
    }
}
