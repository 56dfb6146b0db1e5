package dev.terrace.world.internal.object;

import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Repeats a change of an object, from {@code base} to {@code changed}, on a version that has changed in other ways. It
 * goes field by field, and by name among properties. The two ways differ only where both have changed one field.
 */
public enum ObjectMerge {
    CHANGE_WINS,
    CURRENT_WINS;

    /** The result has the id of {@code current}. */
    public MapObject of(MapObject base, MapObject changed, MapObject current) {
        Versions<MapObject> object = new Versions<>(base, changed, current);
        return new MapObject(
                current.id(),
                pick(object.map(MapObject::name)),
                pick(object.map(MapObject::kind)),
                placement(object.map(MapObject::placement)),
                pick(object.map(each -> Optional.ofNullable(each.tile()))).orElse(null),
                pick(object.map(MapObject::visible)),
                role(object.map(MapObject::role)),
                of(base.properties(), changed.properties(), current.properties()));
    }

    public Map<String, Property> of(
            Map<String, Property> base, Map<String, Property> changed, Map<String, Property> current) {
        Versions<Map<String, Property>> all = new Versions<>(base, changed, current);
        Map<String, Property> merged = new HashMap<>(current);
        for (String name : Stream.concat(base.keySet().stream(), changed.keySet().stream())
                .distinct()
                .toList()) {
            Versions<Optional<Property>> value = all.map(each -> Optional.ofNullable(each.get(name)));
            Versions<Property.Group> group = value.allAre(Optional::isPresent)
                    ? value.map(Optional::orElseThrow).as(Property.Group.class)
                    : null;
            merged.compute(
                    name,
                    (key, old) -> group != null ? group(group) : pick(value).orElse(null));
        }
        return merged;
    }

    private Property group(Versions<Property.Group> group) {
        return new Property.Group(
                pick(group.map(Property.Group::type)),
                of(
                        group.base().members(),
                        group.changed().members(),
                        group.current().members()));
    }

    private Placement placement(Versions<Placement> place) {
        // A layer belongs to its level, so the two are one field.
        List<Integer> layer = pick(place.map(each -> List.of(each.z(), each.layerId())));
        return new Placement(
                layer.get(0),
                layer.get(1),
                pick(place.map(Placement::anchor)),
                pick(place.map(Placement::shape)),
                pick(place.map(Placement::rotationDegrees)));
    }

    private Role role(Versions<Role> role) {
        Versions<Role.Door> door = role.as(Role.Door.class);
        if (door != null) {
            return new Role.Door(
                    pick(door.map(Role.Door::open)),
                    pick(door.map(each -> Optional.ofNullable(each.openTile()))).orElse(null),
                    pick(door.map(Role.Door::secret)));
        }
        Versions<Role.Npc> npc = role.as(Role.Npc.class);
        if (npc != null) {
            return new Role.Npc(
                    pick(npc.map(Role.Npc::sprite)),
                    pick(npc.map(Role.Npc::count)),
                    pick(npc.map(Role.Npc::wanderCells)),
                    pick(npc.map(Role.Npc::respawnSeconds)),
                    pick(npc.map(Role.Npc::flies)));
        }
        Versions<Role.Wall> wall = role.as(Role.Wall.class);
        return wall == null
                ? pick(role)
                : new Role.Wall(pick(wall.map(Role.Wall::widthUnits)), pick(wall.map(Role.Wall::seeThrough)));
    }

    private <T> T pick(Versions<T> field) {
        boolean taken = !field.changed().equals(field.base())
                && (this == CHANGE_WINS || field.current().equals(field.base()));
        return taken ? field.changed() : field.current();
    }

    private record Versions<T>(T base, T changed, T current) {
        <F> Versions<F> map(Function<T, F> field) {
            return new Versions<>(field.apply(base), field.apply(changed), field.apply(current));
        }

        boolean allAre(Predicate<T> test) {
            return test.test(base) && test.test(changed) && test.test(current);
        }

        /** Null unless all three are of this type. */
        <S> @Nullable Versions<S> as(Class<S> type) {
            return allAre(type::isInstance) ? map(type::cast) : null;
        }
    }
}
