package dev.terrace.render.internal.mesh;

import dev.terrace.render.internal.RenderLimits;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.quad.MeshBuilder;
import dev.terrace.render.internal.quad.PixelBox;
import dev.terrace.render.internal.quad.Quad;
import dev.terrace.render.internal.quad.SortKey;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.world.map.LayerImage;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.Parallax;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.TileTypes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The mesh of one level's {@link LayerImage}s. They may repeat for ever, so the mesh covers only the screen and a
 * margin, and is rebuilt when the camera moves past the margin. Use it from one thread.
 */
public final class LayerImageMesh {
    private static final int MARGIN_PX = 512;

    /** The row that images are sorted at, which is before every row of the layer's tiles. */
    private static final double FIRST_ROW = -100_000;

    /** The copies of an image along one axis. */
    private record Run(double startPx, long count) {}

    private final MeshBuilder builder = new MeshBuilder();
    private final Mesh mesh = new Mesh();
    private final PixelBox covered = new PixelBox();
    private @Nullable Level level;
    private @Nullable MeshStyle style;
    private @Nullable String missingType;

    /** The mesh for a camera that has been aimed. Nothing is allocated unless the mesh must be rebuilt. */
    // Levels are compared by identity, since a deep comparison in each frame would cost more than it saves.
    @SuppressWarnings("ReferenceEquality")
    public Mesh mesh(SceneCamera camera, Level level, TileTypes types, MeshStyle style) {
        double xPx = camera.middleXPx();
        double yPx = camera.middleYPx();
        double reachXPx = camera.widthPx() / camera.zoom() / 2;
        double reachYPx = camera.heightPx() / camera.zoom() / 2;
        if (level != this.level
                || !style.equals(this.style)
                || (missingType != null && types.find(missingType) != null)
                || !covered.contains(xPx - reachXPx, yPx - reachYPx)
                || !covered.contains(xPx + reachXPx, yPx + reachYPx)) {
            this.level = level;
            this.style = style;
            build(camera, level, types, style);
        }
        return mesh;
    }

    private void build(SceneCamera camera, Level level, TileTypes types, MeshStyle style) {
        ChunkPos origin = ChunkPos.fromKey(camera.origin());
        builder.begin(ChunkPos.key(origin.x(), origin.y(), level.z()), false);
        TileQuads quads = new TileQuads(builder, camera.projection(), level.z());
        missingType = null;
        double fastest = 1;
        for (ShownLayer layer : style.asAuthored() ? List.<ShownLayer>of() : ShownLayer.of(level, style)) {
            for (LayerImage image : layer.layer().images()) {
                TileType type = types.find(image.type());
                if (type == null) {
                    missingType = image.type();
                } else if (type.picture() != null) {
                    add(quads, camera, layer, image, type, type.picture());
                }
                Parallax parallax = layer.style().parallax();
                fastest = Math.max(fastest, Math.max(Math.abs(parallax.factorX()), Math.abs(parallax.factorY())));
            }
        }
        builder.finish(mesh);
        double reachXPx = camera.widthPx() / camera.zoom() / 2 + MARGIN_PX / fastest;
        double reachYPx = camera.heightPx() / camera.zoom() / 2 + MARGIN_PX / fastest;
        covered.clear();
        covered.include(camera.middleXPx() - reachXPx, camera.middleYPx() - reachYPx);
        covered.include(camera.middleXPx() + reachXPx, camera.middleYPx() + reachYPx);
    }

    private void add(
            TileQuads quads, SceneCamera camera, ShownLayer layer, LayerImage image, TileType type, Picture picture) {
        Projection projection = quads.projection();
        ChunkPos origin = ChunkPos.fromKey(camera.origin());
        int pass = quads.passOf(layer, layer.slot());
        PixelBox seen = seenOf(camera, builder.styleOf(pass).parallax());
        double cornerXPx = projection.isIsometric()
                ? (double) origin.minCellX() * projection.cell().widthPx()
                : projection.moveXPx(origin.minCellX(), origin.minCellY());
        double cornerYPx = projection.isIsometric()
                ? (double) origin.minCellY() * projection.cell().heightPx()
                : projection.moveYPx(origin.minCellX(), origin.minCellY());
        double xPx = (double) image.xPx() + Math.round(layer.style().offsetXPx());
        double yPx = (double) image.yPx() + Math.round(layer.style().offsetYPx());

        // Where there would be too many copies to draw, each is drawn larger.
        for (double scale = 1; ; scale *= 2) {
            double widthPx = image.widthPx() * (image.repeatsX() ? scale : 1);
            double heightPx = image.heightPx() * (image.repeatsY() ? scale : 1);
            Run across = run(xPx, widthPx, image.repeatsX(), seen.left(), seen.right());
            Run down = run(yPx, heightPx, image.repeatsY(), seen.top(), seen.bottom());
            long room = Math.max(4, (RenderLimits.MAX_IMAGE_COPIES - builder.size()) / 2);
            if (across.count() * down.count() <= room) {
                int argb = layer.style().tintArgb();
                for (long copy = 0; copy < across.count() * down.count(); copy++) {
                    long row = copy / across.count();
                    double leftPx = across.startPx() + (copy % across.count()) * widthPx - cornerXPx;
                    double topPx = down.startPx() + row * heightPx - cornerYPx;
                    put(
                            quads,
                            new ResolvedTile(
                                    type, picture, TileType.Form.FLAT, 0, 0, argb, leftPx, topPx, widthPx, heightPx),
                            pass);
                }
                return;
            }
        }
    }

    private static Run run(double atPx, double sizePx, boolean repeats, double fromPx, double toPx) {
        double first = Math.floor((fromPx - atPx) / sizePx);
        double last = Math.floor((toPx - atPx) / sizePx);
        return repeats
                ? new Run(atPx + first * sizePx, (long) (last - first) + 1)
                : new Run(atPx, first <= 0 && last >= 0 ? 1 : 0);
    }

    private static void put(TileQuads quads, ResolvedTile tile, int pass) {
        long key = SortKey.of(pass, FIRST_ROW, 0);
        quads.interleave(pass);
        if (quads.projection().isIsometric()) {
            quads.lay(tile, 0, 0, 0, key);
        } else {
            quads.pin(tile, 0, 0, 0, key);
        }
    }

    /** The part of a layer, in the level's own pixels, that is on the screen or in the margin. */
    private PixelBox seenOf(SceneCamera camera, Parallax parallax) {
        Projection projection = camera.projection();
        int levelsAway = ChunkPos.zOf(builder.chunk()) - ChunkPos.zOf(camera.origin());
        double middleXPx = camera.middleXPx() - camera.parallaxXPx(parallax);
        double middleYPx =
                camera.middleYPx() - camera.parallaxYPx(parallax) + (double) levelsAway * projection.liftPx();
        PixelBox seen = new PixelBox();
        for (int corner = 0; corner < Quad.CORNERS; corner++) {
            double xPx = middleXPx + (2 * Quad.across(corner) - 1) * (camera.widthPx() / camera.zoom() / 2 + MARGIN_PX);
            double yPx = middleYPx + (2 * Quad.down(corner) - 1) * (camera.heightPx() / camera.zoom() / 2 + MARGIN_PX);
            if (projection.isIsometric()) {
                PixelSize cell = projection.cell();
                seen.include(projection.cellX(xPx, yPx) * cell.widthPx(), projection.cellY(xPx, yPx) * cell.heightPx());
            } else {
                seen.include(xPx, yPx);
            }
        }
        return seen;
    }
}
