package dev.terrace.store.internal.stored;

import static dev.terrace.store.internal.stored.Conversions.noStoredForm;
import static dev.terrace.store.internal.stored.Conversions.optional;

import dev.terrace.world.map.Role;
import org.jspecify.annotations.Nullable;

/** What the rules make of an object. */
sealed interface StoredRole {
    Role toRole();

    static StoredRole of(Role role) {
        if (role instanceof Role.Scenery) {
            return new Scenery();
        }
        if (role instanceof Role.Spawn) {
            return new Spawn();
        }
        if (role instanceof Role.Door door) {
            return new Door(door.open(), optional(door.openTile(), StoredTile::of), door.secret());
        }
        if (role instanceof Role.Portal portal) {
            return new Portal(portal.map(), StoredCell.of(portal.target()));
        }
        if (role instanceof Role.Plate) {
            return new Plate();
        }
        if (role instanceof Role.Trigger) {
            return new Trigger();
        }
        if (role instanceof Role.Light light) {
            return new Light(light.radiusCells());
        }
        if (role instanceof Role.Wall wall) {
            return new Wall(wall.widthUnits(), wall.seeThrough());
        }
        if (role instanceof Role.Npc npc) {
            return new Npc(npc.sprite(), npc.count(), npc.wanderCells(), npc.respawnSeconds(), npc.flies());
        }
        throw noStoredForm(role);
    }

    record Scenery() implements StoredRole {
        @Override
        public Role toRole() {
            return new Role.Scenery();
        }
    }

    record Spawn() implements StoredRole {
        @Override
        public Role toRole() {
            return new Role.Spawn();
        }
    }

    record Door(boolean open, @Nullable StoredTile openTile, boolean secret) implements StoredRole {
        @Override
        public Role toRole() {
            return new Role.Door(open, optional(openTile, StoredTile::toTile), secret);
        }
    }

    record Portal(@Nullable String map, StoredCell target) implements StoredRole {
        @Override
        public Role toRole() {
            return new Role.Portal(map, target.toCell());
        }
    }

    record Plate() implements StoredRole {
        @Override
        public Role toRole() {
            return new Role.Plate();
        }
    }

    record Trigger() implements StoredRole {
        @Override
        public Role toRole() {
            return new Role.Trigger();
        }
    }

    record Light(int radiusCells) implements StoredRole {
        @Override
        public Role toRole() {
            return new Role.Light(radiusCells);
        }
    }

    record Wall(int widthUnits, boolean seeThrough) implements StoredRole {
        @Override
        public Role toRole() {
            return new Role.Wall(widthUnits, seeThrough);
        }
    }

    record Npc(String sprite, int count, int wanderCells, int respawnSeconds, boolean flies) implements StoredRole {
        @Override
        public Role toRole() {
            return new Role.Npc(sprite, count, wanderCells, respawnSeconds, flies);
        }
    }
}
