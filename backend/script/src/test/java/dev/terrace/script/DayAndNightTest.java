package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.terrain.KnownLights;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.AmbientLight;
import dev.terrace.world.map.Policy;
import dev.terrace.world.space.CellPos;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DayAndNightTest {
    /** Far enough ahead of a stepped client's clock that any fade of these tests has ended. */
    private static final long LATER_NANOS = Long.MAX_VALUE / 2;

    @TempDir
    Path folder;

    @Test
    void actorsVanishOnlyOnceAFadeHasReachedDarknessAndReturnAsSoonAsItLifts() {
        try (Lab lab = new Lab(folder).start()) {
            lab.world.join(ClientOptions.of("bob"));
            lab.map().setLight(0, AmbientLight.of(0), 20);
            lab.world.tick(18);
            assertThat(lab.ann.client().actors().all()).hasSize(2);
            lab.world.tick(4);
            assertThat(lab.ann.client().actors().all()).hasSize(1);

            lab.map().edit(new Edit.SetBodyCollision(false));
            lab.world.tick(2);
            assertThat(lab.ann.client().actors().all())
                    .as("after an edit of the map")
                    .hasSize(1);

            lab.map().setLight(0, AmbientLight.of(Policy.DAYLIGHT), 2000);
            lab.world.tick(3);
            assertThat(lab.ann.client().actors().all()).hasSize(2);
        }
    }

    @Test
    void aLatePlayerJoinsTheFadeWhereItIsAndNothingIsSaved() {
        try (Lab lab = new Lab(folder)) {
            lab.write("dusk.lua", "terrace.map():set_light(0, 0.2, '#8090ff', 10)")
                    .start();
            lab.world.tick(100);
            KnownLights lights =
                    lab.world.join(ClientOptions.of("bob")).client().map().lights();

            assertThat(lights.levelAt(0, 0)).isBetween(52, 153);
            assertThat(lights.levelAt(0, LATER_NANOS)).isEqualTo(51);
            assertThat(lights.tintRgbAt(0, LATER_NANOS)).isEqualTo(0x8090ff);

            lab.close();
            lab.write("dusk.lua", "").start();
            assertThat(lab.ann.client().map().lights().levelAt(0, LATER_NANOS)).isEqualTo(Policy.DAYLIGHT);
        }
    }

    @Test
    void anInstanceStartsInItsTemplatesLightAndThenHasItsOwn() {
        try (Lab lab = new Lab(folder).start()) {
            lab.map().setLight(0, AmbientLight.of(90), 0);
            GameWorld world = lab.world.server().world();
            GameMap copy = world.openInstance(lab.map(), "copy");
            lab.map().setLight(0, AmbientLight.of(10), 0);
            world.player("ann").teleport(copy, new CellPos(1, 1, 0));
            lab.world.settle();

            assertThat(lab.ann.client().map().lights().levelAt(0, LATER_NANOS)).isEqualTo(90);
        }
    }

    @Test
    void aBadArgumentIsRefusedWithItsCause() {
        Map<String, String> causes = Map.of(
                "7, 1", "has no level 7",
                "0, 1.5", "argument 2 is 1.5, but must be from 0 for darkness to 1 for daylight",
                "0, 1, 'dusky'", "argument 3 is 'dusky', but must be a colour",
                "0, 1, nil, -1", "argument 4 is -1, but must be from 0 to 86400 seconds");
        try (Lab lab = new Lab(folder).start()) {
            causes.forEach(
                    (arguments, cause) -> assertThat(lab.save("set.lua", "terrace.map():set_light(" + arguments + ")"))
                            .singleElement()
                            .asString()
                            .contains("set.lua:1", cause));
        }
    }
}
