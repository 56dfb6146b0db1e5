package dev.terrace.sim.internal.actor;

import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.motion.BodyShape;
import dev.terrace.sim.internal.motion.Motion;
import dev.terrace.sim.internal.motion.Pace;
import dev.terrace.world.actor.Profile;
import dev.terrace.world.actor.Status;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.actor.Locomotion;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Terrain;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The mutable state of an actor inside the simulation. Only {@link BodyRegistry} may move it. */
public final class Body implements SimActor {
    /** The facts about an actor that never change. */
    public record Identity(int id, String name, String appearance, boolean player, int sizeCells) {}

    // Its state lies in plain fields and not in records. With thousands of actors, fetching each record takes much of
    // a tick, and the collector would have to copy those of the last steps in every pause.
    private final int id;
    private final String name;
    private final String appearance;
    private final boolean player;
    private final int sizeCells;
    private final String map;
    private final TickClock clock;
    private final Map<String, Long> flightSources;
    private final Set<ActorState.Admission> admissions;
    private int statusBits;
    private Map<Status, Long> statusEnds = Map.of();
    private int x;
    private int y;
    private int z;
    private long centreX;
    private long centreY;
    private int velocityX;
    private int velocityY;
    private boolean placed;
    private boolean flying;
    private int speed;
    private Direction facing = Locomotion.DEFAULT.facing();
    private Set<Terrain> floors = Locomotion.DEFAULT.terrains();
    private String team;
    private int terrains = CellFlags.LAND;
    private boolean hasStood;
    private int stoodX;
    private int stoodY;
    private int stoodZ;
    private long readyTick;

    /** The part of a tick that its steps have cost beyond whole ticks, which is added to the cost of the next. */
    private int owedMilliticks;

    private int stepVelocityX;
    private int stepVelocityY;
    private long stepEndTick;
    private boolean commandPending;
    private long viewpointVersion;
    private long changeCount;

    /** The last tick in which it moved, and its place before that tick. */
    private long movedTick = Long.MIN_VALUE;

    private boolean formerlyPlaced;
    private long formerCentreX;
    private long formerCentreY;
    private int formerZ;

    /** Creates an actor that is not placed yet. Its state has still to be checked against the map. */
    public Body(Identity identity, ActorState state, TickClock clock) {
        this.id = identity.id();
        this.name = identity.name();
        this.appearance = identity.appearance();
        this.player = identity.player();
        this.sizeCells = identity.sizeCells();
        this.map = state.map();
        this.clock = clock;
        this.flightSources = new TreeMap<>();
        this.admissions = new HashSet<>();
        this.flying = state.flying();
        if (state.lastStood() != null) {
            noteStood(state.lastStood());
        }
        this.readyTick = state.readyTick();
        this.team = state.profile().team();
        adopt(state);
        centreX = state.exactPosition().x();
        centreY = state.exactPosition().y();
        setPosition(state.position(), false);
    }

