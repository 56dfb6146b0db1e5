package dev.terrace.web.internal;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.web.internal.dom.Dom;
import dev.terrace.web.internal.dom.LiveText;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The first screen, which asks for a name, and for a password from one who has an account. */
final class JoinForm {
    private final HTMLInputElement name = (HTMLInputElement) Dom.byId("join-name");
    private final HTMLInputElement password = (HTMLInputElement) Dom.byId("join-password");
    private final LiveText problem = new LiveText("join-problem");

    JoinForm(Consumer<PlayerLogin> join) {
        name.setAttribute("maxlength", Integer.toString(Protocol.MAX_PLAYER_NAME_CHARS));
        if ("false".equals(Dom.body().getAttribute("data-guests"))) {
            Dom.byId("join-account").setAttribute("open", "");
            password.setAttribute("required", "");
        }
        Dom.byId("join").onEvent("submit", event -> {
            event.preventDefault();
            join.accept(new PlayerLogin(name.getValue().strip(), password.getValue()));
        });
    }

    /** {@code reason} says why the last visit ended, and is empty before the first. */
    void show(String lastName, String reason) {
        name.setValue(lastName);
        problem.set(reason.isEmpty() ? "" : Character.toUpperCase(reason.charAt(0)) + reason.substring(1) + ".");
        PageState.ASKING.enter();
        name.focus();
        name.select();
    }
}
