package dev.terrace.integration.simulation;

import static dev.terrace.integration.simulation.Violation.Promise.CONVERGENCE;
import static dev.terrace.integration.simulation.Violation.Promise.DURABILITY;

import dev.terrace.client.internal.GameClient;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.server.internal.Server;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** One run of the whole system on one thread: a time of mishaps, and then quiet. Its seed decides all that happens. */
final class Simulation {
    static final List<String> WALKERS = List.of("ann", "bob", "cy");
    private static final int AUDIT_INTERVAL_TICKS = 16;
    static final int MAX_CALMING_TICKS = 2_000;

    /** A fault that a test puts into the system, to see it caught. */
    interface Plant {
        Plant NONE = new Plant() {};

        default WorldStore inStore(WorldStore store) {
            return store;
        }

        /** Whether a sync of this file or folder has its effect. */
        default boolean obeysSync(Path path) {
            return true;
        }

        /** Called once the mishaps are over. */
        default void inClient(GameClient client) {}
    }

    /** What a run came to. */
    record Outcome(int storeCalls, Set<Trade.Deal> kindsOfDeal, Map<String, Integer> counts) {}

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
    private final Set<Feature> features;
    private final Map<Feature, FeaturePlay> plays = new EnumMap<>(Feature.class);
    private final PlayContext context;
    private final PowerCut powerCut;
    private SteppedWorld world;
    private int tick;
    private boolean committed;

    /** The store's call with the number {@code failingCall} fails, besides those that the seed picks. */
    Simulation(WorldFolder folder, long seed, Set<Feature> features, int failingCall, Plant plant) {
        SplittableRandom root = new SplittableRandom(seed);
        SplittableRandom forFeatures = new SplittableRandom(seed + Long.MIN_VALUE);
        this.features = features;
        this.plant = plant;
        random = root.split();
        powerCut = new PowerCut(folder.path(), forFeatures.split(), plant::obeysSync);
        disk = new Disk(root.split(), failingCall, powerCut);
        context = new PlayContext(folder, disk, forFeatures);
        builders = List.of(new Builder(Town.TOWN, root.split()), new Builder(Town.ROAD, root.split()));
        context.builders.addAll(builders);
        WALKERS.forEach(name -> context.walkers.add(new Walker(name, root.split(), trade, context)));
        visitors.addAll(builders);
        visitors.addAll(context.walkers);
        features.forEach(feature -> plays.put(feature, feature.playIn(context)));
        disk.whenStored(store -> {
            committed = true;
            plays.values().forEach(play -> play.noteStored(store));
        });
    }

    Outcome run(int troubledTicks) {
        Game game = Stream.<Game>concat(
                        Stream.of(context, town, trade, features.isEmpty() ? Game.NONE : new Castle()),
                        plays.values().stream())
                .reduce(Game.NONE, Game::and);
        WorldFolder folder = new WorldFolder(disk.watched(context.folder.path()));
        retry(() -> world = new SteppedWorld(folder, game, store -> plant.inStore(disk.wrap(store)), disk));
        context.stepped = world;
        try {
            visitors.forEach(visitor -> visitor.connect(world));
            while (tick < troubledTicks) {
                act();
                if (!powerCut.hasStruck()) {
                    causeMishap();
                }
                tick();
            }
            int storeCalls = disk.calls();
            disk.mend();
            powerCut.cancel();
            town.layNoMilestoneAfter(world.server().clockTicks());
            calmDown();
            visitors.forEach(visitor -> plant.inClient(visitor.client()));
            audit();
            visitors.forEach(visitor -> Convergence.check(visitor, world.server(), disk.real()));
            plays.values().forEach(FeaturePlay::checkAtRest);
            verifyStore();
            Map<String, Integer> counts = context.counts();
            counts.put(
                    "edits acknowledged",
                    builders.stream().mapToInt(Builder::acknowledged).sum());
            counts.put("deals saved", ledger.savedDeals());
            return new Outcome(storeCalls, trade.made(), Map.copyOf(counts));
        } finally {
            plays.values().forEach(FeaturePlay::kill);
            disk.mend();
            powerCut.cancel();
            disk.hurry(true);
            world.close();
        }
    }

    private void act() {
        visitors.stream().filter(Visitor::isIn).forEach(visitor -> visitor.act(world));
        if (context.isHeld()) {
            return;
        }
        for (FeaturePlay play : plays.values()) {
            play.act();
            if (powerCut.hasStruck()) {
                return;
            }
            for (Walker walker : context.walkers) {
                Player player = context.game().player(walker.name);
                if (player != null && walker.isIn()) {
                    play.act(walker, player);
                }
            }
        }
    }