    public ActorState save() {
        Set<Status> statuses = statusBits == 0
                ? Set.of()
                : Stream.of(Status.values()).filter(this::has).collect(Collectors.toSet());
        return new ActorState(
                name(),
                map,
                position(),
                flying,
                flightSources,
                admissions,
                statuses,
                statusEnds,
                lastStood(),
                isCentred() ? null : centre(),
                readyTick,
                Map.of(),
                new Locomotion(speed, floors, facing),
                Profile.DEFAULT);
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String appearance() {
        return appearance;
    }

    @Override
    public boolean isPlayer() {
        return player;
    }

    @Override
    public boolean isPlaced() {
        return placed;
    }

    @Override
    public int x() {
        return x;
    }

    @Override
    public int y() {
        return y;
    }

    @Override
    public int z() {
        return z;
    }

    @Override
    public Motion motion() {
        return new Motion(centreX, centreY, velocityX, velocityY);
    }

    /** The centre of its {@link #motion}. */
    public Point centre() {
        return new Point(centreX, centreY);
    }

    /** Where its centre would be in a cell: at its exact position in its own cell, and in the middle of any other. */
    public Point centreIn(int column, int row) {
        return column == x && row == y ? centre() : Point.centreOf(column, row);
    }

    /** Where its centre was when the last tick ended, or null if it was not placed on its present level then. */
    public @Nullable Point formerCentre() {
        if (movedTick != clock.now()) {
            return placed ? centre() : null;
        }
        return formerlyPlaced && formerZ == z ? new Point(formerCentreX, formerCentreY) : null;
    }

    public BodyShape shape() {
        return new BodyShape(centre(), sizeCells);
    }

    public boolean isCentred() {
        return centre().equals(Point.centreOf(x, y));
    }

    @Override
    public int sizeCells() {
        return sizeCells;
    }

    @Override
    public Direction facing() {
        return facing;
    }

    @Override
    public int speed() {
        return speed;
    }

    @Override
    public Point velocity() {
        return clock.now() < stepEndTick
                ? new Point(stepVelocityX, stepVelocityY)
                : new Point((long) velocityX * Pace.TICKS_PER_SECOND, (long) velocityY * Pace.TICKS_PER_SECOND);
    }

    @Override
    public boolean flying() {
        return flying;
    }

    @Override
    public boolean canFly() {
        return !flightSources.isEmpty();
    }

    @Override
    public boolean has(Status status) {
        return (statusBits & bitOf(status)) != 0;
    }

    @Override
    public boolean isIdle() {
        return placed && !commandPending && readyTick <= clock.now() + 1;
    }

    /** Whether it may act in the tick that is running. */
    public boolean isReady() {
        return placed && readyTick <= clock.now();
    }

    @Override
    public int terrains() {
        return terrains;
    }

    public CellBox footprint() {
        return footprintAt(x, y);
    }

    public CellBox footprintAt(int left, int top) {
        return new CellBox(left, top, left + sizeCells - 1, top + sizeCells - 1);
    }

    /** The x of the cell from which it sees and in which it carries its lantern. That is its middle cell. */
    public int eyeX() {
        return x + ((sizeCells - 1) >> 1);
    }

    public int eyeY() {
        return y + ((sizeCells - 1) >> 1);
    }

    /** The exact point from which it sees. */
    public Point eye() {
        return sizeCells == 1 ? centre() : Point.centreOf(eyeX(), eyeY());
    }

    public @Nullable CellPos lastStood() {
        return hasStood ? new CellPos(stoodX, stoodY, stoodZ) : null;
    }

    public boolean isAdmittedTo(int level) {
        return isAdmittedTo(map, level);
    }

    public boolean isAdmittedTo(String mapName, int level) {
        return admissions.contains(new ActorState.Admission(mapName, level));
    }

    /** Whether this actor can see another and its lantern, as far as invisibility is concerned. */
    public boolean perceives(Body other) {
        return !other.has(Status.INVISIBLE) || has(Status.SEE_INVISIBLE) || other.id() == id();
    }

    @Override
    public long viewpointVersion() {
        return viewpointVersion;
    }

    @Override
    public long changeCount() {
        return changeCount;
    }

    public void countChange() {
        changeCount++;
    }

    /** Its team, or empty for none. NPCs make way only for their own. */
    public String team() {
        return team;
    }

    public void setTeam(String team) {
        this.team = team;
    }

    public void face(Direction direction) {
        facing = direction;
    }

    /** Records its position as the last place where it stood, to which settling may send it back. */
    public void noteStood() {
        noteStood(position());
    }

    private void noteStood(CellPos place) {
        hasStood = true;
        stoodX = place.x();
        stoodY = place.y();
        stoodZ = place.z();
    }

    public void spend(int ticks) {
        readyTick = clock.now() + ticks;
    }

    /** Turns it the way of the step that it has just taken, and has it wait for as long as that step lasts. */
    public void spendStep(Direction way, Pace pace) {
        face(way);
        int cost = owedMilliticks + pace.stepMilliticks();
        owedMilliticks = cost % Pace.MILLITICKS_PER_TICK;
        spend(cost / Pace.MILLITICKS_PER_TICK);
        stepEndTick = readyTick;
        stepVelocityX = way.dx() * (int) pace.stepSubunitsPerSecond();
        stepVelocityY = way.dy() * (int) pace.stepSubunitsPerSecond();
    }

    /** Shortens the wait for its next action to at most this many ticks from now. */
    public void limitWait(int ticks) {
        readyTick = Math.min(readyTick, clock.now() + ticks);
        stepEndTick = Math.min(stepEndTick, readyTick);
    }

    public void setCommandPending(boolean pending) {
        commandPending = pending;
    }

    Map<String, Long> flightSources() {
        return flightSources;
    }

    /** The first tick in which one of its sources of flight or statuses ends, or {@link ActorState#FOREVER}. */
    long nextExpiryTick() {
        return Stream.concat(flightSources.values().stream(), statusEnds.values().stream())
                .min(Long::compare)
                .orElse(ActorState.FOREVER);
    }

    /** Takes on a state's sources of flight, admissions, statuses and locomotion. */
    void adopt(ActorState state) {
        speed = state.locomotion().speed();
        facing = state.locomotion().facing();
        floors = state.locomotion().terrains();
        terrains = CellFlags.of(floors);
        int statusBitsBefore = statusBits;
        statusBits = 0;
        state.statuses().forEach(status -> statusBits |= bitOf(status));
        statusEnds = state.statusEnds();
        if (statusBits != statusBitsBefore || !admissions.equals(state.admissions())) {
            viewpointVersion++;
        }
        admissions.clear();
        admissions.addAll(state.admissions());
        flightSources.clear();
        flightSources.putAll(state.flightSources());
    }

    /**
     * Moves it and brings it to rest. It keeps its exact position if x and y stay the same, and otherwise goes to the
     * middle of the new cell.
     */
    void setPosition(CellPos position, boolean placed) {
        noteFormerPlace();
        if (Point.cellOf(centreX) != position.x() || Point.cellOf(centreY) != position.y()) {
            Point middle = Point.centreOf(position.x(), position.y());
            centreX = middle.x();
            centreY = middle.y();
        }
        velocityX = 0;
        velocityY = 0;
        this.x = position.x();
        this.y = position.y();
        this.z = position.z();
        this.placed = placed;
        viewpointVersion++;
    }

    void setMotion(Motion moved) {
        noteFormerPlace();
        centreX = moved.x();
        centreY = moved.y();
        velocityX = moved.velocityX();
        velocityY = moved.velocityY();
        viewpointVersion++;
    }

    void setFlying(boolean flying) {
        this.flying = flying;
    }

    private void noteFormerPlace() {
        if (movedTick != clock.now()) {
            movedTick = clock.now();
            formerlyPlaced = placed;
            formerCentreX = centreX;
            formerCentreY = centreY;
            formerZ = z;
        }
    }

    @SuppressWarnings("EnumOrdinal") // The bits are never stored or sent.
    private static int bitOf(Status status) {
        return 1 << status.ordinal();
    }
}
