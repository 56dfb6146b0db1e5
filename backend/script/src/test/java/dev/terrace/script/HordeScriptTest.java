package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.script.internal.lua.ScriptLimits;
import dev.terrace.world.space.CellPos;
import org.junit.jupiter.api.Test;

class HordeScriptTest extends LabTestBase {
    @Test
    void oneTickHasRoomForAnOrderToAsManyNpcsAsAScriptMayHave() {
        lab.write("horde.lua", """
                    local rat = terrace.map():spawn{ name = "rat", x = 5, y = 1 }
                    terrace.after(0.1, function()
                      for _ = 1, %d do
                        local x, y = rat:centre()
                        rat:walk_to(x + 2.1, y + math.random() / 10)
                      end
                    end)
                    """.formatted(ScriptLimits.MAX_NPCS)).start();
        lab.world.tick(20);

        assertThat(lab.map().npc("rat").position()).isEqualTo(new CellPos(7, 1, 0));
    }
}
