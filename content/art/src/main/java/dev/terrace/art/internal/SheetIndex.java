package dev.terrace.art.internal;

import dev.terrace.world.ContentHash;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Sprite;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Parses the index of a sheet, which has a line for each tile type or sprite. A picture is written as
 * {@code x,y,width,height,frames,ms,offsetX,offsetY}, with its frames side by side, or as {@code -} for none.
 */
record SheetIndex(ContentHash image) {
    /** Parses a line of the form {@code name form traits lightRadius picture side}. */
    TileType tileType(String line) {
        String[] words = line.split(" ", -1);
        Traits traits = traits(List.of(words[2].split(",", -1)), Integer.parseInt(words[3]));
        return new TileType(
                words[0], pictureOrNull(words[4]), traits, TileType.Form.valueOf(words[1]), pictureOrNull(words[5]));
    }

    /** Parses a line with a name and twelve pictures: four facings each of standing, walking and flying. */
    Sprite sprite(String line) {
        String[] words = line.split(" ", -1);
        List<Picture> all = Arrays.stream(words).skip(1).map(this::picture).toList();
        return new Sprite(words[0], BuiltInArt.CELL_PX, all.subList(0, 4), all.subList(4, 8), all.subList(8, 12));
    }

    private static Traits traits(List<String> words, int lightRadiusCells) {
        Set<Terrain> terrain = Arrays.stream(Terrain.values())
                .filter(kind -> words.contains(kind.name()))
                .collect(Collectors.toSet());
        return new Traits(
                !terrain.isEmpty(),
                words.contains("solid"),
                words.contains("opaque"),
                words.contains("seal"),
                terrain,
                lightRadiusCells);
    }

    private @Nullable Picture pictureOrNull(String word) {
        return word.equals("-") ? null : picture(word);
    }

    private Picture picture(String word) {
        int[] n = Arrays.stream(word.split(",", -1)).mapToInt(Integer::parseInt).toArray();
        List<Frame> frames = IntStream.range(0, n[4])
                .mapToObj(i -> new Frame(image, n[0] + i * n[2], n[1], n[2], n[3], n[5]))
                .toList();
        return new Picture(frames, n[6], n[7], false);
    }
}
