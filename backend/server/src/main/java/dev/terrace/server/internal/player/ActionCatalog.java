package dev.terrace.server.internal.player;

import dev.terrace.server.game.Registration;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.game.ActionType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The actions that a game has defined. Of several with one type, the latest counts. Tick thread only. */
public final class ActionCatalog {
    private final Map<Object, ActionDefinition> byRegistration = new LinkedHashMap<>();
    private Map<ActionType, ActionDefinition> byType = Map.of();
    private List<ActionDefinition> all = List.of();

    public Registration add(ActionDefinition action) {
        WorldLimits.checkRange("the number of actions", byRegistration.size() + 1L, 0, WorldLimits.MAX_ACTIONS);
        Object key = new Object();
        byRegistration.put(key, action);
        index();
        return () -> {
            byRegistration.remove(key);
            index();
        };
    }

    @Nullable
    ActionDefinition find(ActionType type) {
        return byType.get(type);
    }

    List<ActionDefinition> all() {
        return all;
    }

    private void index() {
        byType = new LinkedHashMap<>();
        byRegistration.values().forEach(action -> byType.put(action.type(), action));
        all = List.copyOf(byType.values());
    }
}
