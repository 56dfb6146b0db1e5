package dev.terrace.play.internal.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.net.ClientLimits;
import dev.terrace.client.internal.net.MemoryBudget;
import dev.terrace.play.internal.Viewer;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MeshBudgetTest {
    private static final int ID = 9;

    private SteppedWorld world;
    private GameClient client;
    private LiveScene live;

    @BeforeEach
    void join(@TempDir Path path) {
        WorldFolder folder = new WorldFolder(path.resolve("world"));
        folder.putMap(Scenario.parse("yard", "level 0\n .....\n .....\n ....|").map()::copyTo);
        world = new SteppedWorld(folder, Game.NONE);
        client = world.join(ClientOptions.of("ann")).client();
        live = new LiveScene(client, Runnable::run, Viewer.DECODER, Viewer.SPRITES, MeshStyle.inPlay(ViewMode.ISO));
        drawFrames();
        world.settle();
    }

    @AfterEach
    void stop() {
        world.close();
    }

    static List<MapObject> things() {
        MapObject scenery = MapObject.inCell(ID, new CellPos(3, 1, 0), 0, Tile.of("bars"), new Role.Scenery());
        Shape line = new Shape.Outline(List.of(Point.centreOf(2, 2), Point.centreOf(3, 2)), false);
        Placement along = new Placement(0, 0, Point.ZERO, line, 0);
        return List.of(scenery, new MapObject(ID, "", "", along, null, true, new Role.Wall(4, false), Map.of()));
    }

    @ParameterizedTest
    @MethodSource("things")
    void aMeshIsChargedForAsLongAsItIsKept(MapObject thing) {
        MemoryBudget.Account meshes = client.budget().account(BudgetedMesher.USE);

        world.edit(new Edit.PutObject(thing));
        drawFrames();
        long chargedBytes = meshes.spentBytes();
        live.setStyle(live.style());
        drawFrames();
        assertThat(meshes.spentBytes()).isPositive().isEqualTo(chargedBytes);

        world.edit(new Edit.RemoveObject(ID));
        drawFrames();
        assertThat(meshes.spentBytes()).isZero();
    }

    @ParameterizedTest
    @MethodSource("things")
    void aMeshThatPassesTheBudgetEndsTheSessionAndNotTheWindow(MapObject thing) {
        world.edit(new Edit.PutObject(thing));
        MemoryBudget budget = client.budget();
        budget.account("ballast").spend(ClientLimits.MEMORY_BUDGET_BYTES - budget.spentBytes());

        drawFrames();

        assertThat(client.endReason()).startsWith("the server sent more than fits in");
    }

    /** A wall's mesh is asked for in one frame, and taken in the next. */
    private void drawFrames() {
        live.update(Viewer.WIDTH_PX, Viewer.HEIGHT_PX, 0);
        live.update(Viewer.WIDTH_PX, Viewer.HEIGHT_PX, 0);
    }
}
