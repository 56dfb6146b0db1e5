package dev.terrace.cluster.internal.postgres;

import dev.terrace.store.internal.folder.ScriptFiles;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.internal.PlainText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The settings and scripts of a world, in a form that is equal wherever they have the same effect.
 *
 * @param settings the values in {@code world.toml} that are not the defaults, by their keys
 * @param scripts the code of each script, with Unix line ends, by its name in the world
 */
public record WorldRules(Map<String, String> settings, Map<String, String> scripts) {
    public WorldRules {
        settings = Map.copyOf(settings);
        scripts = Map.copyOf(scripts);
    }

    /** Throws a {@link TerraceException} if a file cannot be read, or a setting is wrong. */
    public static WorldRules of(WorldFolder folder) {
        Map<String, String> scripts = new HashMap<>();
        ScriptFiles.in(folder.path())
                .forEach(
                        (name, file) -> scripts.put(name, ScriptFiles.read(file).replace("\r\n", "\n")));
        return new WorldRules(folder.nonDefaultSettings(), scripts);
    }

    /** Says in a phrase each how these rules depart from the published ones. The list is empty if they are equal. */
    public List<String> differencesFrom(WorldRules published) {
        Stream<String> inSettings = keysThatDiffer(settings, published.settings)
                .map(key -> key + " in world.toml is " + settings.getOrDefault(key, "the default") + " instead of "
                        + published.settings.getOrDefault(key, "the default"));
        Stream<String> inScripts = keysThatDiffer(scripts, published.scripts)
                .map(name -> name
                        + (!scripts.containsKey(name)
                                ? " is gone"
                                : published.scripts.containsKey(name) ? " is changed" : " is new"));
        return Stream.concat(inSettings, inScripts).map(PlainText::of).toList();
    }

    private static Stream<String> keysThatDiffer(Map<String, String> some, Map<String, String> others) {
        return Stream.concat(some.keySet().stream(), others.keySet().stream())
                .distinct()
                .filter(key -> !Objects.equals(some.get(key), others.get(key)))
                .sorted();
    }
}
