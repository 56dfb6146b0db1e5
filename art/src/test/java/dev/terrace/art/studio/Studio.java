package dev.terrace.art.studio;

import dev.terrace.art.studio.actors.Cast;
import dev.terrace.art.studio.sheet.Sheet;
import dev.terrace.art.studio.sheet.TileSheet;
import dev.terrace.art.studio.tiles.Country;
import dev.terrace.art.studio.tiles.Floors;
import dev.terrace.art.studio.tiles.Fluids;
import dev.terrace.art.studio.tiles.Furniture;
import dev.terrace.art.studio.tiles.Ground;
import dev.terrace.art.studio.tiles.Lights;
import dev.terrace.art.studio.tiles.Outdoors;
import dev.terrace.art.studio.tiles.Plants;
import dev.terrace.art.studio.tiles.Roofs;
import dev.terrace.art.studio.tiles.Square;
import dev.terrace.art.studio.tiles.Walls;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.ImageIO;

/** Draws the built-in art. docs/art.md gives the command. */
public final class Studio {
    private Studio() {}

    /** Writes each sheet and its index into the folder that is the only argument. */
    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        for (Map.Entry<String, Sheet> entry : drawSheets().entrySet()) {
            Sheet sheet = entry.getValue();
            ImageIO.write(
                    sheet.image().toImage(),
                    "png",
                    folder.resolve(entry.getKey() + ".png").toFile());
            Files.writeString(folder.resolve(entry.getKey() + ".txt"), sheet.index());
        }
    }

    static Map<String, Sheet> drawSheets() {
        TileSheet tiles = new TileSheet(new Sheet());
        Ground.addTo(tiles);
        Fluids.addTo(tiles);
        Floors.addTo(tiles);
        Walls.addTo(tiles);
        Roofs.addTo(tiles);
        Furniture.addTo(tiles);
        Lights.addTo(tiles);
        Outdoors.addTo(tiles);
        Square.addTo(tiles);
        Plants.addTo(tiles);
        Country.addTo(tiles);
        Sheet sprites = new Sheet();
        Cast.addTo(sprites);
        return Map.of("tiles", tiles.sheet(), "sprites", sprites);
    }
}
