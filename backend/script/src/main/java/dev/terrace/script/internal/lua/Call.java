package dev.terrace.script.internal.lua;

import dev.terrace.world.TerraceException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arguments of one call from a script. */
public final class Call {
    private final List<@Nullable Object> values;
    private final boolean method;

    Call(List<@Nullable Object> values, boolean method) {
        this.values = values;
        this.method = method;
    }

    /** The receiver of a method call, such as the player in {@code player:tell(text)}. */
    public <T> T self(Class<T> type) {
        if (!values.isEmpty() && values.get(0) instanceof Handle handle && type.isInstance(handle.target())) {
            return type.cast(handle.target());
        }
        throw new TerraceException("call it with a colon, not a dot");
    }

    /** Counted from 1, as they are written between the brackets. */
    public LuaValue argument(int number) {
        int index = method ? number : number - 1;
        return new LuaValue("argument " + number, index < values.size() ? values.get(index) : null);
    }
}
