package dev.terrace.store.internal.json;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** How the classes in a kind of document are written. It looks at each class once, when first met. Any thread may call it. */
public final class JsonTypes {
    /** The first member of a sealed type's case, which holds the case's simple name. */
    static final String TAG = "is";

    /** One component of a record. */
    record Component(String name, Type type, Method accessor) {}

    /** A record's class. {@code tag} is null unless it is a case of a tagged type. */
    record RecordClass(@Nullable String tag, List<Component> components, Constructor<?> constructor) {
        /** The position of the component with this name, or -1. */
        int indexOf(String name) {
            for (int i = 0; i < components.size(); i++) {
                if (components.get(i).name().equals(name)) {
                    return i;
                }
            }
            return -1;
        }
    }

    private final List<JsonForm<?, ?>> forms;
    private final List<Class<?>> taggedTypes;
    private final Map<Class<?>, Optional<JsonForm<?, ?>>> formsByClass = new ConcurrentHashMap<>();
    private final Map<Class<?>, RecordClass> records = new ConcurrentHashMap<>();
    private final Map<Class<?>, Map<String, Class<?>>> cases = new ConcurrentHashMap<>();

    /** {@code taggedTypes} are the sealed types whose cases are written with their names. */
    public JsonTypes(List<JsonForm<?, ?>> forms, List<Class<?>> taggedTypes) {
        this.forms = List.copyOf(forms);
        this.taggedTypes = List.copyOf(taggedTypes);
    }

    @Nullable
    JsonForm<?, ?> formOf(Class<?> type) {
        Optional<JsonForm<?, ?>> known = formsByClass.get(type);
        return (known != null ? known : formsByClass.computeIfAbsent(type, this::findForm)).orElse(null);
    }

    RecordClass recordOf(Class<?> type) {
        RecordClass known = records.get(type);
        return known != null ? known : records.computeIfAbsent(type, this::inspect);
    }

    boolean isTagged(Class<?> type) {
        return type.isRecord() ? recordOf(type).tag() != null : isUnderTaggedType(type);
    }

    /** The record of this name that is the type or a case of it, or null. */
    @Nullable
    Class<?> caseOf(Class<?> type, String tag) {
        return cases.computeIfAbsent(type, JsonTypes::casesByName).get(tag);
    }

    private Optional<JsonForm<?, ?>> findForm(Class<?> type) {
        return forms.stream().filter(form -> form.type().isAssignableFrom(type)).findFirst();
    }

    private boolean isUnderTaggedType(Class<?> type) {
        return taggedTypes.stream().anyMatch(tagged -> tagged.isAssignableFrom(type));
    }

    private RecordClass inspect(Class<?> type) {
        if (!type.isRecord()) {
            throw new IllegalArgumentException(type.getName() + " has no form in JSON");
        }
        List<Component> components = new ArrayList<>();
        List<Class<?>> parameters = new ArrayList<>();
        for (RecordComponent component : type.getRecordComponents()) {
            component.getAccessor().setAccessible(true);
            components.add(new Component(component.getName(), component.getGenericType(), component.getAccessor()));
            parameters.add(component.getType());
        }
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(parameters.toArray(new Class<?>[0]));
            constructor.setAccessible(true);
            return new RecordClass(
                    isUnderTaggedType(type) ? type.getSimpleName() : null, List.copyOf(components), constructor);
        } catch (NoSuchMethodException e) {
            throw new LinkageError("every record has a canonical constructor", e);
        }
    }

    private static Map<String, Class<?>> casesByName(Class<?> type) {
        if (!type.isSealed()) {
            return Map.of(type.getSimpleName(), type);
        }
        Map<String, Class<?>> byName = new HashMap<>();
        for (Class<?> permitted : type.getPermittedSubclasses()) {
            byName.putAll(casesByName(permitted));
        }
        return byName;
    }
}
