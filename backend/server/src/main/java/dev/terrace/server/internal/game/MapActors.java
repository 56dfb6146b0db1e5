package dev.terrace.server.internal.game;

import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.player.Players;
import dev.terrace.world.internal.actor.ActorChange;
import java.util.List;

/** Looks after the actors of a map that is restarted, replaced, renamed or dropped. */
final class MapActors {
    private final ActorRegistry registry;
    private final Players players;
    private final GameEventDispatcher gameEvents;
    private final ContactReporter contacts;

    MapActors(ActorRegistry registry, Players players, GameEventDispatcher gameEvents, ContactReporter contacts) {
        this.registry = registry;
        this.players = players;
        this.gameEvents = gameEvents;
        this.contacts = contacts;
    }

    /**
     * Takes everyone out of a simulation that will run no more ticks. NPCs sleep until they are woken as usual. Players
     * go to the map that has that name now, or else to the start map.
     */
    void evacuate(RunningMap stopped) {
        List<ActorHandle> actors = registry.simulatedBy(stopped);
        actors.forEach(handle -> handle.actor().detach());
        contacts.releaseAll(stopped, actors);
        actors.forEach(gameEvents::leftLevel);
        actors.forEach(registry::forgetIfFinished);
        players.rescueFrom(stopped);
    }

    /** Removes a map's NPCs and spawners, so that none appears on a later map of that name. */
    void removeNpcs(String map) {
        registry.cancelSpawnersOf(map);
        registry.all(NpcHandle.class).stream()
                .filter(npc -> npc.actor().stateAfterChanges().map().equals(map))
                .forEach(NpcHandle::remove);
    }

    /** Ends the admissions to a map of the players on this server. Others lose theirs as they come in, and its NPCs go with it. */
    void endAdmissions(String map) {
        registry.players().stream()
                .map(ActorHandle::actor)
                .filter(actor -> actor.stateAfterChanges().admissions().stream()
                        .anyMatch(each -> each.map().equals(map)))
                .forEach(actor -> actor.change(new ActorChange.EndAdmissions(map)));
    }

    /** Has places and admissions follow a map to its new name. Those who are on it move when it is evacuated. */
    void followRename(String from, String to) {
        ActorChange rename = new ActorChange.RenameMap(from, to);
        registry.all().forEach(handle -> handle.actor().change(rename));
    }
}
