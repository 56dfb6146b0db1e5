package dev.terrace.server.internal.media;

import dev.terrace.protocol.internal.codec.MediaCodec;
import dev.terrace.store.internal.media.LoadedSound;
import dev.terrace.store.internal.media.LoadedSprite;
import dev.terrace.store.internal.media.MediaFiles;
import dev.terrace.store.internal.media.MediaSet;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.internal.media.MediaLimits;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The sprites and sounds of a running world: those of its folder, and those that the game adds. The folder's come first,
 * so that an owner can replace a game's. Tick thread only.
 */
public final class MediaLibrary {
    private final Map<String, LoadedSprite> addedSprites = new HashMap<>();
    private final Map<String, LoadedSound> addedSounds = new HashMap<>();
    private final Map<String, byte[]> spriteMessages = new ConcurrentHashMap<>();
    private MediaSet files = new MediaSet(Map.of(), Map.of(), Map.of());
    private long version;

    /** A counter that grows whenever a sprite or a sound is added, replaced or removed. */
    public long version() {
        return version;
    }

    public MediaSet files() {
        return files;
    }

    public void setFiles(MediaSet files) {
        this.files = files;
        changed();
    }

    public @Nullable LoadedSprite sprite(String name) {
        return files.sprites().getOrDefault(name, addedSprites.get(name));
    }

    public SortedSet<String> spriteNames() {
        SortedSet<String> names = new TreeSet<>(files.sprites().keySet());
        names.addAll(addedSprites.keySet());
        return names;
    }

    public @Nullable LoadedSound sound(String name) {
        return files.sounds().getOrDefault(name, addedSounds.get(name));
    }

    /** The framed bulk message of a sprite that this library holds now. It is encoded once for all players. */
    public byte[] messageOf(LoadedSprite loaded) {
        return spriteMessages.computeIfAbsent(loaded.sprite().name(), name -> MediaCodec.frame(loaded.sprite()));
    }

    /** Whether a game may use this name. A bad file counts: it has been reported, and must not break the rules too. */
    public boolean hasSprite(String name) {
        return sprite(name) != null || files.isBadSprite(name);
    }

    /** Returns the name, or throws a {@link TerraceException} if no file has it. */
    public String checkSprite(String name) {
        if (!hasSprite(WorldLimits.checkName("a sprite's name", name))) {
            throw new TerraceException("there is no sprite named " + name + "; add art/" + MediaFiles.stemOf(name)
                    + ".png, and name it without the ending");
        }
        return name;
    }

    /** The same for a sound. */
    public String checkSound(String name) {
        if (sound(WorldLimits.checkName("a sound's name", name)) == null && !files.isBadSound(name)) {
            throw new TerraceException("there is no sound named " + name + "; add sounds/" + MediaFiles.stemOf(name)
                    + ".ogg, .mp3 or .wav, and name it without the ending");
        }
        return name;
    }

    /** See {@code GameWorld.addSprite}. */
    public void addSprite(Class<?> beside, String resource) {
        String description = MediaFiles.stemOf(resource) + ".json";
        String name = nameOf(resource);
        add(
                addedSprites,
                name,
                LoadedSprite.read(
                        name,
                        resource,
                        beside.getResource(description) == null ? null : description,
                        file -> read(beside, file)));
    }

    /** See {@code GameWorld.addSound}. */
    public void addSound(Class<?> beside, String resource) {
        add(addedSounds, nameOf(resource), LoadedSound.read(resource, read(beside, resource)));
    }

    private <T> void add(Map<String, T> added, String name, T loaded) {
        if (!added.containsKey(name)) {
            WorldLimits.checkRange(
                    "the number of added sprites and sounds",
                    addedSprites.size() + addedSounds.size() + 1L,
                    0,
                    MediaLimits.MAX_FILES);
        }
        added.put(name, loaded);
        changed();
    }

    private void changed() {
        version++;
        spriteMessages.clear();
    }

    private static String nameOf(String resource) {
        return MediaFiles.stemOf(resource).substring(resource.lastIndexOf('/') + 1);
    }

    private static byte[] read(Class<?> beside, String resource) {
        try (InputStream in = beside.getResourceAsStream(resource)) {
            if (in == null) {
                throw new TerraceException(resource + ": there is no such resource beside " + beside.getName());
            }
            return MediaFiles.read(resource, in);
        } catch (IOException e) {
            throw new TerraceException(resource + ": " + FileErrors.causeOf(e), e);
        }
    }
}
