package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.Point;
import java.util.List;

/** Objects, with their shapes and roles. */
public final class ObjectCodec {
    private ObjectCodec() {}

    public static Wire.MapObject encode(MapObject object) {
        Placement placement = object.placement();
        Wire.MapObject.Builder wire = Wire.MapObject.newBuilder()
                .setId(object.id())
                .setName(object.name())
                .setKind(object.kind())
                .setZ(placement.z())
                .setLayer(placement.layerId())
                .setAnchor(encode(placement.anchor()))
                .setShape(encode(placement.shape()))
                .setRotationDegrees(placement.rotationDegrees())
                .setHidden(!object.visible())
                .addAllProperties(PropertyCodec.encode(object.properties()));
        if (object.tile() != null) {
            wire.setTile(TileCodec.encode(object.tile()));
        }
        setRole(wire, object.role());
        return wire.build();
    }

    private static Wire.Point encode(Point point) {
        return Wire.Point.newBuilder().setX(point.x()).setY(point.y()).build();
    }

    private static Wire.Shape encode(Shape shape) {
        if (shape instanceof Shape.Box box) {
            return shape(Wire.Shape.Kind.KIND_BOX, List.of(box.min(), box.max()));
        } else if (shape instanceof Shape.Ellipse ellipse) {
            return shape(Wire.Shape.Kind.KIND_ELLIPSE, List.of(ellipse.min(), ellipse.max()));
        } else if (shape instanceof Shape.Outline outline) {
            return shape(outline.closed() ? Wire.Shape.Kind.KIND_POLYGON : Wire.Shape.Kind.KIND_LINE, outline.points());
        }
        return shape(Wire.Shape.Kind.KIND_SPOT, List.of());
    }

    private static Wire.Shape shape(Wire.Shape.Kind kind, List<Point> points) {
        return Wire.Shape.newBuilder()
                .setKind(kind)
                .addAllPoints(points.stream().map(ObjectCodec::encode).toList())
                .build();
    }

    private static void setRole(Wire.MapObject.Builder wire, Role role) {
        if (role instanceof Role.Door door) {
            wire.getDoorBuilder().setOpen(door.open()).setSecret(door.secret());
            if (door.openTile() != null) {
                wire.getDoorBuilder().setOpenTile(TileCodec.encode(door.openTile()));
            }
        } else if (role instanceof Role.Portal portal) {
            wire.getPortalBuilder().setTarget(ValueCodec.encode(portal.target()));
            if (portal.map() != null) {
                wire.getPortalBuilder().setMap(portal.map());
            }
        } else if (role instanceof Role.Light light) {
            wire.setLightRadiusCells(light.radiusCells());
        } else if (role instanceof Role.Wall wall) {
            wire.getWallBuilder().setWidthUnits(wall.widthUnits()).setSeeThrough(wall.seeThrough());
        } else if (role instanceof Role.Npc npc) {
            wire.getNpcBuilder()
                    .setSprite(npc.sprite())
                    .setCount(npc.count())
                    .setWanderCells(npc.wanderCells())
                    .setRespawnSeconds(npc.respawnSeconds())
                    .setFlies(npc.flies());
        } else if (role instanceof Role.Spawn) {
            wire.setSpawn(true);
        } else if (role instanceof Role.Plate) {
            wire.setPlate(true);
        } else if (role instanceof Role.Trigger) {
            wire.setTrigger(true);
        }
    }

    public static MapObject decode(Wire.MapObject wire) {
        return new MapObject(
                wire.getId(),
                wire.getName(),
                wire.getKind(),
                new Placement(
                        wire.getZ(),
                        wire.getLayer(),
                        decode(wire.getAnchor()),
                        decode(wire.getShape()),
                        wire.getRotationDegrees()),
                wire.hasTile() ? TileCodec.decode(wire.getTile()) : null,
                !wire.getHidden(),
                roleOf(wire),
                PropertyCodec.decode(wire.getPropertiesList()));
    }

    private static Point decode(Wire.Point wire) {
        return new Point(wire.getX(), wire.getY());
    }

    private static Shape decode(Wire.Shape wire) {
        List<Point> points =
                wire.getPointsList().stream().map(ObjectCodec::decode).toList();
        return switch (wire.getKind()) {
            case KIND_SPOT -> new Shape.Spot();
            case KIND_BOX -> new Shape.Box(corner(points, 0), corner(points, 1));
            case KIND_ELLIPSE -> new Shape.Ellipse(corner(points, 0), corner(points, 1));
            case KIND_POLYGON -> new Shape.Outline(points, true);
            case KIND_LINE -> new Shape.Outline(points, false);
            case UNRECOGNIZED -> throw new TerraceException("a message holds an unknown shape");
        };
    }

    private static Point corner(List<Point> points, int index) {
        WorldLimits.checkRange("the number of corners", points.size(), 2, 2);
        return points.get(index);
    }

    private static Role roleOf(Wire.MapObject wire) {
        Wire.MapObject.Door door = wire.getDoor();
        Wire.MapObject.Portal portal = wire.getPortal();
        Wire.MapObject.Npc npc = wire.getNpc();
        return switch (wire.getRoleCase()) {
            case DOOR ->
                new Role.Door(
                        door.getOpen(),
                        door.hasOpenTile() ? TileCodec.decode(door.getOpenTile()) : null,
                        door.getSecret());
            case PORTAL ->
                new Role.Portal(portal.hasMap() ? portal.getMap() : null, ValueCodec.cell(portal.getTarget()));
            case LIGHT_RADIUS_CELLS -> new Role.Light(wire.getLightRadiusCells());
            case WALL ->
                new Role.Wall(wire.getWall().getWidthUnits(), wire.getWall().getSeeThrough());
            case NPC ->
                new Role.Npc(
                        npc.getSprite(), npc.getCount(), npc.getWanderCells(), npc.getRespawnSeconds(), npc.getFlies());
            case SPAWN -> new Role.Spawn();
            case PLATE -> new Role.Plate();
            case TRIGGER -> new Role.Trigger();
            case ROLE_NOT_SET -> new Role.Scenery();
        };
    }
}
