package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.world.map.LevelLook;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LookScriptTest {
    @TempDir
    Path folder;

    @Test
    void aLookIsSavedAndSentAndABadOneIsRefused() {
        try (Lab lab = new Lab(folder).start()) {
            lab.save("look.lua", "terrace.map():set_look{ actor_scale = 1.25, isometric_view = false }");
            assertThat(lab.save("look.lua", "terrace.map():set_look{ actor_scale = 20 }"))
                    .singleElement()
                    .asString()
                    .contains("look.lua:1", "must be from 0.25 to 8");

            lab.close();
            lab.write("look.lua", "").start();
            assertThat(lab.ann.client().map().definitions().level(0).look())
                    .isEqualTo(new LevelLook(LevelLook.IsometricView.OFF, 1.25));
        }
    }
}