    private void tick() {
        tick++;
        timeouts.stream()
                .filter(later -> later.tick() == tick)
                .forEach(later -> later.task().run());
        disk.tick();
        if (powerCut.hasStruck()) {
            if (random.nextInt(3) == 0) {
                cutPowerAtNextStart();
            }
            loseAllProcesses("power cuts");
        }
        world.tick();
        requireNoFailure(world.server());
        ledger.follow(world.server());
        if (committed) {
            committed = false;
            Ledger.auditMilestones(disk.real(), town);
        }
        for (Visitor visitor : visitors) {
            visitor.check(disk.real());
            comeBackIfOut(visitor);
        }
        if (!context.isHeld()) {
            plays.values().forEach(FeaturePlay::check);
        }
        builders.forEach(Builder::sendUnansweredAgain);
        if (tick % AUDIT_INTERVAL_TICKS == 0) {
            auditGame();
        }
    }

    /** Nothing may fail but for the disk or a script's planned mistake. A violation in a listener comes out here. */
    private static void requireNoFailure(Server server) {
        AssertionError first = server.counters().failures().takeFirst();
        if (first != null
                && Stream.of(Disk.FAILURE, ScriptPlay.MISTAKE, ScriptPlay.NO_CASTLE)
                        .noneMatch(first.getMessage()::contains)) {
            throw first.getCause() instanceof Violation violation ? violation : new IllegalStateException(first);
        }
    }

    private void causeMishap() {
        int dice = random.nextInt(400);
        Visitor victim = visitors.get(random.nextInt(visitors.size()));
        if (dice < 8 && victim.session.isLinked()) {
            context.count("cut links");
            timeouts.add(new Later(tick + random.nextInt(1, 40), victim.session.cutLink()));
        } else if (dice == 8 || dice == 9) {
            victim.client().close();
        } else if (dice == 10 || dice == 11) {
            disk.failFor(random.nextInt(1, 30));
        } else if (dice == 12) {
            restart();
        } else if (dice == 13 || dice == 14) {
            crash("crashes");
        } else if (features.contains(Feature.POWER_CUTS)) {
            cutPowerBy(dice);
        }
    }

    private void cutPowerBy(int dice) {
        if (dice >= 395) {
            powerCut.schedule();
        } else if (dice >= 393) {
            powerCut.scheduleForImport();
        } else if (dice == 392 && disk.real().stagedMaps().isEmpty()) {
            // This start finds a world without a log, where one after a power cut has a log to recover.
            cutPowerAtNextStart();
            loseAllProcesses("crashes");
        }
    }

    private void cutPowerAtNextStart() {
        context.count("power cuts at a start");
        powerCut.scheduleForStart();
    }

    private void loseAllProcesses(String kind) {
        plays.values().forEach(FeaturePlay::kill);
        crash(kind);
        verifyStore();
    }

    private void restart() {
        context.count("restarts");
        powerCut.cancel();
        builders.forEach(Builder::noteNewServer);
        disk.hurry(true);
        Server stopping = world.server();
        try {
            world.restart();
        } catch (TerraceException diskFailed) {
            retry(world::crash);
        }
        disk.hurry(false);
        requireNoFailure(stopping);
        ledger.forgetTrails();
        audit();
    }

    private void crash(String kind) {
        context.count(kind);
        powerCut.cancel();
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
                if (!e.getMessage().contains(Disk.FAILURE)) {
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
                            || plays.values().stream().anyMatch(play -> play.explains(reason))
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
            tick();
            List<Feature> busy = features.stream()
                    .filter(feature -> !plays.get(feature).calmDown())
                    .toList();
            CONVERGENCE.require(tick < endTick, "the system does not come to rest; the busy features are %s", busy);
            boolean quiet = busy.isEmpty()
                    && visitors.stream()
                            .allMatch(visitor -> visitor.isIn()
                                    && visitor.session.isIdle()
                                    && visitor.client().map().images().isComplete())
                    && builders.stream().allMatch(Builder::isAnswered)
                    && world.server().load().savingFailure() == null
                    && timeouts.stream().allMatch(later -> later.tick() < tick);
            quietTicks = quiet && (quietTicks > 0 || world.server().isIdle()) ? quietTicks + 1 : 0;
        }
    }

    private void verifyStore() {
        DURABILITY.requireEqual(disk.real().verify(), List.of(), "the list of the store's faults");
    }

    private void auditGame() {
        ledger.audit(disk);
        plays.values().forEach(play -> play.audit(disk.real()));
    }

    private void audit() {
        auditGame();
        Ledger.auditMilestones(disk.real(), town);
        builders.forEach(builder -> builder.audit(disk.real()));
    }
}
