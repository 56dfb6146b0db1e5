package dev.terrace.integration.simulation;

import static dev.terrace.integration.simulation.Violation.Promise.CONVERGENCE;
import static dev.terrace.integration.simulation.Violation.Promise.DURABILITY;

import dev.terrace.client.internal.GameClient;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.GameWorld;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** One run of the whole system on one thread: a time of mishaps, and then quiet. Its seed decides all that happens. */
final class Simulation {
    static final List<String> WALKERS = List.of("ann", "bob", "cy");
    private static final int AUDIT_INTERVAL_TICKS = 16;
    private static final int MAX_CALMING_TICKS = 2_000;

    /** A fault that a test puts into the system, to see it caught. */
    interface Plant {
        Plant NONE = new Plant() {};

        default WorldStore inStore(WorldStore store) {
            return store;
        }

        /** Called once the mishaps are over. */
        default void inClient(GameClient client) {}
    }

    /** What a run came to. */
    record Outcome(
            int storeCalls,
            int acknowledgedEdits,
            int savedDeals,
            Set<Trade.Deal> kindsOfDeal,
            int cuts,
            int restarts,
            int crashes) {}

    private record Later(int tick, Runnable task) {}

    private final RandomGenerator random;
    private final Disk disk;
    private final Plant plant;
    private final List<Builder> builders;
    private final List<Visitor> visitors = new ArrayList<>();
    private final Town town = new Town();
    private final Trade trade = new Trade();
    private final Ledger ledger = new Ledger(WALKERS, trade);
    private final List<Later> timeouts = new ArrayList<>();
    private SteppedWorld world;
    private int tick;
    private int cuts;
    private int restarts;
    private int crashes;

    /** The store's call with the number {@code failingCall} fails, besides those that the seed picks. */
    Simulation(long seed, int failingCall, Plant plant) {
        SplittableRandom root = new SplittableRandom(seed);
        this.plant = plant;
        random = root.split();
        disk = new Disk(root.split(), failingCall);
        builders = List.of(new Builder(Town.TOWN, root.split()), new Builder(Town.ROAD, root.split()));
        visitors.addAll(builders);
        WALKERS.forEach(name -> visitors.add(new Walker(name, root.split(), trade)));
    }

    Outcome run(WorldFolder folder, int troubledTicks) {
        retry(() -> world = new SteppedWorld(folder, town.and(trade), store -> plant.inStore(disk.wrap(store)), disk));
        try {
            visitors.forEach(visitor -> visitor.connect(world));
            while (tick < troubledTicks) {
                visitors.stream().filter(Visitor::isIn).forEach(visitor -> visitor.act(world));
                causeMishap();
                tick();
            }
            int storeCalls = disk.calls();
            disk.mend();
            town.layNoMilestoneAfter(world.server().clockTicks());
            calmDown();
            visitors.forEach(visitor -> plant.inClient(visitor.client()));
            audit();
            visitors.forEach(
                    visitor -> Convergence.check(visitor, world.server().world(), disk.real()));
            DURABILITY.requireEqual(disk.real().verify(), List.of(), "the list of the store's faults");
            return new Outcome(
                    storeCalls,
                    builders.stream().mapToInt(Builder::acknowledged).sum(),
                    ledger.savedDeals(),
                    trade.made(),
                    cuts,
                    restarts,
                    crashes);
        } finally {
            disk.mend();
            disk.hurry(true);
            world.close();
        }
    }

    private void tick() {
        tick++;
        timeouts.stream()
                .filter(later -> later.tick() == tick)
                .forEach(later -> later.task().run());
        disk.tick();
        world.tick();
        ledger.follow(world.server());
        Ledger.auditMilestones(disk.real(), town);
        for (Visitor visitor : visitors) {
            visitor.check(disk.real());
            comeBackIfOut(visitor);
        }
        builders.forEach(Builder::sendUnansweredAgain);
        if (tick % AUDIT_INTERVAL_TICKS == 0) {
            ledger.audit(disk);
        }
    }

    private void causeMishap() {
        int dice = random.nextInt(400);
        Visitor victim = visitors.get(random.nextInt(visitors.size()));
        if (dice < 8 && victim.session.isLinked()) {
            cuts++;
            timeouts.add(new Later(tick + random.nextInt(1, 40), victim.session.cutLink()));
        } else if (dice == 8 || dice == 9) {
            victim.client().close();
        } else if (dice == 10 || dice == 11) {
            disk.failFor(random.nextInt(1, 30));
        } else if (dice == 12) {
            restart();
        } else if (dice == 13 || dice == 14) {
            crash();
        }
    }

    private void restart() {
        restarts++;
        builders.forEach(Builder::noteNewServer);
        disk.hurry(true);
        try {
            world.restart();
        } catch (TerraceException diskFailed) {
            retry(world::crash);
        }
        disk.hurry(false);
        ledger.forgetTrails();
        audit();
    }

    private void crash() {
        crashes++;
        builders.forEach(Builder::noteNewServer);
        disk.loseWaitingWork();
        retry(world::crash);
        audit();
    }

    /** A server refuses to start on a failing disk, and its operator tries again. */
    private void retry(Runnable start) {
        while (true) {
            try {
                start.run();
                return;
            } catch (TerraceException e) {
                if (!e.getMessage().contains("the disk failed")) {
                    throw e;
                }
                disk.loseWaitingWork();
                disk.failFor(0);
            }
        }
    }

    private void comeBackIfOut(Visitor visitor) {
        String reason = visitor.client().endReason();
        if (reason != null) {
            boolean wasIn = visitor.client().actors().self() != null;
            CONVERGENCE.require(
                    reason.equals("the client left")
                            || (!wasIn && !reason.contains("protocol") && !reason.contains("error")),
                    "%s was put out: %s",
                    visitor.name,
                    reason);
            visitor.connect(world);
        }
    }

    /** Until all have been in, with nothing to do, for longer than any link or commit takes. */
    private void calmDown() {
        int endTick = tick + MAX_CALMING_TICKS;
        for (int quietTicks = 0; quietTicks < GameWorld.TICKS_PER_SECOND; ) {
            CONVERGENCE.require(tick < endTick, "the system does not come to rest");
            tick();
            boolean quiet = visitors.stream()
                            .allMatch(visitor -> visitor.isIn()
                                    && visitor.session.isIdle()
                                    && visitor.client().map().images().isComplete())
                    && builders.stream().allMatch(Builder::isAnswered)
                    && world.server().load().savingFailure() == null
                    && timeouts.stream().allMatch(later -> later.tick() < tick);
            quietTicks = quiet && (quietTicks > 0 || world.server().isIdle()) ? quietTicks + 1 : 0;
        }
    }

    private void audit() {
        ledger.audit(disk);
        Ledger.auditMilestones(disk.real(), town);
        builders.forEach(builder -> builder.audit(disk.real()));
    }
}
