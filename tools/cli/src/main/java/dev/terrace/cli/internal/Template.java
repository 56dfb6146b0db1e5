package dev.terrace.cli.internal;

import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.games.ArenaMap;
import dev.terrace.games.MeadowMap;
import dev.terrace.games.TemplateScripts;
import dev.terrace.generate.internal.demo.DemoMap;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.tile.TileCatalog;
import java.util.Locale;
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
            case BLANK -> folder.create(withBuiltInArt(MeadowMap::writeTo), TemplateScripts.MEADOW.files());
            case ARENA -> folder.create(withBuiltInArt(ArenaMap::writeTo), TemplateScripts.ARENA.files());
            case GAME -> GameProject.create(folder.path(), withBuiltInArt(MeadowMap::writeTo));
            case ISLAND -> folder.create(DemoMap::writeTo, TemplateScripts.DEMO.files());
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static Consumer<MapSink> withBuiltInArt(BiConsumer<MapSink, TileCatalog> author) {
        return sink -> {
            BuiltInArt art = BuiltInArt.load();
            art.images().values().forEach(sink::putAsset);
            author.accept(sink, art.tiles());
        };
    }
}
