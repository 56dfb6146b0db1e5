package dev.terrace.server.internal.neighbours;

import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Spawner;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.space.CellPos;

/** What a game asks of a map that another server runs. */
public sealed interface Errand {
    record Change(Edit edit) implements Errand {}

    record Spawn(NpcKind kind, CellPos at) implements Errand {}

    record AddSpawner(Spawner spawner) implements Errand {}

    record DropInstance() implements Errand {}
}
