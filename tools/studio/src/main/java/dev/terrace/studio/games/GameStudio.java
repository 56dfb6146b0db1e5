package dev.terrace.studio.games;

import static java.util.Objects.requireNonNull;

import dev.terrace.studio.paint.PixelCanvas;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;

/** Draws the games' art and synthesises their sounds. docs/built-in-art.md gives the command. */
public final class GameStudio {
    /** By their paths among the templates, as are the other files. */
    final Map<String, PixelCanvas> images = new TreeMap<>();

    final Map<String, byte[]> otherFiles = new TreeMap<>();

    GameStudio() {
        RpgMonsters.addTo(media("rpg"));
        RpgItems.addTo(media("rpg"));
        RpgSounds.addTo(media("rpg"));
        ArenaArt.addTo(media("arena"));
        ArenaSounds.addTo(media("arena"));
        SiegeUnits.addTo(media("siege"));
        SiegeScenery.addTo(media("siege"));
        SiegeSounds.addTo(media("siege"));
    }

    /** Writes every file below the folder of the templates, which is the only argument. */
    public static void main(String[] args) throws IOException {
        GameStudio studio = new GameStudio();
        Path templates = Path.of(args[0]);
        for (Map.Entry<String, PixelCanvas> image : studio.images.entrySet()) {
            ImageIO.write(
                    image.getValue().toImage(),
                    "png",
                    withFolder(templates.resolve(image.getKey())).toFile());
        }
        for (Map.Entry<String, byte[]> file : studio.otherFiles.entrySet()) {
            Files.write(withFolder(templates.resolve(file.getKey())), file.getValue());
        }
    }

    private GameMedia media(String game) {
        return new GameMedia(game, images, otherFiles);
    }

    private static Path withFolder(Path file) throws IOException {
        Files.createDirectories(requireNonNull(file.getParent()));
        return file;
    }
}
