package dev.terrace.testkit.internal.map;

import dev.terrace.art.internal.BuildingTemplate;
import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.art.internal.MapDraft;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.ContentHash;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.LevelLook;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Policy;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javax.imageio.ImageIO;

/** The maps that the view and the window are tested on. */
public final class SampleWorlds {
    private static final MemoryMap VILLAGE = layOutVillage();
    private static final int SHEET_PX = 1100;

    private SampleWorlds() {}

    /** A lawn with an inn, whose door is at -5, -7 and whose cellar is dark, and far to the north-west some water. */
    public static WorldFolder village(Path path) {
        WorldFolder folder = new WorldFolder(path);
        folder.putMap(VILLAGE::copyTo);
        return folder;
    }

    public static MapSource villageMap() {
        return VILLAGE;
    }

    public static WorldFolder noise(Path path, int middle) {
        WorldFolder folder = new WorldFolder(path);
        folder.putMap(noiseMap(middle)::copyTo);
        return folder;
    }

    /**
     * Tiles of random pixels around a cell, so that any texel taken from the wrong place shows. They are flipped,
     * animated, translucent and blended, one is too large for a shared texture, and one chunk needs two draw calls.
     */
    public static MemoryMap noiseMap(int middle) {
        Random random = new Random(1);
        MemoryMap map = new MemoryMap();
        List<TileType> types = noiseTypes(map.putAsset(noiseSheet(random)));
        List<Layer> layers = new ArrayList<>(List.of(Layer.of(0, "ground")));
        for (Layer.Blend blend : Layer.Blend.values()) {
            Layer.Style style = new Layer.Style(0, 0, 0xC0FFE0C0, null).withBlend(blend);
            layers.add(Layer.of(layers.size(), blend.name()).withStyle(style));
        }
        List<Edit.Cell> cells = new ArrayList<>();
        for (int y = middle - 32; y < middle + 32; y++) {
            for (int x = middle - 32; x < middle + 32; x++) {
                TileStack stack = TileStack.EMPTY;
                for (int n = x < middle && y < middle ? 17 : 1; n > 0; n--) {
                    stack = stack.plus(Tile.of("tile" + random.nextInt(4), random.nextInt(8)));
                }
                cells.add(new Edit.Cell(new CellPos(x, y, 0), 0, stack));
                if (random.nextInt(4) == 0) {
                    cells.add(new Edit.Cell(new CellPos(x, y, 0), 1 + random.nextInt(4), TileStack.of("tile1")));
                }
            }
        }
        map.set(cells);
        map.set(List.of(new Edit.Cell(new CellPos(middle - 40, middle - 3, 0), 1, TileStack.of("banner"))));
        Level level = Level.of(0, Grid.of(16, 16), layers).withLook(new LevelLook(LevelLook.IsometricView.ON, 1));
        map.finish(
                MapDefinition.of("main", List.of(level), new TileCatalog(types), new CellPos(middle, middle, 0)),
                List.of());
        return map;
    }

    /** Free movement on a floor with no picture, and one wall three cells east of the spawn. */
    public static WorldFolder arena(Path path) {
        Level level =
                Level.of(0, Grid.of(32, 32), List.of(Layer.of(0, "ground"))).withFill(Tile.of("floor"));
        TileCatalog tiles = new TileCatalog(List.of(TileType.of("floor", null, Traits.GROUND)));
        MapDefinition map = MapDefinition.of("main", List.of(level), tiles, new CellPos(0, 0, 0));
        WorldFolder folder = new WorldFolder(path);
        folder.putMap(sink -> sink.finish(map.withMovement(Movement.FREE), List.of(wallAt(3))));
        return folder;
    }

    /** The arena's wall, which covers a column of eight cells. */
    public static MapObject wallAt(int x) {
        Placement placement =
                new Placement(0, 0, Point.cornerOf(x, -4), new Shape.Box(Point.ZERO, Point.cornerOf(1, 8)), 0);
        return new MapObject(1, "", "", placement, null, true, new Role.Wall(0, false), Map.of());
    }

    private static MemoryMap layOutVillage() {
        BuiltInArt art = BuiltInArt.load();
        MapDraft draft = new MapDraft(art.tiles());
        for (int y = -20; y < 12; y++) {
            for (int x = -20; x < 12; x++) {
                draft.put(new CellPos(x, y, 0), MapDraft.FLOORS, x == 2 ? "water" : "grass");
            }
        }
        for (int x = -45; x <= -44; x++) {
            draft.put(new CellPos(x, -45, 0), MapDraft.FLOORS, "deep-water");
        }
        draft.put(new CellPos(0, -4, 0), MapDraft.THINGS, "cherry");
        draft.put(new CellPos(0, -1, 0), MapDraft.THINGS, "fountain");
        draft.put(new CellPos(-9, -3, 0), MapDraft.THINGS, "oak");
        BuildingTemplate.load("inn").stamp(draft, new CellPos(-9, -13, 0), "red-roof");
        List<Level> levels = new ArrayList<>();
        for (int z = -1; z <= 3; z++) {
            Level level = Level.of(z, Grid.of(32, 32), MapDraft.LAYERS).withLinks(z < 3, z > -1);
            levels.add(
                    z < 0
                            ? level.withExtent(new Extent.Painted())
                                    .withPolicy(
                                            Policy.DEFAULT.withFog(Fog.SIGHT).withAmbientLight(0))
                            : level.withExtent(new Extent.Bounded(new CellBox(-48, -48, 31, 31))));
        }
        MemoryMap map = new MemoryMap();
        art.images().values().forEach(map::putAsset);
        map.set(draft.cells());

        map.finish(MapDefinition.of("main", levels, art.tiles(), new CellPos(-3, -2, 0)), draft.objects());
        return map;
    }

    private static List<TileType> noiseTypes(ContentHash sheet) {
        List<TileType> types = new ArrayList<>();
        for (int n = 0; n < 3; n++) {
            types.add(TileType.of("tile" + n, Picture.still(sheet, 16 * n, 0, 16, 16), Traits.GROUND));
        }
        List<Frame> frames = List.of(new Frame(sheet, 48, 0, 16, 16, 70), new Frame(sheet, 64, 0, 16, 16, 130));
        types.add(TileType.of("tile3", new Picture(frames, 0, 0, false), Traits.GROUND));
        types.add(TileType.of("banner", Picture.still(sheet, 0, 0, SHEET_PX, 16), Traits.NONE));
        return types;
    }

    private static byte[] noiseSheet(Random random) {
        BufferedImage image = new BufferedImage(SHEET_PX, 16, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(
                0,
                0,
                SHEET_PX,
                16,
                random.ints(SHEET_PX * 16).map(rgb -> rgb | 0xFF000000).toArray(),
                0,
                SHEET_PX);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", png);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return png.toByteArray();
    }
}
