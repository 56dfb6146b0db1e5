package dev.terrace.server.internal.disclosure;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.internal.delivery.BulkChannel;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Sends one client the walls in its scope, on each level that it may know. The level that it is on sets one rate for all. */
final class WallFeed {
    private static final int OPEN_CELLS_PER_TICK = 5;
    private static final int FOG_CELLS_PER_TICK = 1;

    private final RunningMap map;
    private final SimActor self;
    private final BulkChannel channel;
    private final DefinitionFeed definitions;
    private final IntFunction<WallPatch.TilePredicate> shownTilesOn;
    private final Map<Integer, LevelWallFeed> feeds = new TreeMap<>();
    private final FarWallBudget farBudget = new FarWallBudget();

    /** For each level, what {@link DefinitionFeed#wallResets} was when its feed was made. */
    private final Int2IntOpenHashMap knownResets = new Int2IntOpenHashMap();

    /** {@code shownTilesOn} tells, for a level below the player, which of its tiles lie around openings. */
    WallFeed(
            RunningMap map,
            SimActor self,
            BulkChannel channel,
            DefinitionFeed definitions,
            IntFunction<WallPatch.TilePredicate> shownTilesOn) {
        this.shownTilesOn = shownTilesOn;
        this.map = map;
        this.self = self;
        this.channel = channel;
        this.definitions = definitions;
    }

    /** Call it once in every tick, since it follows that tick's changes to the walls. */
    void send(ChunkScope scope, @Nullable CellPos camera) {
        for (int z = scope.lowestLevel(); z <= scope.highestLevel(); z++) {
            keepFeedFor(z);
        }
        if (feeds.isEmpty()) {
            return;
        }
        feeds.keySet().removeIf(z -> !definitions.hasLevel(z));
        for (SimEvent.WallsChanged change : map.running().wallMessages().changes()) {
            LevelWallFeed feed = feeds.get(change.z());
            if (feed != null) {
                feed.wallsChanged(change.cellKeys());
            }
        }
        Point focus = camera == null ? self.motion().centre() : Point.centreOf(camera.x(), camera.y());
        feeds.forEach((z, feed) -> {
            Level level = map.definition().level(z);
            // The simulation follows a new cell size a tick after the definition.
            boolean reached = level != null
                    && z >= scope.lowestLevel()
                    && z <= scope.highestLevel()
                    && WallGrid.of(level).equals(feed.index().grid());
            if (reached) {
                update(feed, requireNonNull(level), scope, focus);
            } else {
                feed.update(null, LevelWallFeed.Filter.WHOLE_CELLS, focus);
            }
        });
        if (!isIdle()) {
            sendQueued(camera == null ? self.z() : camera.z(), scope);
        }
    }

    /** Other cells of this chunk now lie around openings. */
    void shownCellsChanged(long chunkKey) {
        ChunkPos pos = ChunkPos.fromKey(chunkKey);
        LevelWallFeed feed = feeds.get(pos.z());
        if (feed != null) {
            feed.shownTilesChanged(WallScope.Square.of(new ChunkScope(pos.x(), pos.y(), 0, pos.z(), pos.z(), false)));
        }
    }

    /** Whether any level in scope has had walls. Which of them are sent may depend on where teammates are. */
    boolean needsEveryTick() {
        return !feeds.isEmpty();
    }

    boolean isIdle() {
        return feeds.isEmpty() || feeds.values().stream().allMatch(LevelWallFeed::isIdle);
    }

    /** Sends one tick's cells. The player's own level goes first, as it needs those walls to predict its moves. */
    private void sendQueued(int ownZ, ChunkScope scope) {
        int left = cellsPerTick(map.definition().level(ownZ), scope);
        farBudget.startTick(left);
        List<Integer> nearestFirst = feeds.keySet().stream()
                .sorted(Comparator.comparingInt(z -> Math.abs(z - ownZ)))
                .toList();
        for (int z : nearestFirst) {
            LevelWallFeed feed = requireNonNull(feeds.get(z));
            for (WallCell cell; left > 0 && channel.hasRoom() && (cell = feed.next(farBudget)) != null; left--) {
                definitions.sendLevel(z);
                channel.add(map.running().wallMessages().message(cell, z));
            }
        }
    }

    /** The level is null if it has just been removed, or if a builder's camera is where there is none. */
    private static int cellsPerTick(@Nullable Level level, ChunkScope scope) {
        if (level != null && level.walls().cellsPerTick() != 0) {
            return level.walls().cellsPerTick();
        }
        return level == null || isOpen(level, scope) ? OPEN_CELLS_PER_TICK : FOG_CELLS_PER_TICK;
    }

    private void keepFeedFor(int z) {
        WallIndex index = map.simulation().walls(z);
        LevelWallFeed feed = feeds.get(z);
        if (feed == null && index.isEmpty()) {
            return;
        }
        // Comparing cell sizes would not do, since the client may have been told a size that the simulation never had.
        boolean clientKeptCells = knownResets.get(z) == definitions.wallResets(z);
        if (feed == null || !feed.index().equals(index) || !clientKeptCells) {
            knownResets.put(z, definitions.wallResets(z));
            feeds.put(
                    z,
                    new LevelWallFeed(
                            index, new SeenWalls(map, index, z), shownTilesOn.apply(z), clientKeptCells ? feed : null));
        }
    }

    private void update(LevelWallFeed feed, Level level, ChunkScope scope, Point focus) {
        boolean below = level.z() < self.z() && !scope.seesAll();
        LevelWallFeed.Filter filter = below ? LevelWallFeed.Filter.AROUND_OPENINGS : LevelWallFeed.Filter.WHOLE_CELLS;
        feed.setView(WallScope.Square.of(scope));
        if (isOpen(level, scope)) {
            boolean whole = !below && level.extent() instanceof Extent.Bounded;
            feed.update(whole ? new WallScope.Everything() : WallScope.Square.of(scope), filter, focus);
            return;
        }
        List<SimActor> observers = observersOf(level);
        if (level.policy().fog() == Fog.SIGHT) {
            filter = LevelWallFeed.Filter.SEEN_PARTS;
            feed.look(observers);
        }
        feed.update(
                new WallScope.Circles(
                        observers.stream().map(actor -> actor.motion().centre()).toList()),
                filter,
                focus);
    }

    /**
     * The player, and the teammates who share their scope with it. The walls around a teammate show where that one is, so
     * one who is concealed from the player, or is on a level that the player may not know, shares nothing.
     */
    private List<SimActor> observersOf(Level level) {
        String team = map.running().actorMessages().profileOf(self).team();
        if (!level.walls().sharedScope() || team.isEmpty()) {
            return List.of(self);
        }
        MapSimulation simulation = map.simulation();
        return simulation.actors().stream()
                .filter(actor -> actor.isPlayer()
                        && actor.isPlaced()
                        && map.running().actorMessages().profileOf(actor).team().equals(team))
                .filter(actor -> simulation.mayKnowLevel(actor, level.z())
                        && simulation.mayKnowLevel(self, actor.z())
                        && !simulation.isConcealed(self, actor))
                .toList();
    }

    private static boolean isOpen(Level level, ChunkScope scope) {
        return scope.seesAll() || level.policy().fog() == Fog.OPEN;
    }
}
