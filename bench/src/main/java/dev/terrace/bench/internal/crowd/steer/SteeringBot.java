package dev.terrace.bench.internal.crowd.steer;

import dev.terrace.bench.internal.crowd.load.BotSocket;
import dev.terrace.bench.internal.crowd.load.CrowdField;
import dev.terrace.bench.internal.crowd.load.LoadDriver;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One simulated player: a {@link RandomSteering}, the protocol by which it tells a server of that, and what it has been told. */
final class SteeringBot implements HeldPlaces.Listener {
    /** As far as Terrace's own client runs ahead of its answers. */
    private static final int MAX_LEAD_TICKS = 12;

    private static final int BRAKING_TICKS = 5;
    private static final int STEP_TICKS = LoadDriver.STEP_MS / Protocol.TICK_MS;

    private final BotSocket socket;
    private final RandomSteering steering;
    private final boolean steps;
    private final HeldPlaces places;
    private final SteeringProtocol protocol;

    /** Each place that it was told of itself, with the time at which it sent the command that led there. */
    private final PlaceLog trail = new PlaceLog();

    /** By sequence number. Number 0 stands for its login. */
    private final LongArrayList sentNanos = LongArrayList.of(System.nanoTime());

    private @Nullable Sightings sightings;
    private long readNanos;
    private long ticks;
    private int brakingTicksLeft;
    private int x;
    private int y;

    SteeringBot(int number, BotSocket socket, SteeringLoad load) {
        this.socket = socket;
        steering = new RandomSteering(number, load.sideCells());
        steps = load.movement() == Movement.GRID;
        ticks = number;
        places = new HeldPlaces(number, this);
        protocol = load.protocols().create(number, socket::write, places);
        protocol.greet();
    }

    boolean isPlaying() {
        return trail.size() > 0;
    }

    int unanswered() {
        return sentNanos.size() - 1 - protocol.doneSequence();
    }

    PlaceLog trail() {
        return trail;
    }

    int othersInView() {
        return places.count() - 1;
    }

    /** From now on it notes all that it is told of others. */
    Sightings watch() {
        sightings = new Sightings();
        return sightings;
    }

    /** Reads at most so many bytes, and returns how many it got. */
    int read(ByteBuffer shared, int mostBytes) throws IOException {
        readNanos = System.nanoTime();
        return socket.read(shared, mostBytes, protocol::read);
    }

    /** Sends this tick's command, if it has one. A bot that is not {@code moving} only brakes. */
    void tick(boolean moving, long nowNanos) {
        steering.tick(x, y);
        boolean isDue = !steps || ticks++ % STEP_TICKS == 0;
        if (!isPlaying() || !isDue || unanswered() * (steps ? STEP_TICKS : 1) >= MAX_LEAD_TICKS) {
            return;
        }
        if (moving && !steering.isStopped()) {
            brakingTicksLeft = steps ? 0 : BRAKING_TICKS;
            send(steering.thrustX(), steering.thrustY(), nowNanos);
        } else if (brakingTicksLeft > 0) {
            brakingTicksLeft--;
            send(0, 0, nowNanos);
        }
    }

    /** Counts the players that it holds anywhere but exactly where they are, or that are missing from its view. */
    long wrongPlaces(List<SteeringBot> all) {
        long right = places.ids()
                .filter(id -> {
                    SteeringBot other = all.get(places.botNumber(id));
                    return mustSee(other) && other.x == places.x(id) && other.y == places.y(id);
                })
                .count();
        return Math.max(places.count(), all.stream().filter(this::mustSee).count()) - right;
    }

    @Override
    public void placed(int botNumber, int otherX, int otherY, boolean entered) {
        if (sightings != null) {
            double distanceCells = new Point(x, y).distanceTo(new Point(otherX, otherY)) / Point.SUBUNITS_PER_CELL;
            sightings.add(botNumber, otherX, otherY, entered, distanceCells, readNanos);
        }
    }

    @Override
    public void ownPlaceChanged(int x, int y) {
        this.x = x;
        this.y = y;
        trail.add(x, y, sentNanos.getLong(protocol.doneSequence()));
    }

    private boolean mustSee(SteeringBot other) {
        int dx = other.x / Point.SUBUNITS_PER_CELL - x / Point.SUBUNITS_PER_CELL;
        int dy = other.y / Point.SUBUNITS_PER_CELL - y / Point.SUBUNITS_PER_CELL;
        return dx * dx + dy * dy <= CrowdField.VIEW_RADIUS_CELLS * CrowdField.VIEW_RADIUS_CELLS;
    }

    private void send(int thrustX, int thrustY, long nowNanos) {
        sentNanos.add(nowNanos);
        protocol.steer(sentNanos.size() - 1, thrustX, thrustY);
    }
}
