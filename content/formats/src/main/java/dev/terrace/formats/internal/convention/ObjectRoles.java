package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives an object the role that its class and properties ask for. The properties that the role uses are removed from
 * the object.
 */
public final class ObjectRoles {
    /** The width of a wall that is a line, unless it states one. */
    static final int LINE_WIDTH_UNITS = 2;

    static final String ROLE = "role";
    static final String TARGET_X = "target_x";
    static final String TARGET_Y = "target_y";
    static final String TARGET_LEVEL = "target_level";
    static final String TARGET_MAP = "target_map";
    static final String OPEN = "open";
    static final String OPEN_TILE = "open_tile";
    static final String SECRET = "secret";
    static final String RADIUS = "radius";
    static final String WIDTH = "wall_width";
    static final String OPAQUE = "opaque";
    static final String DRAWN = "drawn";

    private static final int LIGHT_RADIUS_CELLS = 5;
    private static final Set<String> PORTALS = Set.of("warp", "teleport", "teleporter", "stairs", "ladder", "exit");

    enum Kind {
        SCENERY,
        SPAWN,
        PORTAL,
        DOOR,
        LIGHT,
        PLATE,
        TRIGGER,
        WALL
    }

    /** Resolves the objects, maps and tiles that a role's properties refer to. */
    public interface References {
        /** The object with this reference or name, or null. */
        @Nullable
        MapObject object(Property reference);

        /** A portal to a cell of the named map, or of the object's own map if the name is null. */
        Role.Portal portal(@Nullable String map, CellPos target);

        /** The tile that a property of an object with the tile {@code own} names, or null. */
        @Nullable
        Tile tile(Property reference, @Nullable Tile own);
    }

    private final MapObject object;
    private final PropertyBag properties;
    private final References references;
    private final ReportNotes warnings;

    private ObjectRoles(MapObject object, References references, ReportNotes warnings) {
        this.object = object;
        this.properties = new PropertyBag(object.properties());
        this.references = references;
        this.warnings = warnings;
    }

    public static MapObject assign(MapObject object, Layer layer, References references, ReportNotes warnings) {
        return new ObjectRoles(object, references, warnings).assign(layer);
    }

    /** A portal to the middle of an object. */
    public static Role.Portal portalTo(MapObject goal) {
        CellBox cells = goal.placement().cells();
        return new Role.Portal(
                null,
                new CellPos(
                        (cells.minX() + cells.maxX()) >> 1,
                        (cells.minY() + cells.maxY()) >> 1,
                        goal.placement().z()));
    }

    /** The kind of role that an object gets unless it has the property {@link #ROLE}. */
    static Kind impliedKind(MapObject object, Layer layer) {
        String word = SourceNames.fold(object.kind().strip());
        Kind named = switch (word) {
            case "portal" -> Kind.PORTAL;
            case "door" -> Kind.DOOR;
            case "light" -> Kind.LIGHT;
            case "plate" -> Kind.PLATE;
            case "trigger" -> Kind.TRIGGER;
            case "wall", "collision" -> object.tile() == null ? Kind.WALL : Kind.SCENERY;
            default -> PORTALS.contains(word) ? Kind.PORTAL : Kind.SCENERY;
        };
        if (named != Kind.SCENERY) {
            return named;
        }
        return SpawnNames.isPlayerSpawn(object, layer.name()) ? Kind.SPAWN : layer.solid() ? Kind.WALL : Kind.SCENERY;
    }

    private MapObject assign(Layer layer) {
        Optional<Kind> stated = properties.takeChoice(Kind.class, ROLE);
        Role role = switch (stated.orElseGet(() -> impliedKind(object, layer))) {
            case SCENERY -> new Role.Scenery();
            case SPAWN -> new Role.Spawn();
            case PLATE -> new Role.Plate();
            case TRIGGER -> new Role.Trigger();
            case LIGHT -> light();
            case WALL -> wall();
            case PORTAL -> portal().orElseGet(() -> idle("portals without a target lead nowhere"));
            case DOOR -> portal().orElseGet(this::door);
        };
        boolean visible = object.visible()
                && (!(role instanceof Role.Wall) || properties.takeFlag(DRAWN).orElse(false));
        boolean idle = role instanceof Role.Scenery && !stated.equals(Optional.of(Kind.SCENERY));
        return new MapObject(
                object.id(),
                object.name(),
                object.kind(),
                object.placement(),
                object.tile(),
                visible,
                role,
                idle ? object.properties() : properties.rest());
    }

    private Optional<Role> portal() {
        Optional<MapObject> goal = properties.take(references::object, "target", "destination");
        if (goal.isPresent()) {
            return Optional.of(portalTo(goal.get()));
        }
        int max = WorldLimits.MAX_COORDINATE_CELLS;
        Optional<Integer> x = properties.takeInt(-max, max, TARGET_X, "dest_x");
        Optional<Integer> y = properties.takeInt(-max, max, TARGET_Y, "dest_y");
        Optional<Integer> z = properties.takeInt(-WorldLimits.MAX_LEVEL, WorldLimits.MAX_LEVEL, TARGET_LEVEL);
        if (z.isEmpty() && (x.isEmpty() || y.isEmpty())) {
            return Optional.empty();
        }
        if (x.isEmpty() || y.isEmpty()) {
            CellBox own = object.placement().cells();
            return Optional.of(
                    new Role.Portal(null, new CellPos(x.orElse(own.minX()), y.orElse(own.minY()), z.orElseThrow())));
        }
        String map =
                properties.take(ObjectRoles::mapName, TARGET_MAP, "dest_map").orElse(null);
        return Optional.of(references.portal(
                map,
                new CellPos(
                        x.get(),
                        y.get(),
                        z.orElse(map == null ? object.placement().z() : 0))));
    }

    private static @Nullable String mapName(Property value) {
        String name = value instanceof Property.FilePath path
                ? path.value()
                : value instanceof Property.Text text ? text.value() : "";
        return name.isEmpty() || name.length() > WorldLimits.MAX_NAME_CHARS ? null : name;
    }

    private Role door() {
        return new Role.Door(
                properties.takeFlag(OPEN).orElse(false),
                properties
                        .take(value -> references.tile(value, object.tile()), OPEN_TILE)
                        .orElse(null),
                properties.takeFlag(SECRET).orElse(false));
    }

    private Role light() {
        long acrossCells = object.placement().cells().widthCells();
        double radiusCells = properties
                .take(PropertyValues::number, RADIUS)
                .orElse(acrossCells > 2 ? acrossCells / 2.0 : LIGHT_RADIUS_CELLS);
        if (radiusCells > WorldLimits.MAX_LIGHT_RADIUS_CELLS) {
            warn("lights reach at most " + WorldLimits.MAX_LIGHT_RADIUS_CELLS
                    + " cells, and their radius is not in pixels");
        }
        return new Role.Light((int) Math.max(1, Math.min(Math.round(radiusCells), WorldLimits.MAX_LIGHT_RADIUS_CELLS)));
    }

    private Role wall() {
        if (object.placement().shape() instanceof Shape.Spot) {
            return idle("points block nothing");
        }
        return new Role.Wall(
                properties.takeInt(0, WorldLimits.MAX_WALL_WIDTH_UNITS, WIDTH).orElse(LINE_WIDTH_UNITS),
                !properties.takeFlag(OPAQUE).orElse(false));
    }

    private Role idle(String why) {
        warn(why);
        return new Role.Scenery();
    }

    private void warn(String what) {
        warnings.add(what, "object " + object.id());
    }
}
