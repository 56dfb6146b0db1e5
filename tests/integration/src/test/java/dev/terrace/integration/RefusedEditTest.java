package dev.terrace.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.scenario.internal.stepped.StoreFaults;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An edit that is refused changes nothing: not by half, not later, and not for the edits around it. */
class RefusedEditTest {
    private final StoreFaults faults = new StoreFaults();
    private final UUID id = UUID.randomUUID();
    private SteppedWorld world;

    @BeforeEach
    void start(@TempDir Path folder) {
        world = new SteppedWorld(Fields.folder(folder, Fields.map("main", 1, 1)), Game.NONE, faults::wrap);
    }

    @AfterEach
    void stop() {
        world.close();
    }

    @Test
    void oneThatAFullDiskRefusedDoesNotLandOverALaterOneEvenAfterACrash() {
        faults.fillDisk();
        submit(UUID.randomUUID(), Fields.mark(1, 0));
        world.tick(5);
        assertThat(answerTo(id, paint(1))).endsWith("the disk is full");
        faults.mend();
        world.tickUntil(() -> world.server().load().savingFailure() == null);
        world.edit(paint(2));

        assertThat(answerTo(id, paint(1))).endsWith("the disk is full");
        world.crash();
        assertThat(answerTo(id, paint(1))).isEqualTo("the edit was refused when it was first sent");
        assertThat(Heard.cell(world.join(ClientOptions.of("a")), 0, 0, 0)).isEqualTo("grass2");
    }

    @Test
    void aFullQueueRefusesForGoodAndStillKnowsWhatWasApplied() {
        UUID applied = UUID.randomUUID();
        assertThat(answerTo(applied, paint(2))).isEqualTo("ok");
        for (int i = 0; i < ServerLimits.MAX_WAITING_EDITS; i++) {
            submit(UUID.randomUUID(), new Edit.RemoveObject(1));
        }
        List<String> refused = submit(id, paint(1));
        List<String> repeated = submit(applied, paint(2));
        world.settle();

        assertThat(refused).containsExactly("more than 1024 edits are waiting");
        assertThat(repeated).containsExactly("ok");
        assertThat(answerTo(id, paint(1))).isEqualTo(refused.get(0));
    }

    @Test
    void anUnexpectedExceptionRefusesThatEditAloneAndLeavesNoHalf() {
        SteppedPlayer watcher = world.join(ClientOptions.of("a"));
        world.edit(paint(2));
        List<String> broken = submit(
                id,
                new Edit.SetCells(List.of(
                        new Edit.Cell(CellPos.ORIGIN, 0, Fields.grass(1)),
                        new Edit.Cell(new CellPos(-1, 0, 0), 0, null))));

        assertThat(answerTo(UUID.randomUUID(), Fields.mark(1, 0))).isEqualTo("ok");
        assertThat(broken).containsExactly("the server met an error");
        assertThat(Heard.cell(watcher, 0, 0, 0)).isEqualTo("grass2");
    }

    @Test
    void aGamesObjectWithANullInItNeverReachesTheMap() {
        GameMap map = world.server().world().startMap();
        MapObject object = MapObject.inCell(1, CellPos.ORIGIN, 0, null, new Role.Scenery());
        for (MapObject broken :
                List.of(object.withName(null), object.withProperties(Collections.singletonMap("a", null)))) {
            assertThatThrownBy(() -> map.edit(new Edit.PutObject(broken))).isInstanceOf(RuntimeException.class);
            assertThat(map.objects()).isEmpty();
        }
    }

    private static Edit paint(int kind) {
        return Edit.setCell(CellPos.ORIGIN, 0, Fields.grass(kind));
    }

    private String answerTo(UUID editId, Edit edit) {
        List<String> answers = submit(editId, edit);
        world.tickUntil(() -> !answers.isEmpty());
        return answers.get(0);
    }

    private List<String> submit(UUID editId, Edit edit) {
        List<String> answers = new ArrayList<>();
        world.server()
                .maps()
                .start()
                .edits()
                .submit("builder", editId, edit, refusal -> answers.add(refusal == null ? "ok" : refusal));
        return answers;
    }
}
