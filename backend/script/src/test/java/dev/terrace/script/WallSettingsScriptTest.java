package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.world.map.WallSettings;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WallSettingsScriptTest {
    @TempDir
    Path folder;

    @Test
    void aScriptChangesOnlyTheSettingsThatItNamesAndAConnectedPlayerGetsTheNewCells() {
        try (Lab lab = new Lab(folder)
                .write("wall.lua", "terrace.map():add_wall{ points = {{4.5, 5}, {11.5, 5}}, width = 0.5 }")
                .start()) {
            assertThat(lab.ann.client().map().walls().cells(0)).hasSize(2);

            lab.save(
                    "set.lua",
                    "terrace.map():set_wall_settings{ cell_size = 2, cells_per_tick = 3, shared_scope = true }");
            lab.world.settle();
            assertThat(settingsOf(lab)).isEqualTo(new WallSettings(64, 3, true));
            assertThat(lab.ann.client().map().walls().cells(0)).hasSize(4);

            lab.save("set.lua", "terrace.map():set_wall_settings{ z = 0, cell_size = 'auto' }");
            lab.world.settle();
            assertThat(settingsOf(lab)).isEqualTo(new WallSettings(0, 3, true));
            assertThat(lab.ann.client().map().walls().cells(0)).hasSize(2);
        }
    }

    @Test
    void aBadSettingIsRefusedWithItsLineAndChangesNothing() {
        Map<String, String> causes = Map.of(
                "cell_size = 0.5", "cell_size is 0.5, but must be from 1 to 32768 cells, or 'auto'",
                "cells_per_tick = -1", "cells_per_tick is -1, but must be from 1 to 1024, or 'auto'",
                "cell_size = 4, shared_scope = 'yes'", "shared_scope is 'yes', but must be true or false",
                "size = 4", "size is not one of its fields",
                "z = 7", "has no level 7");
        try (Lab lab = new Lab(folder).start()) {
            causes.forEach((fields, cause) -> assertThat(
                            lab.save("set.lua", "\nterrace.map():set_wall_settings{ " + fields + " }"))
                    .singleElement()
                    .asString()
                    .contains("set.lua:2", cause));

            assertThat(settingsOf(lab)).isEqualTo(WallSettings.DEFAULT);
        }
    }

    private static WallSettings settingsOf(Lab lab) {
        return lab.map().definition().level(0).walls();
    }
}
