package dev.terrace.cli.internal;

import dev.terrace.generate.internal.GeneratedMap;
import dev.terrace.render.internal.paint.PngFiles;
import dev.terrace.render.internal.picture.MapPicture;
import dev.terrace.render.internal.picture.PictureOverlay;
import dev.terrace.render.internal.picture.PictureRequest;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.space.CellBox;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

@Command(name = "render", description = "Draw a map to a PNG. It needs no display.")
final class RenderCommand implements Runnable {
    enum Only {
        TILES
    }

    enum Overlay {
        PLAY
    }

    static final class RegionConverter implements ITypeConverter<CellBox> {
        private static final Pattern REGION =
                Pattern.compile("(-?\\d{1,10}),(-?\\d{1,10}),([1-9]\\d{0,9})[,x]([1-9]\\d{0,9})");

        @Override
        public CellBox convert(String text) {
            Matcher region = REGION.matcher(text.replace(" ", ""));
            if (!region.matches()) {
                throw new TypeConversionException("'" + text + "' is not X,Y,WIDTH,HEIGHT, such as -10,0,40,30");
            }
            long x = Long.parseLong(region.group(1));
            long y = Long.parseLong(region.group(2));
            long maxX = x + Long.parseLong(region.group(3)) - 1;
            long maxY = y + Long.parseLong(region.group(4)) - 1;
            return new CellBox(cell(x), cell(y), cell(maxX), cell(maxY));
        }

        private static int cell(long coordinate) {
            if (Math.abs(coordinate) > WorldLimits.MAX_COORDINATE_CELLS) {
                throw new TypeConversionException("cell " + coordinate + " is beyond the edge of any world");
            }
            return (int) coordinate;
        }
    }

    @Spec
    CommandSpec spec;

    @Mixin
    MapChoice map;

    @Parameters(index = "1", paramLabel = "OUT.png", description = "The picture to write.")
    Path picture;

    @Option(
            names = "--only",
            paramLabel = "tiles",
            description = "Just one level's tile layers, as the map's own editor showed them.")
    @Nullable
    Only only;

    @Option(
            names = "--overlay",
            paramLabel = "play",
            description = "Colour what blocks, what can be reached, the start and the portals.")
    @Nullable
    Overlay overlay;

    @Option(
            names = "--level",
            paramLabel = "Z",
            description = "The highest level to draw (default: where players start, or in the isometric view all).")
    @Nullable
    Integer level;

    @Option(
            names = "--region",
            paramLabel = "X,Y,WIDTH,HEIGHT",
            converter = RegionConverter.class,
            description = "The cells to draw (default: all).")
    @Nullable
    CellBox region;

    @Option(names = "--scale", paramLabel = "FACTOR", description = "Such as 0.25 or 2 (default: 1).")
    double scale = 1;

    @Option(names = "--view", paramLabel = "top|iso", description = "From above (the default), or isometric.")
    ViewMode view = ViewMode.TOP;

    @Option(
            names = "--lift",
            paramLabel = "PIXELS",
            description = "The height of a level in the isometric view (default: ${DEFAULT-VALUE}).")
    int liftPx = Projection.DEFAULT_LIFT_PX;

    @Override
    public void run() {
        PictureRequest request = request();
        if (picture.toFile().isFile()
                && picture.toFile().length() > 0
                && !picture.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new TerraceException(picture + ": it exists and is no .png file, so it is not overwritten");
        }
        BufferedImage image = map.read(source -> {
            MapSource shown = GeneratedMap.of(source, region);
            return MapPicture.paint(
                    shown, request, overlay == null ? PictureOverlay.NONE : new PlayOverlay(shown, region));
        });
        PngFiles.write(image, picture);
        spec.commandLine()
                .getOut()
                .println("Wrote " + picture + ": " + image.getWidth() + " x " + image.getHeight() + " pixels.");
        if (overlay != null) {
            spec.commandLine().getOut().println(PlayOverlay.LEGEND);
        }
    }

    private PictureRequest request() {
        try {
            return new PictureRequest(view, level, region, scale, only != null, liftPx);
        } catch (TerraceException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }
}
