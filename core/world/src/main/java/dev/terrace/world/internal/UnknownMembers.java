package dev.terrace.world.internal;

import static java.util.Objects.requireNonNull;

import dev.terrace.world.TerraceException;
import dev.terrace.world.map.Property;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Carries the members that a type does not know from a saved value into the one that replaces it. They may be a script's,
 * or those of a newer version of the game.
 */
final class UnknownMembers {
    private UnknownMembers() {}

    static Property addTo(Property fresh, @Nullable Property saved, Type type) {
        if (fresh instanceof Property.Items now
                && saved instanceof Property.Items before
                && ValueTypes.is(List.class, type)) {
            return addToItems(now.values(), before.values(), ValueTypes.contentOf(type));
        } else if (fresh instanceof Property.Group now
                && saved instanceof Property.Group before
                && !type.equals(Property.class)) {
            Function<String, @Nullable Type> types = memberTypesOf(type);
            Map<String, Property> members = new HashMap<>(before.members());
            members.keySet().removeIf(name -> types.apply(name) != null);
            now.members()
                    .forEach((name, member) -> members.put(
                            name, addTo(member, before.members().get(name), requireNonNull(types.apply(name)))));
            return new Property.Group(before.type(), members);
        }
        return fresh;
    }

    /** Gives the type of each member that a record or a map knows, and null for any other. */
    private static Function<String, @Nullable Type> memberTypesOf(Type type) {
        if (type instanceof Class<?> record) {
            return Stream.of(record.getRecordComponents())
                    .collect(Collectors.toMap(RecordComponent::getName, ValueTypes::presentTypeOf))::get;
        }
        return name -> ValueTypes.parse(name, ValueTypes.keyOf(type)) == null ? null : ValueTypes.contentOf(type);
    }

    /**
     * Items have no names. One that is unchanged is recognised wherever it has moved to. One that has changed is taken for
     * the item that was in its place, but only if the list has kept its length.
     */
    private static Property addToItems(List<Property> fresh, List<Property> saved, Type type) {
        if (saved.stream().noneMatch(item -> item instanceof Property.Group || item instanceof Property.Items)) {
            return new Property.Items(fresh);
        }
        List<Property> known =
                saved.stream().map(item -> knownPartOf(item, type)).toList();
        boolean sameLength = fresh.size() == saved.size();
        IntPredicate isInPlace = i -> sameLength && known.get(i).equals(fresh.get(i));
        Map<Property, Queue<Integer>> moved = new HashMap<>();
        IntStream.range(0, saved.size())
                .filter(isInPlace.negate())
                .forEach(i -> moved.computeIfAbsent(known.get(i), unused -> new ArrayDeque<>())
                        .add(i));
        Map<Integer, Integer> origins = new HashMap<>();
        for (int i = 0; i < fresh.size(); i++) {
            Queue<Integer> equal = moved.get(fresh.get(i));
            if (!isInPlace.test(i) && equal != null && !equal.isEmpty()) {
                origins.put(i, equal.remove());
            }
        }
        Set<Integer> taken = new HashSet<>(origins.values());
        return new Property.Items(IntStream.range(0, fresh.size())
                .mapToObj(i -> {
                    int origin = origins.getOrDefault(i, sameLength && !taken.contains(i) ? i : -1);
                    return origin < 0 ? fresh.get(i) : addTo(fresh.get(i), saved.get(origin), type);
                })
                .toList());
    }

    /** What a saved item would be if it were read and written back without its unknown members. */
    private static Property knownPartOf(Property item, Type type) {
        try {
            return ValueMapping.write(ValueReader.LENIENT.read(item, type, null, "an item"), "an item");
        } catch (TerraceException ofAnotherShape) {
            return item;
        }
    }
}
