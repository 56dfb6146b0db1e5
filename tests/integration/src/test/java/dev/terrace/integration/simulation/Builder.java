package dev.terrace.integration.simulation;

import static dev.terrace.integration.simulation.Violation.Promise.DURABILITY;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** Edits one map, and keeps its own account of what must be on disk. No two of its unanswered edits overlap. */
final class Builder extends Visitor {
    private static final int FIRST_OBJECT_ID = 100;
    private static final int OBJECTS = 6;

    /** By cell or object id: a stack, or an optional object. */
    private record Sent(Edit edit, Map<Object, Object> changes) {}

    private final String map;
    private final Map<UUID, Sent> unanswered = new LinkedHashMap<>();
    private final Map<Object, Object> promised = new LinkedHashMap<>();

    /** The edits since the present server started, in order, for as long as they may be or were refused. */
    private final Map<UUID, Edit> perhapsRefused = new LinkedHashMap<>();

    /** Edits that were refused before a later one was stored. They are sent again, as if the refusal had been lost. */
    private final Map<UUID, Edit> overtaken = new LinkedHashMap<>();

    private int acknowledged;

    Builder(String map, RandomGenerator random) {
        super(nameOn(map), random);
        this.map = map;
    }

    static String nameOn(String map) {
        return "builder-" + map;
    }

    int acknowledged() {
        return acknowledged;
    }

    boolean isAnswered() {
        return unanswered.isEmpty();
    }

    @Override
    ClientOptions seat() {
        return ClientOptions.of(name).asBuilder();
    }

    @Override
    void connect(SteppedWorld world) {
        super.connect(world);
        client().camera().lookAt(0, 0, 0, ChunkPos.SIDE_CELLS);
    }

    @Override
    void act(SteppedWorld world) {
        int dice = random.nextInt(20);
        if (dice < 4) {
            send(dice == 0 ? objectEdit() : cellEdit());
        } else if (dice < 8 && !overtaken.isEmpty()) {
            UUID id = pick(List.copyOf(overtaken.keySet()));
            client().edit(id, overtaken.get(id));
        }
    }

    /** A refusal that no stored edit has followed may be lost with its server, and rightly so. */
    void noteNewServer() {
        perhapsRefused.clear();
    }

    /** A new client knows nothing of the last one's edits, so they are given to it again. */
    void sendUnansweredAgain() {
        if (isIn() && client().pendingEdits().size() == 0) {
            unanswered.forEach((id, sent) -> client().edit(id, sent.edit()));
        }
    }

    @Override
    void check(WorldStore disk) {
        session.received().clear();
        for (UUID id : overtaken.keySet()) {
            DURABILITY.require(!"ok".equals(session.outcomeOf(id)), "a refused edit has landed after a later one");
        }
        unanswered.entrySet().removeIf(entry -> {
            String outcome = session.outcomeOf(entry.getKey());
            if ("ok".equals(outcome)) {
                acknowledged++;
                noteStored(entry.getKey());
                promised.putAll(entry.getValue().changes());
                requireStored(entry.getValue().changes(), readerOf(disk.map(map)));
            }
            return outcome != null;
        });
    }

    /** What was acknowledged is there, what was refused is not, and each other edit is there whole or not at all. */
    void audit(WorldStore disk) {
        Function<Object, Object> stored = readerOf(disk.map(map));
        Map<Object, Object> expected = new LinkedHashMap<>(promised);
        for (Sent sent : unanswered.values()) {
            if (sent.changes().entrySet().stream()
                    .allMatch(change -> change.getValue().equals(stored.apply(change.getKey())))) {
                expected.putAll(sent.changes());
            }
        }
        requireStored(expected, stored);
    }

    private void noteStored(UUID id) {
        if (perhapsRefused.containsKey(id)) {
            List<UUID> earlier = perhapsRefused.keySet().stream()
                    .takeWhile(other -> !other.equals(id))
                    .filter(other -> !unanswered.containsKey(other))
                    .toList();
            earlier.forEach(refused -> overtaken.put(refused, perhapsRefused.remove(refused)));
            perhapsRefused.remove(id);
        }
    }

    private void requireStored(Map<Object, Object> expected, Function<Object, Object> stored) {
        expected.forEach((place, value) -> DURABILITY.requireEqual(stored.apply(place), value, map + " " + place));
    }

    private void send(Sent sent) {
        if (unanswered.values().stream()
                .allMatch(other -> Collections.disjoint(
                        other.changes().keySet(), sent.changes().keySet()))) {
            sent.changes().keySet().forEach(place -> promised.putIfAbsent(place, firstContentOf(place)));
            UUID id = new UUID(random.nextLong(), random.nextLong());
            unanswered.put(id, sent);
            perhapsRefused.put(id, sent.edit());
            client().edit(id, sent.edit());
        }
    }

    private Object firstContentOf(Object place) {
        if (place instanceof CellPos cell) {
            return TileStack.of(Town.isSecret(map, cell) ? Town.SECRET_TILES.get(0) : "grass");
        }
        return Optional.empty();
    }

    private Sent cellEdit() {
        Map<Object, Object> changes = new LinkedHashMap<>();
        List<Edit.Cell> cells = new ArrayList<>();
        for (int left = random.nextInt(1, 6); left > 0; left--) {
            CellPos cell = anyCell();
            cells.add(new Edit.Cell(cell, 0, TileStack.of(tileFor(cell))));
        }
        cells.forEach(cell -> changes.put(cell.pos(), cell.stack()));
        return new Sent(new Edit.SetCells(cells), changes);
    }

    private Sent objectEdit() {
        int id = FIRST_OBJECT_ID + random.nextInt(OBJECTS);
        if (random.nextInt(3) == 0) {
            return new Sent(new Edit.RemoveObject(id), Map.of(id, Optional.empty()));
        }
        CellPos cell = anyCell();
        MapObject object = MapObject.inCell(id, cell, 0, Tile.of(tileFor(cell)), new Role.Scenery())
                .withName(Town.isSecret(map, cell) ? "secret-chest" : "crate")
                .withProperties(Map.of("code", new Property.Text("a secret code")));
        return new Sent(new Edit.PutObject(object), Map.of(id, Optional.of(object)));
    }

    private CellPos anyCell() {
        if (map.equals(Town.TOWN) && random.nextInt(3) == 0) {
            CellBox room = Town.ROOM;
            return new CellPos(
                    random.nextInt(room.minX(), room.maxX() + 1),
                    random.nextInt(room.minY(), room.maxY() + 1),
                    random.nextBoolean() ? 0 : Town.CELLAR_Z);
        }
        return Town.placeOn(map, random);
    }

    // A wall in the room would put the ghost out of it.
    private String tileFor(CellPos cell) {
        return pick(Town.isSecret(map, cell) ? Town.SECRET_TILES : Town.OPEN_TILES);
    }

    private static Function<Object, Object> readerOf(MapSource map) {
        Map<ChunkPos, Chunk> chunks = new HashMap<>();

        return place -> place instanceof CellPos cell
                ? chunks.computeIfAbsent(cell.chunk(), map::chunk).get(0, ChunkPos.cellIndex(cell.x(), cell.y()))
                : map.objects().stream()
                        .filter(object -> place.equals(object.id()))
                        .findFirst();
    }
}
