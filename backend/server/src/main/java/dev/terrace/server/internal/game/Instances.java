package dev.terrace.server.internal.game;

import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.internal.cluster.MapRequest;
import dev.terrace.server.internal.cluster.MirroredMap;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.PackedMap;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.MapSource;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Opens instances, as copies of stored maps or from a generator, and closes them. Tick thread only. */
final class Instances {
    /** What stands for the template of a generated instance on a single server. No map has this name. */
    private static final String NO_TEMPLATE = "";

    private final MapHandles handles;
    private final RunningMaps maps;
    private final MapLifecycle lifecycle;
    private final Listeners listeners;
    private final InstanceGenerator generator;
    private final EmptyInstances empties;

    private final SecureRandom random = new SecureRandom();

    private boolean started;
    private int namedAtStart;

    Instances(
            MapHandles handles,
            MapLifecycle lifecycle,
            Listeners listeners,
            InstanceGenerator generator,
            EmptyInstances empties) {
        this.handles = handles;
        this.lifecycle = lifecycle;
        this.listeners = listeners;
        this.generator = generator;
        maps = handles.context().maps();
        this.empties = empties;
    }

    /** Takes over the instance that a cluster's server starts with. The game has heard of one that has {@code moved}. */
    void adopt(RunningMap instance, boolean moved) {
        if (moved) {
            handles.opened(instance);
        } else {
            openedHere(instance);
        }
    }

    static TerraceException closed(GameMap instance) {
        return new TerraceException("instance " + instance.name() + " has closed");
    }

    void markStarted() {
        started = true;
    }

    GameMap open(String template) {
        return created(open(template, newName(template)));
    }

    GameMap open(String template, String name) {
        if (maps.address(template).isInstance()) {
            throw new TerraceException("map " + template + " is an instance, and cannot be a template");
        }
        MapAddress address = new MapAddress(WorldLimits.checkName("a map's name", name), template);
        MapAddress taken = maps.findAddress(name);
        if (taken == null) {
            checkRoom();
        } else if (!taken.equals(address) || !address.isInstance()) {
            throw new TerraceException("the world already has a map named " + name);
        }
        if (maps.find(name) != null) {
            return handles.handleOf(name);
        } else if (maps.deployment().startsMapsElsewhere()) {
            return announce(address, null, !started);
        }
        RunningMap instance = maps.openInstance(maps.get(template), name);
        SavedNpcs npcs = handles.context().registry().saved();
        npcs.load(name, npcs.copiesOf(template), handles.context());
        return openedHere(instance);
    }

    void generate(String stem, Supplier<MapSource> source, Consumer<GameMap> whenOpen, Consumer<String> whenFailed) {
        checkRoom();
        WorldLimits.checkRange(
                "the number of generated instances",
                maps.all().stream()
                                .filter(map -> map.storage().generated() != null)
                                .count()
                        + generator.unfinished()
                        + 1,
                0,
                ServerLimits.MAX_GENERATED_INSTANCES);
        String name = newName(WorldLimits.checkName("a map's name", stem));
        boolean atStart = !started;
        if (!maps.servesOnlyLogins()) {
            generator.generate(
                    name, atStart, source, content -> created(open(name, content, atStart)), whenOpen, whenFailed);
        }
    }

    void drop(GameMap instance) {
        if (isOpen(instance)) {
            lifecycle.drop(instance.name());
        }
    }

    void dropWhenEmpty(GameMap instance, int ticks) {
        WorldLimits.checkRange("the ticks for which an instance may be empty", ticks, 0, Integer.MAX_VALUE);
        if (!isOpen(instance)) {
            return;
        }
        if (instance instanceof RemoteMap elsewhere) {
            elsewhere.send(new MapRequest.DropWhenEmpty(ticks));
        } else {
            empties.watch((MapHandle) instance, ticks);
        }
    }

    /** Drops those that have been empty for their time. */
    void review() {
        empties.review(this::drop);
    }

    private GameMap open(String name, PackedMap content, boolean atStart) {
        if (maps.find(name) != null) {
            // This is the instance's own server in a cluster, whose copy of the game has generated it again.
            return handles.handleOf(name);
        }
        // A cluster files every running map under a stored one, and the start map is one that cannot be deleted.
        return maps.deployment().startsMapsElsewhere()
                ? announce(
                        new MapAddress(name, maps.startName()),
                        MirroredMap.ofGenerated(content.definition(), content.objects()),
                        atStart)
                : openedHere(maps.openGenerated(new MapAddress(name, NO_TEMPLATE), content));
    }

    /** Nobody else knows an instance's new name yet, so for this tick its opener can read it wherever it runs. */
    private static GameMap created(GameMap instance) {
        if (instance instanceof RemoteMap elsewhere) {
            elsewhere.markCreated();
        }
        return instance;
    }

    /** The game hears of it in the next tick, by when the code that opened it has finished setting it up. */
    private GameMap openedHere(RunningMap running) {
        GameMap instance = handles.opened(running);
        lifecycle.updatePlacedNpcs();
        handles.context().timers().add(1, false, () -> {
            if (instance.exists()) {
                listeners.fire(new GameEvent.InstanceOpened(instance));
            }
        });
        return instance;
    }

    /** Every copy of the game opens what one opens as it starts, so the instance's own copy then sets it up. */
    private GameMap announce(MapAddress address, @Nullable MirroredMap content, boolean atStart) {
        if (atStart) {
            maps.remote().announceForGood(address, content);
        } else {
            maps.remote().announce(address, content);
        }
        GameMap instance = handles.handleOf(address.name());
        if (!atStart && instance instanceof RemoteMap elsewhere) {
            elsewhere.markPrivatelyOpened();
            if (maps.remote().wasRunning(address.name())) {
                // Only the queue can tell whether this is that instance, or the next one of its name.
                elsewhere.open();
            }
        }
        return instance;
    }

    /**
     * Names that are given as the game starts are counted, so that all its copies in a cluster agree on them. Later ones are
     * random, so that a player who has logged out in one instance never comes back in someone else's.
     */
    private String newName(String stem) {
        String suffix =
                "#" + (started ? HexFormat.of().toHexDigits(random.nextLong(), 12) : Integer.toString(++namedAtStart));
        return stem.substring(0, Math.min(stem.length(), WorldLimits.MAX_NAME_CHARS - suffix.length())) + suffix;
    }

    private void checkRoom() {
        WorldLimits.checkRange(
                "the number of instances",
                maps.addresses().stream().filter(MapAddress::isInstance).count() + generator.unfinished() + 1,
                0,
                ServerLimits.MAX_INSTANCES);
    }

    private static boolean isOpen(GameMap instance) {
        if (!instance.isInstance()) {
            throw new TerraceException("map " + instance.name() + " is not an instance");
        }
        return instance.exists();
    }
}
