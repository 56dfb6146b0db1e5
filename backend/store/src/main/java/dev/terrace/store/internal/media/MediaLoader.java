package dev.terrace.store.internal.media;

import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.PlainText;
import dev.terrace.world.internal.media.MediaLimits;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the last good version of each sprite and sound of a source, and reads a file again only when it has changed.
 * Any thread may call it, and a call may wait for a disk.
 */
public final class MediaLoader {
    private static final String LISTING = "";

    private final MediaSource source;
    private final Map<String, LoadedSprite> sprites = new HashMap<>();
    private final Map<String, LoadedSound> sounds = new HashMap<>();
    private final Map<String, String> problems = new HashMap<>();

    /** By stem, the versions of the files that were last read, well or not. */
    private final Map<String, Map<String, String>> taken = new HashMap<>();

    /** By stem, the versions of the files at the last look, or null before the first. */
    private @Nullable Map<String, Map<String, String>> listed;

    private MediaSet latest = new MediaSet(Map.of(), Map.of(), Map.of());

    public MediaLoader(MediaSource source) {
        this.source = source;
    }

    /** One line for each bad file of a world folder. */
    public static List<String> check(Path world) {
        return List.copyOf(
                new MediaLoader(new MediaFolder(world)).refresh().problems().values());
    }

    /**
     * Looks for changes, and returns the same object as before if there are none. After the first call a change counts
     * only once two looks agree, since a program may be halfway through saving.
     */
    public synchronized MediaSet refresh() {
        boolean changed;
        try {
            changed = takeChanges(byStem(source.versions()));
            changed |= problems.remove(LISTING) != null;
        } catch (TerraceException e) {
            changed = !Objects.equals(problems.put(LISTING, String.valueOf(e.getMessage())), e.getMessage());
        }
        if (changed) {
            latest = new MediaSet(sprites, sounds, problems);
        }
        return latest;
    }

    private static Map<String, Map<String, String>> byStem(Map<String, String> versions) {
        Map<String, Map<String, String>> groups = new HashMap<>();
        versions.forEach((file, version) -> groups.computeIfAbsent(MediaFiles.stemOf(file), stem -> new TreeMap<>())
                .put(file, version));
        return groups;
    }

    private boolean takeChanges(Map<String, Map<String, String>> now) {
        Map<String, Map<String, String>> before = Objects.requireNonNullElse(listed, now);
        listed = now;
        Set<String> stems = new TreeSet<>(taken.keySet());
        stems.addAll(now.keySet());
        stems.removeIf(stem ->
                !Objects.equals(now.get(stem), before.get(stem)) || Objects.equals(now.get(stem), taken.get(stem)));
        stems.forEach(stem -> take(stem, now.get(stem)));
        return !stems.isEmpty();
    }

    private void take(String stem, @Nullable Map<String, String> files) {
        String name = MediaFiles.nameOf(stem);
        Map<String, ?> ofKind = MediaFiles.isArt(stem) ? sprites : sounds;
        problems.remove(stem);
        taken.compute(stem, (key, old) -> files);
        try {
            if (files == null) {
                ofKind.remove(name);
            } else if (MediaFiles.isArt(stem)) {
                takeSprite(stem, files.keySet());
            } else {
                takeSound(stem, files.keySet());
            }
        } catch (TerraceException e) {
            problems.put(
                    stem, PlainText.of(e.getMessage() + (ofKind.containsKey(name) ? " (the last version stays)" : "")));
        }
    }

    private void takeSprite(String stem, Set<String> files) {
        String image = onlyOne(
                files.stream().filter(file -> MediaFiles.extensionOf(file).equals(MediaFiles.IMAGE)));
        String description = onlyOne(files.stream().filter(file -> !file.equals(image)));
        if (image == null) {
            throw new TerraceException(description + ": there is no " + stem + ".png beside it");
        }
        String name = MediaFiles.nameOf(stem);
        LoadedSprite sprite = LoadedSprite.read(name, image, description, source::read);
        LoadedSprite old = sprites.get(name);
        checkRoom(image, sprite.png().length - (old == null ? 0 : old.png().length));
        sprites.put(name, sprite);
    }

    private void takeSound(String stem, Set<String> files) {
        String file = Objects.requireNonNull(onlyOne(files.stream()));
        String name = MediaFiles.nameOf(stem);
        LoadedSound sound = LoadedSound.read(file, source.read(file));
        LoadedSound old = sounds.get(name);
        checkRoom(file, sound.content().length - (old == null ? 0 : old.content().length));
        sounds.put(name, sound);
    }

    private static @Nullable String onlyOne(Stream<String> candidates) {
        List<String> files = candidates.toList();
        if (files.size() > 1) {
            throw new TerraceException(files.get(0) + ": " + files.get(1) + " has the same name; remove one of them");
        }
        return files.isEmpty() ? null : files.get(0);
    }

    private void checkRoom(String file, int moreBytes) {
        long heldBytes = sprites.values().stream()
                        .mapToLong(sprite -> sprite.png().length)
                        .sum()
                + sounds.values().stream()
                        .mapToLong(sound -> sound.content().length)
                        .sum();
        if (heldBytes + moreBytes > MediaLimits.MAX_TOTAL_BYTES) {
            throw new TerraceException(file + ": with it, art and sounds would pass the limit of "
                    + (MediaLimits.MAX_TOTAL_BYTES >> 20) + " MiB");
        }
        MediaHeapLimits.MAX_MEDIA_MEMORY.check(file + ": with it, art and sounds", heldBytes + moreBytes);
    }
}
