package dev.terrace.sim.internal.move;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.IndexedObject;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.world.map.Role;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/** Keeps track of the level that each actor is on and the plates and triggers under it, and reports each change. */
final class ContactTracker {
    private enum Kind {
        PRESSING,
        WALKING,
        FLYING
    }

    private record Contact(int objectId, Kind kind) {}

    private final MapState state;
    private final Int2IntOpenHashMap levelByActor = new Int2IntOpenHashMap();
    private final Int2ObjectOpenHashMap<List<Contact>> byActor = new Int2ObjectOpenHashMap<>();
    private final Int2IntOpenHashMap actorsByPlate = new Int2IntOpenHashMap();

    ContactTracker(MapState state) {
        this.state = state;
    }

    /**
     * Reports how an actor's level and contacts have changed since the last call. An actor that is not placed touches
     * nothing, but still counts as being on its level.
     */
    void update(Body body) {
        List<Contact> now = body.isPlaced() ? contactsOf(body) : List.of();
        List<Contact> old = now.isEmpty() ? byActor.remove(body.id()) : byActor.put(body.id(), now);
        List<Contact> before = old == null ? List.of() : old;
        reportOnlyIn(before, now, body, false);
        if (body.isPlaced() && levelByActor.getOrDefault(body.id(), Integer.MIN_VALUE) != body.z()) {
            leaveLevel(body);
            levelByActor.put(body.id(), body.z());
            state.emit(new SimEvent.EnteredLevel(body.id(), body.z()));
        }
        reportOnlyIn(now, before, body, true);
    }

    void leaveLevel(Body body) {
        if (levelByActor.containsKey(body.id())) {
            state.emit(new SimEvent.LeftLevel(body.id(), levelByActor.remove(body.id())));
        }
    }

    private List<Contact> contactsOf(Body body) {
        List<Contact> contacts = new ArrayList<>();
        for (IndexedObject indexed : state.objects().sensorsUnder(body.footprint(), body.z())) {
            if (indexed.object().role() instanceof Role.Trigger) {
                contacts.add(new Contact(indexed.id(), body.flying() ? Kind.FLYING : Kind.WALKING));
            } else if (indexed.object().role() instanceof Role.Plate && !body.flying()) {
                contacts.add(new Contact(indexed.id(), Kind.PRESSING));
            }
        }
        return contacts;
    }

    private void reportOnlyIn(List<Contact> these, List<Contact> others, Body body, boolean on) {
        for (Contact contact : these) {
            if (!others.contains(contact)) {
                report(body, contact, on);
            }
        }
    }

    private void report(Body body, Contact contact, boolean on) {
        switch (contact.kind()) {
            case PRESSING -> press(body, contact.objectId(), on);
            case WALKING -> trigger(body, contact, on ? SimEvent.Crossing.WALK_ON : SimEvent.Crossing.WALK_OFF);
            case FLYING -> trigger(body, contact, on ? SimEvent.Crossing.FLY_ON : SimEvent.Crossing.FLY_OFF);
        }
    }

    private void trigger(Body body, Contact contact, SimEvent.Crossing crossing) {
        state.emit(new SimEvent.Triggered(body.id(), contact.objectId(), crossing));
    }

    private void press(Body body, int plateId, boolean on) {
        int before = actorsByPlate.addTo(plateId, on ? 1 : -1);
        if (before == (on ? 0 : 1)) {
            state.emit(new SimEvent.PlateChanged(body.id(), plateId, on));
        }
        actorsByPlate.remove(plateId, 0);
    }
}
