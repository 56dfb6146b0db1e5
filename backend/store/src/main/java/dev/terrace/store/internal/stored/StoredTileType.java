package dev.terrace.store.internal.stored;

import static dev.terrace.store.internal.stored.Conversions.each;
import static dev.terrace.store.internal.stored.Conversions.optional;

import dev.terrace.world.ContentHash;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Edges;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.TileShape;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

record StoredTileType(
        String name,
        @Nullable StoredPicture picture,
        StoredTraits traits,
        TileType.Form form,
        @Nullable StoredPicture side) {
    static StoredTileType of(TileType type) {
        return new StoredTileType(
                type.name(),
                optional(type.picture(), StoredPicture::of),
                StoredTraits.of(type.traits()),
                type.form(),
                optional(type.side(), StoredPicture::of));
    }

    TileType toType() {
        return new TileType(
                name,
                optional(picture, StoredPicture::toPicture),
                traits.toTraits(),
                form,
                optional(side, StoredPicture::toPicture));
    }

    record StoredTraits(
            boolean floor,
            boolean solid,
            boolean opaque,
            boolean seal,
            List<Terrain> terrain,
            int lightRadiusCells,
            @Nullable StoredEdges edges,
            @Nullable List<StoredTileShape> shapes) {
        static StoredTraits of(Traits traits) {
            return new StoredTraits(
                    traits.floor(),
                    traits.solid(),
                    traits.opaque(),
                    traits.seal(),
                    List.copyOf(traits.terrain()),
                    traits.lightRadiusCells(),
                    traits.edges().equals(Edges.OPEN) ? null : StoredEdges.of(traits.edges()),
                    traits.shapes().isEmpty() ? null : each(traits.shapes(), StoredTileShape::of));
        }

        Traits toTraits() {
            return new Traits(
                    floor,
                    solid,
                    opaque,
                    seal,
                    Set.copyOf(terrain),
                    lightRadiusCells,
                    edges == null ? Edges.OPEN : edges.toEdges(),
                    shapes == null ? List.of() : each(shapes, StoredTileShape::toShape));
        }
    }

    record StoredEdges(List<Direction> noEntry, List<Direction> noExit) {
        static StoredEdges of(Edges edges) {
            return new StoredEdges(List.copyOf(edges.noEntry()), List.copyOf(edges.noExit()));
        }

        Edges toEdges() {
            return new Edges(Set.copyOf(noEntry), Set.copyOf(noExit));
        }
    }

    record StoredTileShape(List<StoredVertex> vertices, boolean closed) {
        static StoredTileShape of(TileShape shape) {
            return new StoredTileShape(
                    each(shape.vertices(), vertex -> new StoredVertex(vertex.xPx(), vertex.yPx())), shape.closed());
        }

        TileShape toShape() {
            return new TileShape(each(vertices, vertex -> new TileShape.Vertex(vertex.xPx(), vertex.yPx())), closed);
        }
    }

    record StoredVertex(double xPx, double yPx) {}

    record StoredPicture(
            List<StoredFrame> frames, int offsetXPx, int offsetYPx, boolean fitsGrid, boolean keepsAspect) {
        static StoredPicture of(Picture picture) {
            return new StoredPicture(
                    each(picture.frames(), StoredFrame::of),
                    picture.offsetXPx(),
                    picture.offsetYPx(),
                    picture.fitsGrid(),
                    picture.keepsAspect());
        }

        Picture toPicture() {
            return new Picture(each(frames, StoredFrame::toFrame), offsetXPx, offsetYPx, fitsGrid, keepsAspect);
        }
    }

    /** {@code image} is the hash of a PNG file, in hexadecimal. */
    record StoredFrame(String image, int xPx, int yPx, int widthPx, int heightPx, int durationMs) {
        static StoredFrame of(Frame frame) {
            return new StoredFrame(
                    frame.image().toString(),
                    frame.xPx(),
                    frame.yPx(),
                    frame.widthPx(),
                    frame.heightPx(),
                    frame.durationMs());
        }

        Frame toFrame() {
            return new Frame(ContentHash.parse(image), xPx, yPx, widthPx, heightPx, durationMs);
        }
    }
}
