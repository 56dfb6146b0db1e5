package dev.terrace.script.internal.lua;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.TextFiles;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import party.iroiro.luajava.Lua;
import party.iroiro.luajava.LuaException;
import party.iroiro.luajava.lua54.Lua54;

/**
 * A compiled script in a Lua state of its own. One thread at a time may use it. Each failure is a {@link
 * TerraceException} that names the file and the line.
 */
public final class Sandbox implements AutoCloseable {
    private static final Map<String, Integer> LIMITS = Map.of(
            "memory_mib",
            ScriptLimits.MAX_MEMORY_MIB,
            "instructions",
            ScriptLimits.MAX_INSTRUCTIONS_PER_TICK,
            "instructions_per_call",
            ScriptLimits.INSTRUCTIONS_PER_CALL,
            "instructions_per_byte",
            ScriptLimits.INSTRUCTIONS_PER_TEXT_BYTE,
            "call_depth",
            ScriptLimits.MAX_CALL_DEPTH,
            "seconds",
            ScriptLimits.MAX_SECONDS_PER_HANDLER);

    private final String file;
    private final Lua lua;
    private final LuaStack.Tables tables;
    private final Callback body;
    private Library library = new Library();

    /** The functions of the library, which the script calls by their numbers from 1. */
    private List<String> names = List.of();

    /** The bridge turns whatever Java throws into a Lua error, which the script could catch, so an Error waits here. */
    private @Nullable Error pendingError;

    private volatile boolean closed;

    /** Reads the disk, for Lua's native library. */
    public Sandbox(String file, String source) {
        this.file = file;
        lua = newState(file);
        lua.openLibraries();
        lua.load(prelude(), "=sandbox");
        lua.push(this::answer);
        LuaStack values = new LuaStack(lua, LuaStack.Tables.NONE);
        values.push(file);
        values.push(LIMITS);
        lua.pCall(3, 1);
        tables = LuaStack.Tables.take(lua);
        try {
            body = (Callback) requireNonNull(invoke("compile", List.of(source)));
        } catch (TerraceException e) {
            lua.close();
            throw e;
        }
    }

    /** The script's own top level. */
    public Callback body() {
        return body;
    }

    public void bind(Library library) {
        this.library = library;
        names = library.names();
        invoke("bind", List.of(names));
    }

    /** Calls a function within the budget of this tick, and returns its result if that is a string. */
    public @Nullable String run(long tick, Callback function, List<?> arguments) {
        List<Object> all = new ArrayList<>(List.of(tick, function));
        all.addAll(arguments);
        return (String) invoke("run", all);
    }

    /** Whether the script has passed a limit, after which none of its code can run again. */
    public boolean hasPassedLimit() {
        if (closed) {
            return false;
        }
        new LuaStack(lua, tables).pushMember("passed_limit");
        boolean passed = lua.toBoolean(-1);
        lua.pop(1);
        return passed;
    }

    public void release(Callback function) {
        if (!closed) {
            lua.unref(function.reference());
        }
    }

    /** Any thread may ask. */
    public boolean isClosed() {
        return closed;
    }

    /** Frees the state, which the garbage collector never would. Calls fail from then on. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            lua.close();
        }
    }

    private @Nullable Object invoke(String member, List<?> arguments) {
        if (closed) {
            throw new TerraceException(file + ": it has ended");
        }
        int top = lua.getTop();
        LuaStack values = new LuaStack(lua, tables);
        try {
            values.pushMember(member);
            arguments.forEach(values::push);
            // The bridge's own pCall would read the message in JNI's variant of UTF-8.
            int status = lua.getLuaNatives().lua_pcall(lua.getPointer(), arguments.size(), 1, 0);
            Error error = pendingError;
            if (error != null) {
                pendingError = null;
                throw error;
            }
            Object result = values.readResult(top + 1);
            if (status != 0) {
                throw new TerraceException(String.valueOf(result));
            }
            return result;
        } catch (TerraceException | LuaException e) {
            String message = String.valueOf(e.getMessage());
            throw new TerraceException(message.startsWith(file) ? message : file + ": " + message, e);
        } finally {
            lua.setTop(top);
        }
    }

    /** Takes a function's number and its arguments, and gives true and its results, or false and what is wrong. */
    private int answer(Lua caller) {
        LuaStack values = new LuaStack(caller, tables);
        String name = names.get((int) caller.toInteger(1) - 1);
        int top = caller.getTop();
        try {
            List<@Nullable Object> arguments = new ArrayList<>();
            for (int index = 2; index <= top; index++) {
                arguments.add(values.read(index));
            }
            List<?> results = library.call(name, arguments);
            values.push(true);
            results.forEach(values::push);
        } catch (TerraceException e) {
            caller.setTop(top);
            values.push(false);
            values.push(name + ": " + e.getMessage());
        } catch (Error e) {
            pendingError = e;
            throw e;
        }
        return caller.getTop() - top;
    }

    private static Lua newState(String file) {
        try {
            return new Lua54();
        } catch (LinkageError e) {
            throw new TerraceException(file + ": Lua's native library cannot be loaded: " + e, e);
        }
    }

    private static ByteBuffer prelude() {
        byte[] code = TextFiles.resource(Sandbox.class, "sandbox.lua").getBytes(UTF_8);
        return ByteBuffer.allocateDirect(code.length).put(code).flip();
    }
}
