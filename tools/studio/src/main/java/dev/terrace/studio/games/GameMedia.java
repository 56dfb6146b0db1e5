package dev.terrace.studio.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.sound.Sound;
import java.util.Map;

/** Collects the files of one game's {@code art} and {@code sounds} folders. */
final class GameMedia {
    private final String game;
    private final Map<String, PixelCanvas> images;
    private final Map<String, byte[]> otherFiles;

    GameMedia(String game, Map<String, PixelCanvas> images, Map<String, byte[]> otherFiles) {
        this.game = game;
        this.images = images;
        this.otherFiles = otherFiles;
    }

    /** Adds a still picture, such as an icon. */
    void picture(String name, PixelCanvas canvas) {
        images.put(game + "/art/" + name + ".png", canvas);
    }

    void sprite(String name, DrawnSheet sheet) {
        picture(name, sheet.image());
        otherFiles.put(game + "/art/" + name + ".json", sheet.description().getBytes(UTF_8));
    }

    void sound(String name, Sound sound) {
        otherFiles.put(game + "/sounds/" + name + ".wav", sound.toWav());
    }
}
