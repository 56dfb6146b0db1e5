package dev.terrace.render.internal.still;

import static java.util.Objects.requireNonNull;

import dev.terrace.render.internal.mesh.Mesher;
import dev.terrace.render.internal.paint.Bitmaps;
import dev.terrace.render.internal.paint.ImagePainter;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.quad.PixelBox;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.render.internal.view.Camera;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.ChunkPos;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Paints a stored map on a transparent background, with animations on their first frame. It meshes the map twice, once
 * to measure it and once patch by patch to paint it, so the memory that it needs does not grow with the map.
 */
public final class MapPicture {
    /** What becomes one mesh: the tiles of a chunk, or if there are objects, those. */
    private record Part(ChunkPos pos, List<MapObject> objects, PixelBox bounds) {}

    private final PictureRequest request;
    private final Excerpt excerpt;
    private final Mesher mesher = new Mesher();
    private final ImagePainter painter;
    private final Camera camera;
    private final StillLight light;
    private final List<Part> parts = new ArrayList<>();
    private final ChunkPos origin;

    private MapPicture(MapSource source, PictureRequest request) {
        this.request = request;
        this.excerpt = new Excerpt(source, request);
        this.painter = new ImagePainter(Bitmaps.decoding(source::asset));
        List<MapObject> objects = excerpt.objects();
        this.light = new StillLight(excerpt, request, objects);
        excerpt.chunkPositions().forEach(pos -> parts.add(new Part(pos, List.of(), new PixelBox())));
        Mesher.byChunk(objects).forEach((pos, group) -> parts.add(new Part(pos, group, new PixelBox())));
        this.origin = parts.isEmpty() ? new ChunkPos(0, 0, 0) : parts.get(0).pos();
        this.camera = new Camera(request.style().projection(excerpt.top()));
        camera.pin(origin, 0, 0);
    }

    /** Throws a {@link TerraceException} if the level does not exist or the picture would be too large. */
    public static BufferedImage paint(MapSource source, PictureRequest request) {
        return new MapPicture(source, request).paint();
    }

    private BufferedImage paint() {
        Canvas canvas = new Canvas(measure(), request.scale());
        Map<Canvas.Patch, List<Part>> byPatch = new LinkedHashMap<>();
        for (Part part : parts) {
            for (Canvas.Patch patch : canvas.patchesUnder(part.bounds())) {
                byPatch.computeIfAbsent(patch, unused -> new ArrayList<>()).add(part);
            }
        }
        Scene scene = new Scene(camera);
        byPatch.forEach((patch, shown) -> {
            canvas.aim(camera, origin, patch);
            canvas.put(patch, paint(scene, shown));
        });
        return canvas.image();
    }

    private BufferedImage paint(Scene scene, List<Part> shown) {
        List<Mesh> meshes = shown.stream().map(this::mesh).toList();
        scene.begin(excerpt.top().z(), 0);
        meshes.forEach(scene::add);
        scene.end();
        light.light(scene, shown.stream().map(Part::pos).toList());
        BufferedImage image = painter.paint(scene, 0);
        meshes.forEach(mesher::release);
        return image;
    }

    private PixelBox measure() {
        Framing framing = new Framing(request, excerpt.top(), camera);
        for (Part part : parts) {
            Mesh mesh = mesh(part);
            part.bounds().include(mesh.bounds(), camera.offsetXPx(mesh.chunk()), camera.offsetYPx(mesh.chunk()));
            mesher.release(mesh);
            framing.include(part.bounds());
            if (part.objects().isEmpty()) {
                framing.include(part.pos(), excerpt.chunk(part.pos()));
                light.findLamps(part.pos());
            }
            Canvas.checkSize(framing.frame(), request.scale());
        }
        return framing.frame();
    }

    private Mesh mesh(Part part) {
        Level level = requireNonNull(excerpt.level(part.pos().z()));
        return part.objects().isEmpty()
                ? mesher.mesh(part.pos(), excerpt.chunk(part.pos()), level, excerpt, request.style())
                : mesher.meshObjects(part.pos(), part.objects(), level, excerpt.types(), request.style());
    }
}
