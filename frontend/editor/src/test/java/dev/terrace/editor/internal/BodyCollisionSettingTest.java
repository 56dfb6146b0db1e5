package dev.terrace.editor.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.editor.internal.session.Editor;
import dev.terrace.world.edit.MapSettings;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A builder's choice of body collision reaches the server and the other builders. */
class BodyCollisionSettingTest {
    @Test
    void aBuilderTurnsBodyCollisionOff(@TempDir Path folder) {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            Editor ann = world.join("ann").editor;
            Editor bob = world.join("bob").editor;
            assertThat(bob.state().map().news().outline().actorsOverlap()).isFalse();

            ann.structure().changeSettings(now -> new MapSettings(now.spawn(), now.ceiling(), false));
            world.settle();

            assertThat(world.stepped.server().world().startMap().definition().actorsOverlap())
                    .isTrue();
            assertThat(bob.state().map().news().outline().actorsOverlap()).isTrue();
        }
    }
}
