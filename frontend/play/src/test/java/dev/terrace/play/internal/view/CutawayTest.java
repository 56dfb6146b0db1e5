package dev.terrace.play.internal.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.art.internal.MapDraft;
import dev.terrace.play.internal.CountingGl;
import dev.terrace.play.internal.Viewer;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.paint.ImagePainter;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.quad.SortKey;
import dev.terrace.render.internal.scene.ActorMesher;
import dev.terrace.render.internal.scene.DrawList;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.testkit.internal.map.SampleWorlds;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileStack;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is drawn of buildings and of those in them, on the lawn with the inn. */
class CutawayTest {
    private static final CellPos INN_ROOF = new CellPos(-5, -9, 2);
    private static final CellPos SHED_ROOF = new CellPos(-11, -9, 1);

    private Viewer viewer;

    @BeforeEach
    void visit(@TempDir Path folder) {
        viewer = new Viewer(
                SampleWorlds.village(folder), ClientOptions.of(Viewer.NAME), ViewMode.ISO, CountingGl.create());
    }

    @AfterEach
    void leave() {
        viewer.close();
    }

    @Test
    void onlyTheBuildingOverThePlayerIsCutAwayAndItsWallsAreCapped() {
        viewer.world.edit(Edit.setCell(SHED_ROOF, MapDraft.FLOORS.id(), TileStack.of("stone-floor")));
        viewer.settle();
        assertThat(cellsDrawn(pass -> true)).contains(INN_ROOF, SHED_ROOF);
        assertThat(cellsDrawn(pass -> pass == SortKey.capPass(0))).isEmpty();

        viewer.teleport(Viewer.NAME, -5, -9, 0);
        assertThat(cellsDrawn(pass -> true)).filteredOn(cell -> cell.z() > 0).containsExactly(SHED_ROOF);
        CellPos door = new CellPos(-5, -7, 0);
        assertThat(cellsDrawn(pass -> pass == SortKey.capPass(0))).contains(door, door.plus(1, 0, 0));

        viewer.teleport(Viewer.NAME, -5, -9, -1);
        assertThat(cellsDrawn(pass -> true)).allMatch(cell -> cell.z() == -1);
    }

    @Test
    void anActorThatIsSeenThroughAWindowIsNotVisibleUnderTheRoof() {
        viewer.addPlayer("Inside", -6, -9);
        viewer.addPlayer("Outside", -4, -4);
        viewer.teleport(Viewer.NAME, -6, -6, 0);
        assertThat(viewer.client.actors().all()).hasSize(3);
        assertThat(visibleNames()).containsExactlyInAnyOrder(Viewer.NAME, "Outside");

        viewer.teleport(Viewer.NAME, -5, -8, 0);
        assertThat(visibleNames()).contains("Inside");
    }

    @Test
    void noActorOrDoorIsDrawnBeforeTheGround() {
        SteppedPlayer late = viewer.world.connect(ClientOptions.of("Late"));
        LiveScene live = new LiveScene(
                late.client(), Runnable::run, Viewer.DECODER, Viewer.SPRITES, MeshStyle.inPlay(ViewMode.TOP));
        Scene scene = live.scene();
        for (int tick = 0;
                tick < 40 && scene.actors().size() == 0 && scene.drawList().size() == 0;
                tick++) {
            viewer.world.tick();
            live.update(Viewer.WIDTH_PX, Viewer.HEIGHT_PX, 0);
        }

        assertThat(scene.actors().size()).isPositive();
        BufferedImage first = new ImagePainter(live.images()).paint(scene, LiveScene.BACKGROUND_ARGB);
        assertThat(first.getRGB(Viewer.WIDTH_PX / 2 - 60, Viewer.HEIGHT_PX / 2 + 20))
                .isNotEqualTo(LiveScene.BACKGROUND_ARGB);
    }

    private List<String> visibleNames() {
        ActorMesher actors = viewer.live.scene().actors();
        return IntStream.range(0, actors.size())
                .mapToObj(actors::get)
                .filter(actors::isVisible)
                .map(actor -> viewer.client.actors().get(actor.id).name())
                .toList();
    }

    private Set<CellPos> cellsDrawn(IntPredicate inPass) {
        DrawList list = viewer.live.scene().drawList();
        Set<CellPos> cells = new HashSet<>();
        for (int span = 0; span < list.size(); span++) {
            Mesh mesh = list.mesh(span);
            for (int quad = list.firstQuad(span); quad < list.endQuad(span); quad++) {
                if (inPass.test(SortKey.passOf(mesh.key(quad)))) {
                    cells.add(new CellPos(mesh.cellX(quad), mesh.cellY(quad), ChunkPos.zOf(mesh.chunk())));
                }
            }
        }
        return cells;
    }
}
