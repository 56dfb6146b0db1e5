package dev.terrace.server.game;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Channel;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.ui.InterfaceStyle;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A running world, as its game sees it. Terrace implements this, and may add to it. */
public interface GameWorld {
    int TICKS_PER_SECOND = ServerLimits.TICKS_PER_SECOND;

    /** The world's clock, which is saved with it. */
    long clockTicks();

    /** Instances too. */
    List<GameMap> maps();

    /** Where new players start. */
    GameMap startMap();

    /** The world's tilesets. An edit may place any of their tiles on any map, which then gains that tileset. */
    List<Tileset> tilesets();

    /** Throws a {@link TerraceException} if there is no such map. */
    GameMap map(String name);

    /** The same, but null if there is no such map. */
    @Nullable
    GameMap findMap(String name);

    /**
     * Opens a private copy of a map as it is now, with its objects, data and saved NPCs, under a name that is new. Later changes
     * of the template do not reach it. Nothing that changes in it is saved, and a player who logs out there returns to it only
     * while it is open.
     */
    GameMap openInstance(GameMap template);

    /** The same under a given name. While a copy of this template is open under that name, it returns that one. */
    GameMap openInstance(GameMap template, String name);

    /**
     * Opens an instance that has no template. {@code generator} runs on another thread, and must not touch the world. One of
     * the two consumers is then called on this thread. Throws a {@link TerraceException} if there are too many instances.
     *
     * @param stem what its name, which is new, starts with
     * @param whenFailed takes the reason, which is logged too
     */
    void generateInstance(
            String stem, Supplier<MapSource> generator, Consumer<GameMap> whenOpen, Consumer<String> whenFailed);

    /**
     * Closes an instance with its NPCs, spawners and admissions, and sends the players in it to the start map's spawn. It does
     * nothing to one that has closed already, even if a later one has its name.
     */
    void dropInstance(GameMap instance);

    /**
     * Has an instance close once it has had no player for so many ticks, which may be 0. Until its first player comes, it
     * waits for at least a minute.
     */
    void dropInstanceWhenEmpty(GameMap instance, int ticks);

    /** Those who are online, in the order in which they joined. */
    List<Player> players();

    /** The player with this name, whatever its letter case, or null if it is not online. */
    @Nullable
    Player player(String name);

    /** Shows plain text to every player. */
    void broadcast(String text);

    /** Listeners of one type are called in the order in which they were added. */
    <E extends GameEvent> Registration on(Class<E> type, Consumer<? super E> listener);

    /** Takes what clients send on a channel. A message that does not fit its type ends its sender's connection. */
    <T> Registration onMessage(Channel<T> channel, BiConsumer<Player, T> listener);

    /** Runs a task once, at least one tick from now. Timers are not saved. */
    Registration after(int ticks, Runnable task);

    Registration every(int ticks, Runnable task);

    /**
     * A saved table of the whole world. It exists as long as it has rows.
     *
     * @param type any that a {@code DataKey} can have
     */
    <T> WorldTable<T> table(String name, Class<T> type);

    /**
     * Sends a value to the player with this name, whatever its letter case. It is committed with this tick, and raises
     * {@link GameEvent.Delivering} exactly once: within moments if the player is online anywhere, or else at its next
     * login, which may be its first. Throws a {@link TerraceException} if no player could have the name.
     *
     * @param value any that a {@code DataKey} can hold
     */
    void deliver(String player, Object value);

    /**
     * Runs {@code work}, which may block but must not touch the world, on another thread, then {@code then} here. If
     * {@code work} throws, that is logged and {@code then} does not run. Throws a {@link TerraceException} if too many
     * jobs are waiting.
     */
    <T> void inBackground(Supplier<T> work, Consumer<T> then);

    /**
     * Hides actors from an observer who would otherwise see them. The rule is asked every tick for every such pair, so
     * keep it quick, and change nothing in it. If it throws, the actor is hidden.
     *
     * @param reason what {@link #whyHidden} answers when this rule is the cause
     */
    Registration addSightRule(String reason, BiPredicate<Actor, Actor> observerMaySee);

    /**
     * Offers an action to all players, in place of any earlier one of its type. An aimed one raises {@link
     * GameEvent.Aimed}, and any other {@link GameEvent.Acted}. A player's cooldowns are saved with it.
     */
    Registration addAction(ActionDefinition action);

    /** Lets an action reach a visible subject on another level, where the rule says so. */
    Registration addVerticalRule(ActionType action, VerticalRule rule);

    /**
     * Adds a command that players type in the chat, or replaces one.
     *
     * @param usage its name and arguments as {@code /help} lists them, such as {@code /give PLAYER ITEM}
     */
    Registration addCommand(String usage, UserRole leastRole, ChatCommand command);

    /**
     * What a cluster runs in place of the scripts in its world's folder, so that no node runs others than the rest. The
     * supplier gives the latest code of each script by its name, such as {@code scripts/gate.lua}, on any thread.
     *
     * @return null outside a cluster, and for any other folder
     */
    @Nullable
    Supplier<Map<String, String>> publishedScripts(Path world);

    /** Sets the colours of every player's HUD, and hides parts of it. The latest style that is not cancelled holds. */
    Registration setInterfaceStyle(InterfaceStyle style);

    /**
     * Hears which actors a player has selected with a dragged box or a click. They are all in its sight, and may be none.
     * Stock clients select only while there is such a listener.
     */
    Registration onSelect(BiConsumer<Player, List<Actor>> listener);

    /** Has the game judge logins before the world's accounts do. */
    void setAuthenticator(Authenticator authenticator);

    /** The first rule of sight that hides one actor from another, as a sentence, or null if it is seen. */
    @Nullable
    String whyHidden(Actor observer, Actor other);

    /**
     * Adds a sprite from the game's jar, as if it were in the world's {@code art} folder. {@code "art/slime.png"} gives
     * the sprite {@code slime}, which {@code art/slime.json} describes if it is there. The resource is found as by
     * {@code beside.getResource}. A file of the same name in the folder comes first. Throws a {@link TerraceException}
     * that names a missing or bad resource.
     */
    void addSprite(Class<?> beside, String resource);

    /** The same for a sound or a piece of music, such as {@code "sounds/hit.ogg"}. */
    void addSound(Class<?> beside, String resource);

    /** Whether the {@code art} folder or {@link #addSprite} has given a sprite this name. */
    boolean hasSprite(String name);
}
