package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResumeTest {
    @TempDir
    Path folder;

    @Test
    void aDroppedConnectionResumesThoughTheServerTakesTheOldOneForOpen() {
        try (SteppedWorld world = Fields.world(folder, 2)) {
            SteppedPlayer a = world.join(ClientOptions.of("a").withLink(1, Integer.MAX_VALUE));
            a.client().resumeWhenDropped();
            a.client().camera().follow(64);
            a.client().commands().step(Direction.E, StopRule.NONE);
            world.settle();
            long chunkBytes = a.client().traffic().chunkBytes();
            a.client().commands().step(Direction.E, StopRule.NONE);
            a.cutLink();
            world.tick();
            assertThat(a.client().isResuming()).isTrue();
            world.tickUntil(() -> !a.client().isResuming());
            a.client().movement().hold(Direction.S);
            a.client().movement().hold(null);
            world.settle();

            assertThat(a.self().position()).isEqualTo(new CellPos(17, 17, 0));
            assertThat(a.client().map().chunks().slots()).hasSize(25);
            assertThat(a.client().traffic().chunkBytes()).isEqualTo(chunkBytes);
            assertThat(world.join(ClientOptions.of("a")).client().isNameTaken()).isTrue();
        }
    }

    @Test
    void editsThatWereNotAcknowledgedApplyOnceAfterARestart() {
        try (SteppedWorld world = Fields.world(folder, 1)) {
            SteppedPlayer builder = world.join(ClientOptions.of("b").asBuilder().withLink(2, Integer.MAX_VALUE));
            builder.client().resumeWhenDropped();
            for (int i = 0; i < 400; i++) {
                builder.client().edit(new UUID(0, i), Fields.mark(i % 20, i / 20));
            }
            world.tick(3);
            world.server().world().startMap().edit(Edit.setCell(CellPos.ORIGIN, 0, Fields.grass(7)));
            builder.cutLink();
            world.restart();
            world.tickUntil(() -> builder.client().pendingEdits().size() == 0);
            world.settle();

            assertThat(Heard.cell(builder, 0, 0, 0)).isEqualTo("grass7");
            assertThat(IntStream.range(1, 400))
                    .allMatch(i -> Heard.cell(builder, i % 20, i / 20, 0).equals("grass0 grass1"));
        }
    }

    @Test
    void aPlayerWhoWasKickedStaysOut() {
        try (SteppedWorld world = Fields.world(folder, 1)) {
            SteppedPlayer a = world.join(ClientOptions.of("a"));
            a.client().resumeWhenDropped();
            world.server().world().player("a").kick("be nice");
            world.tick(40);

            assertThat(a.client().endReason()).isEqualTo("be nice");
            assertThat(world.server().world().players()).isEmpty();
        }
    }
}
