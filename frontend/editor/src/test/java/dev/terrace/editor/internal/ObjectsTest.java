package dev.terrace.editor.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.editor.internal.manage.NewMaps;
import dev.terrace.editor.internal.tool.Placeable;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ObjectsTest {
    @TempDir
    Path folder;

    @Test
    void aPortalGetsItsTargetByAClickOnAnotherMap() {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            ann.editor.createMap(() -> NewMaps.blank("cave", new Extent.Unbounded()));
            world.settle();
            ann.state.setPlacing(Placeable.PORTAL);
            ann.use(ToolKind.PLACE).click(3, 3);
            Role before = ann.state.object().role();

            ann.editor.portals().start();
            ann.editor.requests().goTo("main", null, () -> {});
            world.settle();
            ann.click(7, 8);
            world.settle();

            assertThat(ann.state.map().name()).isEqualTo("cave");
            assertThat(world.stored("main", MapSource::objects)).isEmpty();
            assertThat(world.stored("cave", MapSource::objects))
                    .containsExactly(ann.state.object())
                    .extracting(MapObject::role)
                    .containsExactly(new Role.Portal("main", new CellPos(7, 8, 0)));
            ann.editor.undo();
            assertThat(ann.state.object().role()).isEqualTo(before);
        }
    }
}
