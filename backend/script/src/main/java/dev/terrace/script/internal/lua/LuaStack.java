package dev.terrace.script.internal.lua;

import static java.util.Objects.requireNonNull;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import party.iroiro.luajava.Lua;

/** Moves values between Java and the stack of one coroutine. It runs none of the script's code, and no metamethod. */
final class LuaStack {
    /** References to the table that sandbox.lua returns, and to those of its members that nearly every call needs. */
    record Tables(int sandbox, int handles, int targets) {
        /** For plain values, before sandbox.lua has run. */
        static final Tables NONE = new Tables(0, 0, 0);

        /** Takes that table off the top of the stack. */
        static Tables take(Lua lua) {
            lua.getField(-1, "handles");
            int handles = lua.ref();
            lua.getField(-1, "targets");
            int targets = lua.ref();
            return new Tables(lua.ref(), handles, targets);
        }
    }

    private final Lua lua;
    private final Tables tables;
    private int valuesRead;
    private long textBytesRead;

    LuaStack(Lua lua, Tables tables) {
        this.lua = lua;
        this.tables = tables;
    }

    /** Pushes a member of the table that sandbox.lua returns. */
    void pushMember(String name) {
        lua.refGet(tables.sandbox());
        lua.getField(-1, name);
        lua.remove(-2);
    }

    /** Takes null, a String, Boolean, Number, {@link Callback} or {@link Handle}, or a List or Map of those. */
    void push(@Nullable Object value) {
        if (value == null) {
            lua.pushNil();
        } else if (value instanceof String text) {
            pushText(text);
        } else if (value instanceof Boolean flag) {
            lua.push(flag.booleanValue());
        } else if (value instanceof Double real) {
            lua.push(real);
        } else if (value instanceof Number whole) {
            lua.push(whole.longValue());
        } else if (value instanceof Callback callback) {
            lua.refGet(callback.reference());
        } else if (value instanceof Handle handle) {
            pushHandle(handle);
        } else if (value instanceof List<?> items) {
            lua.createTable(items.size(), 0);
            for (int i = 0; i < items.size(); i++) {
                push(items.get(i));
                lua.rawSetI(-2, i + 1);
            }
        } else {
            lua.newTable();
            ((Map<?, ?>) value).forEach((key, member) -> {
                push(key);
                push(member);
                lua.rawSet(-3);
            });
        }
    }

    /** The value at an index from 1, as {@link LuaValue#raw} describes it. */
    @Nullable
    Object read(int index) {
        return read(index, 0);
    }

    /** The same for a function's result or error, which is text for people if it is a string. */
    @Nullable
    Object readResult(int index) {
        Object result = read(index);
        return result instanceof String text ? LuaStrings.readable(text) : result;
    }

    // JNI would write a zero or an emoji in its own variant of UTF-8.
    private void pushText(String text) {
        if (text.chars().noneMatch(each -> each == 0 || Character.isSurrogate((char) each))) {
            lua.push(text);
            return;
        }
        lua.load("return '" + HexFormat.of().withPrefix("\\x").formatHex(LuaStrings.encode(text)) + "'");
        lua.pCall(0, 1);
    }

    private void pushHandle(Handle handle) {
        String key = handle.kind() + " " + handle.key();
        lua.refGet(tables.handles());
        lua.getField(-1, key);
        if (lua.isNil(-1)) {
            lua.pop(1);
            pushNewHandle(handle);
            lua.pushValue(-1);
            lua.setField(-3, key);
        }
        lua.remove(-2);
    }

    private void pushNewHandle(Handle handle) {
        lua.newTable();
        pushMember("kinds");
        lua.getField(-1, handle.kind());
        lua.setMetatable(-3);
        lua.pop(1);
        lua.refGet(tables.targets());
        lua.pushValue(-2);
        lua.pushJavaObject(handle);
        lua.rawSet(-3);
        lua.pop(1);
    }

    private @Nullable Object read(int index, int depth) {
        WorldLimits.checkRange("the number of values", ++valuesRead, 0, ScriptLimits.MAX_VALUES_PER_CALL);

        return switch (requireNonNull(lua.type(index))) {
            case NIL -> null;
            case BOOLEAN -> lua.toBoolean(index);
            case NUMBER -> readNumber(index);
            case STRING -> readText(index);
            case TABLE -> readTable(index, depth + 1);
            case FUNCTION -> {
                lua.pushValue(index);
                yield new Callback(lua.ref());
            }
            default -> throw new TerraceException("a coroutine cannot be passed to the engine");
        };
    }

    private Number readNumber(int index) {
        if (lua.isInteger(index)) {
            return lua.toInteger(index);
        }
        return lua.toNumber(index);
    }

    private String readText(int index) {
        int bytes = lua.rawLength(index);
        textBytesRead += bytes;
        WorldLimits.checkRange("the text's length in bytes", textBytesRead, 0, ScriptLimits.MAX_TEXT_BYTES_PER_CALL);
        return bytes == 0 ? "" : LuaStrings.decode(requireNonNull(lua.toDirectBuffer(index)));
    }

    private Object readTable(int index, int depth) {
        lua.refGet(tables.targets());
        lua.pushValue(index);
        lua.rawGet(-2);
        Object handle = lua.toJavaObject(-1);
        lua.pop(2);
        if (handle != null) {
            return handle;
        }
        WorldLimits.checkRange("the depth of tables within tables", depth, 0, ScriptLimits.MAX_TABLE_DEPTH);
        Map<Object, Object> table = new HashMap<>();
        for (lua.pushNil(); lua.next(index) != 0; lua.pop(1)) {
            int top = lua.getTop();
            table.put(requireNonNull(read(top - 1, depth)), requireNonNull(read(top, depth)));
        }
        return table;
    }
}
