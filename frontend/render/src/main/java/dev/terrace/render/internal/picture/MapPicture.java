package dev.terrace.render.internal.picture;

import dev.terrace.render.internal.mesh.Mesher;
import dev.terrace.render.internal.paint.ImagePainter;
import dev.terrace.render.internal.paint.PngDecoder;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.quad.PixelBox;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.ChunkPos;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Paints a stored map on a transparent background, with animations on their first frame. It meshes the map twice, once
 * to measure it and once patch by patch to paint it, so the memory that it needs does not grow with the map.
 */
public final class MapPicture {
    /** Something that becomes one mesh, and the pixels that it covers once it has been measured. */
    private record Part(ChunkPos pos, Supplier<Mesh> mesher, PixelBox bounds) {}

    private final PictureRequest request;
    private final MapExcerpt excerpt;
    private final Mesher mesher = new Mesher();
    private final ImagePainter painter;
    private final SceneCamera camera;
    private final PictureLighting light;
    private final List<ChunkPos> chunks;
    private final List<Part> parts = new ArrayList<>();
    private final ChunkPos origin;

    private MapPicture(MapSource source, PictureRequest request) {
        this.request = request;
        this.excerpt = new MapExcerpt(source, request);
        this.painter = new ImagePainter(PngDecoder.decoding(source::asset));
        List<MapObject> objects = excerpt.objects();
        this.light = new PictureLighting(excerpt, request, objects);
        this.chunks = excerpt.chunkPositions();
        chunks.forEach(this::addTiles);
        Mesher.byChunk(objects).forEach(this::addObjects);
        excerpt.levels().forEach(this::addWalls);
        Set<ChunkPos> stored = Set.copyOf(chunks);
        excerpt.filledPositions(parts.stream().map(Part::pos).toList()).stream()
                .filter(pos -> !stored.contains(pos))
                .forEach(this::addTiles);
        this.origin = parts.isEmpty() ? new ChunkPos(0, 0, 0) : parts.get(0).pos();
        this.camera = new SceneCamera(request.style().projection(excerpt.top()));
        camera.pin(origin, 0, 0);
    }

    /** Throws a {@link TerraceException} if the level does not exist or the picture would be too large. */
    public static BufferedImage paint(MapSource source, PictureRequest request) {
        return paint(source, request, PictureOverlay.NONE);
    }

    public static BufferedImage paint(MapSource source, PictureRequest request, PictureOverlay overlay) {
        return new MapPicture(source, request).paint(overlay);
    }

    private void addTiles(ChunkPos pos) {
        add(pos, () -> mesher.mesh(pos, excerpt.chunk(pos), levelOf(pos), excerpt, request.style()));
    }

    private void addObjects(ChunkPos pos, List<MapObject> objects) {
        add(pos, () -> mesher.meshObjects(pos, objects, levelOf(pos), excerpt.types(), request.style()));
    }

    private void addWalls(Level level) {
        for (WallCell cell : excerpt.walls(level.z())) {
            add(Mesher.chunkOf(cell, level.z()), () -> mesher.meshWalls(cell, level, request.style()));
        }
    }

    private void add(ChunkPos pos, Supplier<Mesh> mesh) {
        parts.add(new Part(pos, mesh, new PixelBox()));
    }

    private Level levelOf(ChunkPos pos) {
        return Objects.requireNonNull(excerpt.level(pos.z()));
    }

    private BufferedImage paint(PictureOverlay overlay) {
        PictureBounds bounds = new PictureBounds(request, excerpt, camera);
        boolean anyImages = false;
        for (Level level : excerpt.levels()) {
            anyImages |= bounds.includeImages(level);
        }
        measure(bounds);
        PictureCanvas canvas = new PictureCanvas(bounds.frame(), request.scale());
        Map<PictureCanvas.Patch, List<Part>> byPatch = new LinkedHashMap<>();
        if (anyImages) {
            canvas.patchesUnder(bounds.frame()).forEach(patch -> byPatch.put(patch, new ArrayList<>()));
        }
        for (Part part : parts) {
            for (PictureCanvas.Patch patch : canvas.patchesUnder(part.bounds())) {
                byPatch.computeIfAbsent(patch, unused -> new ArrayList<>()).add(part);
            }
        }
        Scene scene = new Scene(camera);
        byPatch.forEach((patch, shown) -> {
            canvas.aim(camera, origin, patch);
            canvas.put(patch, paint(scene, shown));
        });
        canvas.aimAtWhole(camera, origin);
        int z = excerpt.top().z();
        overlay.draw(canvas.image(), z, place -> new Point2D.Double(camera.screenX(place), camera.screenY(place, z)));
        return canvas.image();
    }

    private BufferedImage paint(Scene scene, List<Part> shown) {
        List<Mesh> meshes = shown.stream().map(part -> part.mesher().get()).toList();
        scene.begin(excerpt.top().z(), 0);
        excerpt.levels().forEach(level -> scene.addImages(level, excerpt.types(), request.style()));
        meshes.forEach(scene::add);
        scene.end();
        light.light(scene, shown.stream().map(Part::pos).toList());
        BufferedImage image = painter.paint(scene, 0);
        meshes.forEach(mesher::release);
        return image;
    }

    private void measure(PictureBounds bounds) {
        for (Part part : parts) {
            Mesh mesh = part.mesher().get();
            part.bounds().include(mesh.bounds(), camera.offsetXPx(mesh.chunk()), camera.offsetYPx(mesh.chunk()));
            mesher.release(mesh);
            bounds.include(part.bounds());
            PictureCanvas.checkSize(bounds.frame(), request.scale());
        }
        for (ChunkPos pos : chunks) {
            bounds.include(pos, excerpt.chunk(pos));
            light.findLamps(pos);
        }
    }
}
