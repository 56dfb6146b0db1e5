package dev.terrace.render.internal;

import dev.terrace.render.internal.mesh.MeshContext;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.mesh.Mesher;
import dev.terrace.render.internal.paint.BitmapSource;
import dev.terrace.render.internal.paint.ImagePainter;
import dev.terrace.render.internal.paint.PngDecoder;
import dev.terrace.render.internal.picture.MapPicture;
import dev.terrace.render.internal.picture.PictureRequest;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.scene.Scene;
import dev.terrace.render.internal.scene.SceneActor;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Sprite;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.TileTypes;
import dev.terrace.world.tile.Traits;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import javax.imageio.ImageIO;

/** A small map made in a test, with cells of 8 x 8 pixels unless told otherwise. */
public final class TestMap implements MeshContext {
    public static final int RED = 0xFFFF0000;
    public static final int GREEN = 0xFF00FF00;
    public static final int BLUE = 0xFF0000FF;
    public static final int YELLOW = 0xFFFFFF00;

    /** Surrounds every picture in its image, and so must never be seen. */
    public static final int BLEED = 0xFFFF00FF;

    public static final int GROUND = 0;
    public static final int THINGS = 1;
    public static final List<Layer> LAYERS =
            List.of(Layer.of(GROUND, "ground"), Layer.of(THINGS, "things").withDepth(Layer.Depth.WITH_ACTORS));

    private final MemoryMap map = new MemoryMap();
    private final List<TileType> types = new ArrayList<>();
    private final NavigableMap<Integer, Level> levels = new TreeMap<>();
    private final List<Edit.Cell> cells = new ArrayList<>();
    private final List<MapObject> objects = new ArrayList<>();

    public TestMap() {
        level(0, level -> level);
    }

    /** Adds a level, linked both ways, or changes one. */
    public TestMap level(int z, UnaryOperator<Level> change) {
        levels.put(
                z,
                change.apply(levels.getOrDefault(
                        z, Level.of(z, Grid.of(8, 8), LAYERS).withLinks(true, true))));
        return this;
    }

    /** A picture of one colour, or of four in its quarters row by row. */
    public Picture picture(int widthPx, int heightPx, int... colours) {
        BufferedImage image = new BufferedImage(widthPx + 2, heightPx + 2, BufferedImage.TYPE_INT_ARGB);
        for (int y = -1; y <= heightPx; y++) {
            for (int x = -1; x <= widthPx; x++) {
                boolean inside = x >= 0 && y >= 0 && x < widthPx && y < heightPx;
                int quarter = 2 * y / heightPx * 2 + 2 * x / widthPx;
                image.setRGB(x + 1, y + 1, inside ? colours[quarter % colours.length] : BLEED);
            }
        }
        return Picture.still(map.putAsset(png(image)), 1, 1, widthPx, heightPx);
    }

    public TestMap type(TileType type) {
        types.add(type);
        return this;
    }

    public TestMap type(String name, Traits traits, int widthPx, int heightPx, int... colours) {
        return type(TileType.of(name, picture(widthPx, heightPx, colours), traits));
    }

    public Sprite sprite(int widthPx, int heightPx, int colour) {
        List<Picture> pictures = Collections.nCopies(4, picture(widthPx, heightPx, colour));
        return new Sprite("sprite", 8, pictures, pictures, pictures);
    }

    public TestMap put(int x, int y, int z, int layer, Tile... tiles) {
        cells.add(new Edit.Cell(new CellPos(x, y, z), layer, TileStack.of(tiles)));
        return this;
    }

    public TestMap put(int x, int y, int z, int layer, String type) {
        return put(x, y, z, layer, Tile.of(type));
    }

    public TestMap fill(CellBox box, int z, int layer, String type) {
        for (int y = box.minY(); y <= box.maxY(); y++) {
            for (int x = box.minX(); x <= box.maxX(); x++) {
                put(x, y, z, layer, type);
            }
        }
        return this;
    }

    public TestMap object(MapObject object) {
        objects.add(object);
        return this;
    }

    public MemoryMap map() {
        map.set(cells);
        cells.clear();
        map.finish(
                MapDefinition.of("main", List.copyOf(levels.values()), new TileCatalog(types), CellPos.ORIGIN),
                objects);
        return map;
    }

    public BitmapSource bitmaps() {
        return PngDecoder.decoding(map::asset);
    }

    /** A mesh for each of its chunks. */
    public List<Mesh> meshes(ViewMode view) {
        Mesher mesher = new Mesher();
        MemoryMap map = map();
        return levels.keySet().stream()
                .flatMap(z -> map.chunkPositions(z).stream())
                .map(pos -> mesher.mesh(pos, map.chunk(pos), levels.get(pos.z()), this, MeshStyle.inPlay(view)))
                .toList();
    }

    /** A scene of all levels, with its middle on the corner of a cell of level 0. Add figures, then end it. */
    public Scene scene(ViewMode view, int x, int y, int sidePx, double zoom) {
        Projection projection = Projection.of(view, levels.get(0).grid());
        SceneCamera camera = new SceneCamera(projection);
        camera.setViewport(projection, sidePx, sidePx, zoom);
        camera.lookAt(Point.cornerOf(x, y).x(), Point.cornerOf(x, y).y(), 0);
        Scene scene = new Scene(camera);
        scene.begin(levels.lastKey(), 0);
        meshes(view).stream().filter(scene::isInView).forEach(scene::add);
        return scene;
    }

    public static SceneActor place(Scene scene, int x, int y, int z) {
        SceneActor figure = scene.actors().next();
        figure.x = Point.cornerOf(x, y).x();
        figure.y = Point.cornerOf(x, y).y();
        figure.z = z;
        figure.shadowZ = z;
        return figure;
    }

    public BufferedImage paint(Scene scene) {
        scene.end();
        return new ImagePainter(bitmaps()).paint(scene, 0);
    }

    public BufferedImage paint(PictureRequest request) {
        return MapPicture.paint(map(), request);
    }

    /** A village of all kinds of things around a cell, across the corner of four chunks if that cell is on one. */
    public static TestMap village(int x, int y) {
        return new TestMap()
                .level(1, level -> level)
                .type("grass", Traits.GROUND, 8, 8, GREEN, 0xFF008000, 0xFF00C040, 0xFF40A000)
                .type("wall", Traits.WALL, 8, 8, RED, 0xFF804000, 0xFFC0C0C0, 0xFF402020)
                .type("tree", Traits.NONE, 24, 24, BLUE, 0x80004080, 0, YELLOW)
                .fill(new CellBox(x - 9, y - 9, x + 9, y + 9), 0, GROUND, "grass")
                .fill(new CellBox(x - 2, y - 4, x + 1, y - 3), 0, THINGS, "wall")
                .fill(new CellBox(x - 1, y - 4, x + 2, y - 4), 1, GROUND, "grass")
                .put(x - 2, y + 1, 0, THINGS, "tree")
                .put(x - 1, y - 1, 0, THINGS, Tile.of("tree", Tile.FLIP_DIAGONAL))
                .put(x, y, 0, THINGS, new Tile("tree", Tile.FLIP_HORIZONTAL, 1, -2, 200));
    }

    public static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    public static byte[] png(BufferedImage image) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", png);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return png.toByteArray();
    }

    @Override
    public Level level(int z) {
        return levels.get(z);
    }

    @Override
    public TileTypes types() {
        return map.definition().tiles();
    }

    @Override
    public Chunk chunk(int chunkX, int chunkY, int z) {
        return map.chunk(new ChunkPos(chunkX, chunkY, z));
    }
}
