package dev.terrace.server.internal.cluster;

import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Spawner;
import dev.terrace.server.internal.media.Cue;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.Shot;
import dev.terrace.world.map.AmbientLight;
import dev.terrace.world.space.CellPos;
import java.util.UUID;

/** What a game asks of a map that another server runs. */
public sealed interface MapRequest {
    record Change(Edit edit) implements MapRequest {}

    record Spawn(UUID id, NpcKind kind, CellPos at, boolean saved) implements MapRequest {}

    record AddSpawner(Spawner spawner) implements MapRequest {}

    record SetLight(int z, AmbientLight light, int fadeTicks) implements MapRequest {
        public SetLight {
            WorldLimits.checkRange("a fade's length in ticks", fadeTicks, 0, WorldLimits.MAX_FADE_TICKS);
        }
    }

    record ShowEffect(Cue.Effect effect) implements MapRequest {}

    record PlaySound(Cue.Sound sound) implements MapRequest {}

    record Launch(Shot shot) implements MapRequest {}

    record DropInstance() implements MapRequest {}

    record DropWhenEmpty(int ticks) implements MapRequest {}

    /** Has the server look in the store for queued entries. To start it is enough for its saved timers. */
    record Wake() implements MapRequest {}
}
