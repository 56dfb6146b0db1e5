package dev.terrace.cli.internal;

import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.games.ArenaMap;
import dev.terrace.games.MeadowMap;
import dev.terrace.generate.internal.demo.DemoMap;
import dev.terrace.script.internal.LuaAnnotations;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.internal.AtomicFolder;
import dev.terrace.world.tile.TileCatalog;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A world to start from: a map, and the folders of {@link TemplateFiles} that go with it. */
enum Template {
    BLANK,
    ARENA,
    ISLAND,
    RPG,
    SIEGE,
    /** A Maven project for a Java game, with a world in it. */
    GAME;

    void create(WorldFolder folder) {
        switch (this) {
            case BLANK -> create(folder, withBuiltInArt(MeadowMap::writeTo), "blank");
            case ARENA -> create(folder, withBuiltInArt(ArenaMap::writeTo), "shared", "arena");
            case SIEGE -> create(folder, withBuiltInArt(MeadowMap::writeTo), "shared", "siege");
            case GAME -> GameProject.create(folder.path(), withBuiltInArt(MeadowMap::writeTo));
            case ISLAND -> create(folder, DemoMap::writeTo, "town", "island");
            case RPG -> create(folder, DemoMap::writeTo, "town", "shared", "rpg");
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static void create(WorldFolder folder, Consumer<MapSink> map, String... files) {
        folder.create(map, draft -> {
            AtomicFolder.write(draft, LuaAnnotations.worldFiles());
            TemplateFiles.copy(List.of(files), draft);
        });
    }

    private static Consumer<MapSink> withBuiltInArt(BiConsumer<MapSink, TileCatalog> author) {
        return sink -> {
            BuiltInArt art = BuiltInArt.load();
            art.images().values().forEach(sink::putAsset);
            author.accept(sink, art.tiles());
        };
    }
}
