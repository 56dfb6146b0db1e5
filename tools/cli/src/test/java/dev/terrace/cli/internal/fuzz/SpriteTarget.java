package dev.terrace.cli.internal.fuzz;

import dev.terrace.store.internal.media.LoadedSprite;
import dev.terrace.world.TerraceException;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The bytes as the description of a sound sprite sheet. */
final class SpriteTarget implements Target {
    @Override
    public void run(byte[] input) throws IOException {
        try {
            read(input);
        } catch (TerraceException refused) {
            if (!refused.getMessage().startsWith("sheet.json: ")) {
                throw new AssertionError("the refusal does not name the file", refused);
            }
        }
    }

    /** Throws unless the seeds are sound. */
    @Override
    public List<byte[]> seeds() throws IOException {
        List<byte[]> seeds = List.of(ImportTarget.sample("grid.json"), ImportTarget.sample("aseprite.json"));
        for (byte[] seed : seeds) {
            read(seed);
        }
        return seeds;
    }

    private static void read(byte[] description) throws IOException {
        Map<String, byte[]> files = Map.of("sheet.png", ImportTarget.sample("sheet.png"), "sheet.json", description);
        LoadedSprite.read("sheet", "sheet.png", "sheet.json", files::get)
                .drawing(TileType.of("sheet", null, Traits.GROUND));
    }
}
