package dev.terrace.formats.internal.tiled.objects;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.convention.LayerMeaning;
import dev.terrace.formats.internal.convention.ObjectRoles;
import dev.terrace.formats.internal.convention.PropertyBag;
import dev.terrace.formats.internal.convention.Solidity;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.tiled.geometry.GridCoordinates;
import dev.terrace.formats.internal.tiled.tiles.TileRegistry;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileShape;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes an object that shows a tile block where it is drawn, by giving it a tile with the right collision shapes. */
final class ObjectTiles {
    private final TileRegistry registry;
    private final GridCoordinates coordinates;
    private final ImportJob job;

    ObjectTiles(TileRegistry registry, GridCoordinates coordinates, ImportJob job) {
        this.registry = registry;
        this.coordinates = coordinates;
        this.job = job;
    }

    /** The object, which must have its role, with the tile that it needs. */
    MapObject apply(MapObject object, LayerMeaning layer) {
        PropertyBag properties = new PropertyBag(object.properties());
        if (properties.takeFlag(LayerMeaning.EXACT).orElse(false)) {
            return object.withProperties(properties.rest());
        }
        Tile tile = object.tile();
        TileType type = tile == null ? null : registry.find(tile.type());
        boolean stands = object.role() instanceof Role.Scenery || object.role() instanceof Role.Light;
        if (tile == null || type == null || type.picture() == null || !stands) {
            return object;
        }
        job.play().suggestions().addClass(object.kind());
        Solidity ofTile = registry.meaningOf(type.name()).solidity();
        // A tile that says it does not block has lost its shapes already, unless they are meant to stay.
        boolean shaped =
                ofTile != null && !ofTile.blocks() && !type.traits().shapes().isEmpty();
        Solidity solidity = solidityOf(object, layer, shaped ? null : ofTile);
        Traits traits = type.traits();
        if (solidity != null && !solidity.blocks()) {
            return traits.shapes().isEmpty()
                    ? object
                    : object.withTile(
                            registry.withTraits(tile, traits.withSolid(false).withShapes(List.of())));
        }
        if (solidity == null && !traits.solid() && traits.shapes().isEmpty()) {
            return object;
        }
        job.play()
                .addBlockingObject(layer.place() + ", by "
                        + (solidity == null ? "the collision shapes of tiles" : solidity.reason()));
        return traits.shapes().isEmpty()
                ? object.withTile(
                        registry.withTraits(tile, traits.withSolid(true).withShapes(List.of(footprintOf(type)))))
                : object;
    }

    private @Nullable Solidity solidityOf(MapObject object, LayerMeaning layer, @Nullable Solidity ofTile) {
        Solidity own = ObjectRoles.solidityOf(object, layer, job.rules());
        return own == null || own.equals(layer.solidity()) ? Solidity.within(own, ofTile) : own;
    }

    /** The whole picture, or on an isometric map the diamond at its foot. */
    private TileShape footprintOf(TileType type) {
        Frame frame = requireNonNull(type.picture()).frames().get(0);
        double width = frame.widthPx();
        double height = frame.heightPx();
        double depth = width
                * coordinates.grid().cell().heightPx()
                / coordinates.grid().cell().widthPx();
        return new TileShape(
                coordinates.isIsometric()
                        ? List.of(
                                new TileShape.Vertex(width / 2, height - depth),
                                new TileShape.Vertex(width, height - depth / 2),
                                new TileShape.Vertex(width / 2, height),
                                new TileShape.Vertex(0, height - depth / 2))
                        : List.of(
                                new TileShape.Vertex(0, 0),
                                new TileShape.Vertex(width, 0),
                                new TileShape.Vertex(width, height),
                                new TileShape.Vertex(0, height)),
                true);
    }
}
