package dev.terrace.editor.internal.session;

import static java.util.Objects.requireNonNull;

import dev.terrace.client.internal.net.EditorRequests;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.protocol.internal.message.EditorCommand;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets a builder give a portal its target by clicking on any map or level. An edit applies to the map that the builder
 * is on, so after the click it goes back to the portal, and changes it there.
 */
public final class PortalLinker {
    private record Source(String map, int id, CellPos cell) {}

    /** What is to be done once the builder has arrived on a map. */
    private record Arrival(String map, Runnable action) {}

    private final EditorState state;
    private final EditorRequests building;
    private @Nullable Source source;
    private Role.@Nullable Portal picked;
    private @Nullable Arrival arrival;

    PortalLinker(EditorState state, EditorRequests building) {
        this.state = state;
        this.building = building;
    }

    /** Whether the next click on the map picks a target. */
    public boolean isPicking() {
        return source != null && picked == null;
    }

    /** Whether a target has been picked, and is not sent yet. */
    boolean isReturning() {
        return picked != null;
    }

    /** Starts to pick a target for the selected portal, on the map that it leads to now. */
    public void start() {
        MapObject object = state.object();
        if (object == null || !(object.role() instanceof Role.Portal portal)) {
            throw new TerraceException("select a portal first");
        }
        source = new Source(state.map().name(), object.id(), object.placement().middleCell());
        picked = null;
        String map = portal.map();
        if (map != null && state.map().news().maps().names().contains(map)) {
            goTo(map, () -> {});
        }
    }

    void pick(CellPos cell) {
        String here = state.map().name();
        picked = new Role.Portal(here.equals(requireNonNull(source).map()) ? null : here, cell);
        goBack(source);
    }

    /** Gives up picking and goes back to the portal. Returns whether there was anything to give up. */
    boolean cancel() {
        Source left = source;
        source = null;
        picked = null;
        if (left != null) {
            goBack(left);
        }
        return left != null;
    }

    /** Call it while the editor is ready. */
    void update() {
        Arrival due = arrival;
        if (due != null
                && !building.hasRequests()
                && due.map().equals(state.map().name())) {
            arrival = null;
            due.action().run();
        }
        if (arrival != null || source == null || picked == null) {
            return;
        }
        int id = source.id();
        if (state.map().object(id) != null || state.map().knowsAllObjects()) {
            Role target = picked;
            source = null;
            picked = null;
            state.objects().change("link a portal", List.of(id), portal -> portal.withRole(target));
        }
    }

    private void goBack(Source portal) {
        goTo(portal.map(), () -> {
            state.reveal(portal.cell());
            state.selectObject(portal.id());
        });
    }

    private void goTo(String map, Runnable then) {
        arrival = new Arrival(map, then);
        if (!map.equals(state.map().name())) {
            building.request(new EditorCommand.GoTo(map, null), refusal -> {
                if (refusal != null) {
                    source = null;
                    picked = null;
                    arrival = null;
                    state.tell("The portal is not linked: " + refusal);
                }
            });
        }
    }
}
