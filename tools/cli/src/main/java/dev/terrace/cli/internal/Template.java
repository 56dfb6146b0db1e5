package dev.terrace.cli.internal;

import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.games.ArenaMap;
import dev.terrace.games.MeadowMap;
import dev.terrace.games.TemplateScripts;
import dev.terrace.generate.internal.demo.DemoMap;
import dev.terrace.script.internal.LuaAnnotations;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.tile.TileCatalog;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A world to start from. */
enum Template {
    BLANK,
    ARENA,
    ISLAND,
    /** A Maven project for a Java game, with a world in it. */
    GAME;

    void create(WorldFolder folder) {
        switch (this) {
            case BLANK -> folder.create(withBuiltInArt(MeadowMap::writeTo), withAnnotations(TemplateScripts.MEADOW));
            case ARENA -> folder.create(withBuiltInArt(ArenaMap::writeTo), withAnnotations(TemplateScripts.ARENA));
            case GAME -> GameProject.create(folder.path(), withBuiltInArt(MeadowMap::writeTo));
            case ISLAND -> folder.create(DemoMap::writeTo, withAnnotations(TemplateScripts.DEMO));
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static Map<String, String> withAnnotations(TemplateScripts scripts) {
        Map<String, String> files = new HashMap<>(LuaAnnotations.worldFiles());
        files.putAll(scripts.files());
        return files;
    }

    private static Consumer<MapSink> withBuiltInArt(BiConsumer<MapSink, TileCatalog> author) {
        return sink -> {
            BuiltInArt art = BuiltInArt.load();
            art.images().values().forEach(sink::putAsset);
            author.accept(sink, art.tiles());
        };
    }
}
