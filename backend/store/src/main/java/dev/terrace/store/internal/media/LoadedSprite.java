package dev.terrace.store.internal.media;

import dev.terrace.world.internal.media.GameSprite;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A sprite that has been read and checked, with the image that clients get. Immutable. */
public final class LoadedSprite {
    private final GameSprite sprite;
    private final byte[] png;
    private final Traits tileTraits;

    private LoadedSprite(GameSprite sprite, byte[] png, Traits tileTraits) {
        this.sprite = sprite;
        this.png = png;
        this.tileTraits = tileTraits;
    }

    /**
     * Reads an image, and its description unless that is null. Throws a {@link TerraceException} that names the file at
     * fault.
     */
    public static LoadedSprite read(
            String name, String imageFile, @Nullable String descriptionFile, Function<String, byte[]> files) {
        byte[] png = files.apply(imageFile);
        SheetImage image = MediaFiles.naming(imageFile, () -> SheetImage.decode(png));
        byte[] json = descriptionFile == null ? "{}".getBytes(StandardCharsets.UTF_8) : files.apply(descriptionFile);
        return MediaFiles.naming(
                Objects.requireNonNullElse(descriptionFile, imageFile), () -> of(name, image, JsonValue.parse(json)));
    }

    public GameSprite sprite() {
        return sprite;
    }

    /** The caller must not change it. */
    public byte[] png() {
        return png;
    }

    /** What it means to the rules when a game uses it as a tile. */
    public Traits tileTraits() {
        return tileTraits;
    }

    /** A tile type that is drawn with this sprite at rest. */
    public TileType drawing(TileType type) {
        // A sprite that gives its own scale is fitted to the cell, since a map's tiles all share the map's pixels.
        Picture picture = new Picture(sprite.resting().frames(), 0, 0, sprite.cellPx() != 0, true);
        return new TileType(type.name(), picture, type.traits(), type.form(), type.side());
    }

    private static LoadedSprite of(String name, SheetImage image, JsonValue json) {
        SheetDescription description =
                AsepriteJson.matches(json) ? AsepriteJson.read(json) : GridJson.read(json, image.size());
        SheetImage.Packed packed = image.pack(description.frames());
        Map<String, Picture> animations = new LinkedHashMap<>();
        description.animations().forEach((tag, steps) -> animations.put(tag, pictureOf(steps, packed.frames())));
        SpriteOptions options = description.options();
        GameSprite sprite = new GameSprite(
                name,
                new Picture(packed.frames(), 0, 0, false),
                animations,
                options.cellPx(),
                options.turning(),
                options.points());
        return new LoadedSprite(sprite, packed.png(), options.tileTraits());
    }

    private static Picture pictureOf(List<SheetDescription.Step> steps, List<Frame> frames) {
        List<Frame> shown = new ArrayList<>();
        for (SheetDescription.Step step : steps) {
            Frame frame = frames.get(step.frame());
            shown.add(new Frame(
                    frame.image(), frame.xPx(), frame.yPx(), frame.widthPx(), frame.heightPx(), step.durationMs()));
        }
        return new Picture(shown, 0, 0, false);
    }
}
