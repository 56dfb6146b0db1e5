package dev.terrace.studio;

import dev.terrace.studio.actors.ActorSprites;
import dev.terrace.studio.sheet.SheetPacker;
import dev.terrace.studio.sheet.TileSheet;
import dev.terrace.studio.tiles.CountryTiles;
import dev.terrace.studio.tiles.FloorTiles;
import dev.terrace.studio.tiles.FluidTiles;
import dev.terrace.studio.tiles.FurnitureTiles;
import dev.terrace.studio.tiles.GroundTiles;
import dev.terrace.studio.tiles.LightTiles;
import dev.terrace.studio.tiles.MarketTiles;
import dev.terrace.studio.tiles.OutdoorTiles;
import dev.terrace.studio.tiles.PlantTiles;
import dev.terrace.studio.tiles.RoofTiles;
import dev.terrace.studio.tiles.WallTiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.ImageIO;

/** Draws the built-in art. docs/built-in-art.md gives the command. */
public final class Studio {
    private Studio() {}

    /** Writes each sheet and its index into the folder that is the only argument. */
    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        for (Map.Entry<String, SheetPacker> entry : drawSheets().entrySet()) {
            SheetPacker sheet = entry.getValue();
            ImageIO.write(
                    sheet.image().toImage(),
                    "png",
                    folder.resolve(entry.getKey() + ".png").toFile());
            Files.writeString(folder.resolve(entry.getKey() + ".txt"), sheet.index());
        }
    }

    static Map<String, SheetPacker> drawSheets() {
        TileSheet tiles = new TileSheet(new SheetPacker());
        GroundTiles.addTo(tiles);
        FluidTiles.addTo(tiles);
        FloorTiles.addTo(tiles);
        WallTiles.addTo(tiles);
        RoofTiles.addTo(tiles);
        FurnitureTiles.addTo(tiles);
        LightTiles.addTo(tiles);
        OutdoorTiles.addTo(tiles);
        MarketTiles.addTo(tiles);
        PlantTiles.addTo(tiles);
        CountryTiles.addTo(tiles);
        SheetPacker sprites = new SheetPacker();
        ActorSprites.addTo(sprites);
        return Map.of("tiles", tiles.sheet(), "sprites", sprites);
    }
}
