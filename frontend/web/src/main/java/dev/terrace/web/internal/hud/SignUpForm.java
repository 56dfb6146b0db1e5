package dev.terrace.web.internal.hud;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.net.SignUp;
import dev.terrace.play.internal.input.MessageLog;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.web.internal.dom.Dom;
import dev.terrace.web.internal.dom.LiveText;
import dev.terrace.web.internal.dom.Subscriptions;
import dev.terrace.web.internal.net.LocalValues;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The part of the menu in which a guest makes an account, where the server allows that. */
final class SignUpForm {
    private final HTMLElement form = Dom.byId("sign-up");
    private final HTMLInputElement password = (HTMLInputElement) Dom.byId("sign-up-password");
    private final LiveText result = new LiveText("sign-up-result");
    private final SignUp signUp;
    private boolean offered;

    SignUpForm(GameClient client, Subscriptions events) {
        signUp = client.signUp();
        form.setHidden(true);
        password.setAttribute("minlength", Integer.toString(Protocol.MIN_PASSWORD_CHARS));
        events.on(form, "submit", event -> {
            event.preventDefault();
            if (!signUp.isPending()) {
                result.set("Making your account…");
                signUp.request(password.getValue(), this::showAnswer);
            }
        });
    }

    void update(RemoteActor self) {
        if (offered != signUp.isOffered()) {
            offered = !offered;
            form.setHidden(!offered);
            // A password manager saves the password under the name in this hidden field.
            ((HTMLInputElement) Dom.byId("sign-up-name")).setValue(self.name());
        }
    }

    private void showAnswer(@Nullable String refusal) {
        if (refusal == null) {
            password.setValue("");
            // The name now needs its password, so a reload must ask for that.
            LocalValues.setOfTab(LocalValues.PLAYER_NAME, "");
        }
        result.set(
                refusal == null
                        ? "You have an account now. Join with your name and this password, on any device."
                        : "No account was made: " + MessageLog.shortened(refusal) + ".");
    }
}
