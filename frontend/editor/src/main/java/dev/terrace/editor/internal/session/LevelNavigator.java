package dev.terrace.editor.internal.session;

import dev.terrace.editor.internal.edit.WorkingMap;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import java.util.Comparator;
import java.util.List;

/** Takes the builder from level to level and from layer to layer. */
public final class LevelNavigator {
    private final EditorState state;
    private final ToolController tools;

    LevelNavigator(EditorState state, ToolController tools) {
        this.state = state;
        this.tools = tools;
    }

    public void goToLevel(int z) {
        if (state.map().level(z) != null && z != state.z()) {
            tools.endGesture();
            state.setZ(z);
            keepOnMap();
        }
    }

    /** Goes to the next level up, or down if {@code way} is -1, if there is one. */
    public void stepLevel(int way) {
        state.map().levels().stream()
                .map(Level::z)
                .filter(z -> way * (z - state.z()) > 0)
                .min(Comparator.comparingInt(z -> way * z))
                .ifPresent(this::goToLevel);
    }

    /** Goes to the next layer up, or down if {@code way} is -1, if there is one. */
    public void stepLayer(int way) {
        List<Layer> layers = state.level().layers();
        state.setLayerId(layers.get(Math.max(0, Math.min(layers.size() - 1, layers.indexOf(state.layer()) + way)))
                .id());
    }

    /** Moves to another level or layer if someone has removed the current one. */
    void keepOnMap() {
        WorkingMap map = state.map();
        if (map.level(state.z()) == null) {
            tools.cancelGesture();
            map.levels().stream()
                    .map(Level::z)
                    .min(Comparator.comparingInt(z -> Math.abs(z - state.z())))
                    .ifPresent(state::setZ);
        }
        Level level = map.level(state.z());
        if (level != null
                && level.layer(state.layerId()) == null
                && !level.layers().isEmpty()) {
            state.setLayerId(level.layers().get(0).id());
        }
    }
}
