package dev.terrace.store.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a value as JSON. A record has a member for each component, in order, and members that are null are left out. */
public record RecordWriter(JsonTypes types, JsonGenerator out) {
    public void write(@Nullable Object value) throws IOException {
        if (value == null) {
            out.writeNull();
        } else if (value instanceof String text) {
            out.writeString(text);
        } else if (value instanceof Integer number) {
            out.writeNumber(number);
        } else if (value instanceof Number || value instanceof Boolean || value instanceof byte[]) {
            // A generator with no mapper writes just these by itself, and bytes in Base64.
            out.writeObject(value);
        } else if (value instanceof Enum<?> constant) {
            out.writeString(constant.name());
        } else if (value instanceof Collection<?> values) {
            writeCollection(values);
        } else if (value instanceof Map<?, ?> map) {
            writeMap(map);
        } else if (value.getClass().isArray()) {
            writeArray(value);
        } else {
            JsonForm<?, ?> form = types.formOf(value.getClass());
            if (form != null) {
                write(form.store(value));
            } else {
                writeRecord(value);
            }
        }
    }

    private void writeCollection(Collection<?> values) throws IOException {
        out.writeStartArray();
        for (Object value : values) {
            write(value);
        }
        out.writeEndArray();
    }

    private void writeArray(Object array) throws IOException {
        out.writeStartArray();
        for (int i = 0; i < Array.getLength(array); i++) {
            write(Array.get(array, i));
        }
        out.writeEndArray();
    }

    private void writeMap(Map<?, ?> map) throws IOException {
        out.writeStartObject();
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            Object key = entry.getKey();
            writeMember(
                    key instanceof Enum<?> constant ? constant.name() : JsonKeys.nameOf(key.toString()),
                    entry.getValue());
        }
        out.writeEndObject();
    }

    private void writeRecord(Object value) throws IOException {
        JsonTypes.RecordClass record = types.recordOf(value.getClass());
        out.writeStartObject();
        writeMember(JsonTypes.TAG, record.tag());
        for (JsonTypes.Component component : record.components()) {
            try {
                writeMember(component.name(), component.accessor().invoke(value));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(component.accessor() + " failed", e);
            }
        }
        out.writeEndObject();
    }

    private void writeMember(String name, @Nullable Object value) throws IOException {
        if (value != null) {
            out.writeFieldName(name);
            write(value);
        }
    }
}
