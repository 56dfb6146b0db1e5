package dev.terrace.integration.simulation;

import static dev.terrace.integration.simulation.Violation.Promise.CONVERGENCE;
import static dev.terrace.integration.simulation.Violation.Promise.DURABILITY;

import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.sql.StagedImport;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Property;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * An author imports new editions of the castle and restores its snapshots, while the game stamps it with the time. The
 * castle on disk is always one whole edition. An import keeps the latest stamp, and a restore brings back that of its
 * snapshot.
 */
final class ImportPlay extends FeaturePlay {
    static final DataKey<Long> STAMP = new DataKey<>("stamp", Long.class, 0L, Audience.NOBODY);

    private record Version(int edition, long stamp) {}

    private final Map<Long, Version> snapshots = new TreeMap<>();
    private Movement movement;
    private int swaps;
    private int lastEdition;

    /** The castle as the last swap left it, and the town's stamp then. The town is stamped too, and is never replaced. */
    private Version swappedIn = new Version(0, 0);

    private long townStampAtSwap;

    private boolean staged;
    private boolean cutShort;
    private Long restoredId;
    private PausedImport process;

    ImportPlay(PlayContext context) {
        super(context);
    }

    @Override
    public void start(GameWorld world) {
        movement = world.map(Castle.NAME).definition().movement();
    }

    @Override
    void act() {
        if (oneIn(4) && context.castleTakesChanges()) {
            long now = context.game().clockTicks();
            GameMap castle = context.castle();
            castle.set(STAMP, now);
            castle.set(castle.object(Castle.HOARD).id(), STAMP, now);
            castle.npc(Castle.STEWARD).set(STAMP, now);
            context.game().map(Town.TOWN).set(STAMP, now);
        }
        if (!staged && process == null && oneIn(25)) {
            restoredId = snapshots.isEmpty() || oneIn(2) ? null : pick(List.copyOf(snapshots.keySet()));
            PowerCut powerCut = context.disk.powerCut();
            process = new PausedImport(
                    context.disk.watched(context.folder.path()), staging -> powerCut.runImport(() -> stage(staging)));
            staged = true;
            cutShort = powerCut.hasStruck();
        }
    }

    @Override
    void noteStored(WorldStore disk) {
        if (cutShort) {
            cutShort = false;
            staged = !disk.stagedMaps().isEmpty();
            context.count(staged ? "power cuts that an import outlasted" : "power cuts that ended an import");
        } else if (staged && disk.stagedMaps().isEmpty()) {
            staged = false;
            Version old = expectedOn(disk);
            disk.snapshots().forEach(snapshot -> snapshots.putIfAbsent(snapshot.id(), old));
            swappedIn = restoredId == null ? new Version(lastEdition, old.stamp()) : snapshots.get(restoredId);
            townStampAtSwap = stampOf(disk, Town.TOWN);
            swaps++;
            // Otherwise the disk would seldom fail for long just as the server reads the new map.
            if (oneIn(6)) {
                context.disk.failFor(random.nextInt(20, 60));
            }
            context.count(restoredId == null ? "imports" : "restores");
        }
    }

    @Override
    void check() {
        if (!staged && process != null) {
            process.finish();
            process = null;
        }
    }

    @Override
    void audit(WorldStore disk) {
        MapSource castle = disk.map(Castle.NAME);
        Version expected = expectedOn(disk);
        String what = restoredId == null ? "the imported castle's " : "the restored castle's ";
        DURABILITY.requireEqual(disk.snapshots().size(), swaps, "the number of snapshots");
        DURABILITY.requireEqual(Castle.editionOf(castle.definition()), expected.edition(), what + "edition");
        DURABILITY.requireEqual(
                castle.chunk(Castle.SPAWN.chunk()).get(0, 0), Castle.floorOf(expected.edition()), what + "floor");
        DURABILITY.requireEqual(stampOf(disk, Castle.NAME), expected.stamp(), what + "stamp");
        castle.objects().stream()
                .filter(object -> object.name().equals(Castle.HOARD))
                .forEach(hoard ->
                        DURABILITY.requireEqual(STAMP.read(hoard.properties()), expected.stamp(), what + "hoard"));
        List<Long> stewards = disk.npcs(Castle.NAME).stream()
                .map(npc -> STAMP.read(npc.state().profile().data()))
                .toList();
        // There is no steward before the first commit.
        DURABILITY.requireEqual(
                stewards, disk.clockTicks() == 0 ? List.of() : List.of(expected.stamp()), what + "stewards");
    }

    @Override
    void kill() {
        if (process != null) {
            process.kill();
            process = null;
        }
    }

    @Override
    boolean calmDown() {
        return !staged && process == null && context.castleTakesChanges();
    }

    @Override
    void checkAtRest() {
        GameMap castle = context.castle();
        CONVERGENCE.requireEqual(
                new Version(
                        Castle.editionOf(castle.definition()),
                        castle.npc(Castle.STEWARD).get(STAMP)),
                expectedOn(context.disk.real()),
                "the castle in play");
    }

    private void stage(StagedImport staging) {
        if (restoredId == null) {
            MemoryMap edition = Castle.map(++lastEdition, movement);
            staging.write(Castle.SOURCE, edition::copyTo);
        } else {
            staging.restore(restoredId);
        }
    }

    private Version expectedOn(WorldStore disk) {
        long townStamp = stampOf(disk, Town.TOWN);
        return townStamp == townStampAtSwap ? swappedIn : new Version(swappedIn.edition(), townStamp);
    }

    private static long stampOf(WorldStore disk, String map) {
        return disk.mapEntries(map).stream()
                .filter(entry -> entry.kind() == MapEntry.Kind.DATA)
                .mapToLong(entry -> STAMP.read(((Property.Group) entry.value()).members()))
                .sum();
    }
}
