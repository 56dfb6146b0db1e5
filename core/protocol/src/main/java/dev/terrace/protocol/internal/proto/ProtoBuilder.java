package dev.terrace.protocol.internal.proto;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A generated builder. A field of message type holds either that message or its builder until {@link #build}. */
public abstract class ProtoBuilder<M extends ProtoMessage> {
    public abstract M build();

    /** The value of a field, built if it is still a builder. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"
    }) // The generated setters admit only the field's type.
    protected static <T> @Nullable T built(@Nullable Object value) {
        return (T) (value instanceof ProtoBuilder<?> builder ? builder.build() : value);
    }

    /** A copy of a repeated field, with each builder in it built. Null stands for an empty list. */
    protected static <T> @Nullable List<T> builtList(@Nullable List<?> values) {
        if (values == null || values.isEmpty()) {
            return null;
        }
        List<T> copy = new ArrayList<>(values.size());
        for (Object value : values) {
            copy.add(Objects.requireNonNull(built(value)));
        }
        return copy;
    }

    protected static List<Object> appended(@Nullable List<Object> list, Object value) {
        List<Object> target = list == null ? new ArrayList<>() : list;
        target.add(Objects.requireNonNull(value));
        return target;
    }
}
