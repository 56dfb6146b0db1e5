package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.rules.ImportRule;
import dev.terrace.formats.internal.rules.PortalTarget;
import dev.terrace.formats.internal.rules.RuleMatcher;
import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.object.PortalSource;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Edges;
import dev.terrace.world.tile.Tile;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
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
    public static final String DRAWN = "drawn";
    static final String SPRITE = "sprite";
    static final String COUNT = "count";
    static final String RANGE = "range";
    static final String RESPAWN = "respawn";
    static final String FLYING = "flying";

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
        NPC,
        WALL
    }

    /** Resolves the objects, maps and tiles that a role's properties refer to. */
    public interface References {
        /** The object with this reference or name, or null. */
        @Nullable
        MapObject object(Property reference);

        /** A portal to a target, or null if that is an entry which its map is known to lack. */
        Role.@Nullable Portal portal(PortalTarget target);

        /** The tile that a property of an object with the tile {@code own} names, or null. */
        @Nullable
        Tile tile(Property reference, @Nullable Tile own);
    }

    /** What all the objects of one map share while they get their roles. */
    public record Surroundings(References references, RuleMatcher rules, PlayFindings play, ReportNotes warnings) {}

    private final MapObject object;
    private final LayerMeaning layer;
    private final PropertyBag properties;
    private final Surroundings around;
    private final References references;
    private final Map<String, Property> links = new HashMap<>();

    private ObjectRoles(MapObject object, LayerMeaning layer, Surroundings around) {
        this.object = object;
        this.layer = layer;
        this.properties = new PropertyBag(object.properties());
        this.around = around;
        this.references = around.references();
    }

    public static MapObject assign(MapObject object, LayerMeaning layer, Surroundings around) {
        return new ObjectRoles(object, layer, around).assign();
    }

    /** What is said of whether an object blocks, on it or on its layer. Water keeps a walker out as a wall does. */
    public static @Nullable Solidity solidityOf(MapObject object, LayerMeaning layer, RuleMatcher rules) {
        boolean water =
                Boolean.TRUE.equals(rules.verdictOn(ImportRule.Meaning.WATER, object.kind(), object.properties()))
                        || WaterProperties.isWaterArea(object.kind());
        Solidity own = Solidity.of(object.kind(), object.properties(), rules);
        if (own == null && (water || layer.water())) {
            return Solidity.byUser(true, "being water");
        }
        // An object is placed one by one, so what it says of itself was meant for it.
        return own != null && own.basis() != Solidity.Basis.NAME ? own : Solidity.within(layer.solidity(), own);
    }

    /** A portal to the middle of an object. */
    public static Role.Portal portalTo(MapObject goal) {
        return new Role.Portal(null, goal.placement().middleCell());
    }

    /** The kind of role that an object gets unless it has the property {@link #ROLE}. */
    static Kind impliedKind(MapObject object, LayerMeaning layer, RuleMatcher rules) {
        Predicate<ImportRule.Meaning> ruled =
                meaning -> Boolean.TRUE.equals(rules.verdictOn(meaning, object.kind(), object.properties()));
        if (ruled.test(ImportRule.Meaning.START)) {
            return Kind.SPAWN;
        }
        if (ruled.test(ImportRule.Meaning.PORTAL) || PortalTargets.read(object.properties(), rules) != null) {
            return Kind.PORTAL;
        }
        String word = SourceNames.fold(object.kind().strip());
        Kind named = switch (word) {
            case "portal" -> Kind.PORTAL;
            case "door" -> Kind.DOOR;
            case "light" -> Kind.LIGHT;
            case "plate" -> Kind.PLATE;
            case "trigger" -> Kind.TRIGGER;
            default -> PORTALS.contains(word) || layer.exit() ? Kind.PORTAL : Kind.SCENERY;
        };
        if (named != Kind.SCENERY) {
            return named;
        }
        if (layer.start() || SpawnNames.isPlayerSpawn(object, layer.name())) {
            return Kind.SPAWN;
        }
        Solidity solidity = solidityOf(object, layer, rules);
        boolean blocks = solidity == null ? word.equals("wall") : solidity.blocks();
        // An object that shows a tile stays art, and blocks through that tile.
        boolean art = object.tile() != null && !(layer.exact() && layer.blocks());
        return blocks && !art && sidesOf(object).equals(Edges.OPEN) ? Kind.WALL : Kind.SCENERY;
    }

    /** The sides that an area closes, as Tuxemon's ledges and stairs do. One that nobody can enter is a wall instead. */
    public static Edges sidesOf(MapObject object) {
        Edges edges = EdgeProperties.ofOtherGames(object.properties());
        return object.tile() == null && edges.noEntry().size() < Edges.SIDES.size() ? edges : Edges.OPEN;
    }

    private MapObject assign() {
        Optional<Kind> stated = properties.takeChoice(Kind.class, ROLE);
        Role role = switch (stated.orElseGet(() -> impliedKind(object, layer, around.rules()))) {
            case SCENERY -> new Role.Scenery();
            case SPAWN -> new Role.Spawn();
            case PLATE -> new Role.Plate();
            case TRIGGER -> new Role.Trigger();
            case LIGHT -> light();
            case WALL -> wall();
            case NPC -> npc();
            case PORTAL -> portal().orElseGet(this::withoutTarget);
            case DOOR -> portal().orElseGet(this::door);
        };
        if (!sidesOf(object).equals(Edges.OPEN) && !(object.placement().shape() instanceof Shape.Box)) {
            warn("only tiles and rectangles can block on single sides, so these areas are open");
        }
        boolean visible = object.visible()
                && (!(role instanceof Role.Wall) || properties.takeFlag(DRAWN).orElse(false));
        boolean idle = role instanceof Role.Scenery && !stated.equals(Optional.of(Kind.SCENERY));
        Map<String, Property> kept = new HashMap<>(idle ? object.properties() : properties.rest());
        kept.putAll(links);
        return new MapObject(
                object.id(), object.name(), object.kind(), object.placement(), object.tile(), visible, role, kept);
    }

    private Optional<Role> portal() {
        Optional<MapObject> goal = properties.take(references::object, "target", "destination");
        if (goal.isPresent()) {
            return Optional.of(portalTo(goal.get()));
        }
        return takeTarget()
                .or(() -> Optional.ofNullable(PortalTargets.read(object.properties(), around.rules())))
                .or(() -> Optional.ofNullable(layer.target()))
                .map(this::portalFor);
    }

    /** Takes a target that is spread over several properties. */
    private Optional<PortalTarget> takeTarget() {
        int max = WorldLimits.MAX_COORDINATE_CELLS;
        Optional<Integer> x = properties.takeInt(-max, max, TARGET_X, "dest_tile_x", "dest_x", "targetx");
        Optional<Integer> y = properties.takeInt(-max, max, TARGET_Y, "dest_tile_y", "dest_y", "targety");
        Optional<Integer> z = properties.takeInt(-WorldLimits.MAX_LEVEL, WorldLimits.MAX_LEVEL, TARGET_LEVEL);
        Optional<String> map = properties.take(ObjectRoles::mapName, TARGET_MAP, "dest_map", "targetmap", "map");
        String file = properties
                .take(PropertyValues::asWritten, PortalSource.FILE)
                .or(() -> map)
                .orElse("");
        Optional<String> entry = properties.take(PropertyValues::asWritten, PortalSource.ENTRY);
        int ownZ = object.placement().z();
        if (x.isPresent() && y.isPresent() && entry.isEmpty()) {
            return Optional.of(
                    PortalTarget.toCell(file, new CellPos(x.get(), y.get(), z.orElse(file.isEmpty() ? ownZ : 0))));
        }
        if (!file.isEmpty() || entry.isPresent()) {
            return Optional.of(PortalTarget.toEntry(
                    file,
                    entry.or(() -> properties.takeText("target", "destination")).orElse("")));
        }
        CellBox own = object.placement().cells();
        return z.map(level -> PortalTarget.toCell("", new CellPos(x.orElse(own.minX()), y.orElse(own.minY()), level)));
    }

    private Role portalFor(PortalTarget target) {
        if (PortalTargets.isOnTheWeb(target)) {
            return deadEnd("their targets are web addresses");
        }
        Role.Portal portal = references.portal(target);
        if (portal == null) {
            return deadEnd("their map has no entry " + SourceNames.quote(target.entry()));
        }
        if (portal.map() != null) {
            links.putAll(PortalLinks.describe(target, portal.map()));
        }
        return portal;
    }

    /** A ladder that names no target is one to climb in a platformer, and was never meant as a portal. */
    private Role withoutTarget() {
        return SourceNames.joined(object.kind()).equals("ladder") ? new Role.Scenery() : deadEnd("they have no target");
    }

    private Role deadEnd(String why) {
        around.play().deadPortals().add(why, MarkerObjects.label(object));
        return new Role.Scenery();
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

    private Role npc() {
        String sprite = properties.takeText(SPRITE).orElse("");
        if (sprite.isEmpty() || sprite.length() > WorldLimits.MAX_NAME_CHARS) {
            return idle("an NPC needs the property sprite");
        }
        return new Role.Npc(
                sprite,
                properties.takeInt(1, WorldLimits.MAX_NPCS_PER_OBJECT, COUNT).orElse(1),
                properties.takeInt(0, WorldLimits.MAX_WANDER_CELLS, RANGE).orElse(0),
                properties.takeInt(0, WorldLimits.MAX_RESPAWN_SECONDS, RESPAWN).orElse(0),
                properties.takeFlag(FLYING).orElse(false));
    }

    private Role wall() {
        if (object.placement().shape() instanceof Shape.Spot) {
            return idle("points block nothing");
        }
        Solidity solidity = solidityOf(object, layer, around.rules());
        around.play()
                .addBlockingObject(layer.place() + (solidity == null ? ", as walls" : ", by " + solidity.reason()));
        return new Role.Wall(
                properties.takeInt(0, WorldLimits.MAX_WALL_WIDTH_UNITS, WIDTH).orElse(LINE_WIDTH_UNITS),
                !properties.takeFlag(OPAQUE).orElse(false));
    }

    private Role idle(String why) {
        warn(why);
        return new Role.Scenery();
    }

    private void warn(String what) {
        around.warnings().add(what, "object " + object.id());
    }
}
