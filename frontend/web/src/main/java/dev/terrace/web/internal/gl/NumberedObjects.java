package dev.terrace.web.internal.gl;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;

/** Gives WebGL's objects the numbers by which OpenGL knows them. The number 0 stands for none. */
final class NumberedObjects {
    private final JSArray<@Nullable JSObject> objects = new JSArray<>();
    private final IntArrayList free = new IntArrayList();

    NumberedObjects() {
        objects.push(null);
    }

    int add(@Nullable JSObject object) {
        int number = free.isEmpty() ? objects.getLength() : free.popInt();
        objects.set(number, object);
        return number;
    }

    @Nullable
    JSObject get(int number) {
        return objects.get(number);
    }

    @Nullable
    JSObject remove(int number) {
        JSObject object = get(number);
        objects.set(number, null);
        free.add(number);
        return object;
    }
}
