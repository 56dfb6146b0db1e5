package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TriggerScriptTest {
    @Test
    void aScriptIsNotHandedATriggerWhoseMapIsGone(@TempDir Path folder) {
        try (Lab lab = new Lab(folder)) {
            lab.write("zone.lua", """
                    terrace.on("trigger", function(actor, object, entered)
                      actor:tell(object:name() .. " " .. tostring(entered))
                    end)
                    """).start();
            lab.world.setThrowsFailures(true);
            GameWorld world = lab.world.server().world();
            GameMap copy = world.openInstance(lab.map(), "copy");
            CellPos zone = new CellPos(5, 5, 0);
            copy.edit(new Edit.PutObject(
                    MapObject.inCell(2, zone, 0, null, new Role.Trigger()).withName("zone")));
            lab.ann.notices().clear();
            world.player("ann").teleport(copy, zone);
            lab.world.settle();

            world.dropInstance(copy);
            lab.world.settle();

            assertThat(lab.ann.notices()).containsExactly("zone true");
        }
    }
}
