package dev.terrace.server.internal.player;

import dev.terrace.protocol.internal.codec.GameMessage;
import dev.terrace.server.internal.ui.OpenInterface;
import dev.terrace.world.TerraceException;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the game hears of what players do, and has its say in it. Only the tick thread calls these methods. */
public interface PlayerListener {
    /** Returns how a player is to arrive, or throws a {@link TerraceException} to turn it away. */
    ActorState arriving(ActorState state, boolean newcomer);

    /** The player has been let in, and its actor is about to be placed. */
    void admitted(OnlinePlayer player);

    /** The player stands on a map for the first time since it logged in. */
    void joined(OnlinePlayer player);

    /** The player is leaving this server, and is about to be saved for the last time. */
    void left(OnlinePlayer player);

    /** A player is handed over in this tick to a map that another server runs. */
    void handingOverTo(String map);

    /** Why the game forbids a command, or null. */
    @Nullable
    String objectionTo(OnlinePlayer player, Command command);

    /** Whether the game may forbid moves. If not, {@link #objectionToEntering} need not be asked. */
    boolean judgesMoves();

    /** Why the game forbids a player to move into a cell, or null if it does not. */
    @Nullable
    String objectionToEntering(OnlinePlayer player, CellPos cell);

    /** The actions that the game has defined. */
    ActionCatalog actions();

    /** Why the game forbids an action that is aimed or has no subject, or null. */
    @Nullable
    String objectionToAction(OnlinePlayer player, ActionType action);

    /** The player has used an action with no subject. */
    void performed(OnlinePlayer player, ActionType action);

    void aimed(OnlinePlayer player, ActionType action, Point at, int z);

    void said(OnlinePlayer player, String text);

    /** Throws a {@link TerraceException} for a malformed message. */
    void received(OnlinePlayer player, GameMessage message);

    /** What the player has open, or null if it was never shown anything. */
    @Nullable
    OpenInterface interfaceOf(OnlinePlayer player);

    /** The player has selected the actors that have these bodies, all of which it sees. */
    void selected(OnlinePlayer player, List<Integer> bodyIds);
}
