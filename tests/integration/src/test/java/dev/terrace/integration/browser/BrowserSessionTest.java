package dev.terrace.integration.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.ClientEvents;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.client.internal.keys.MemoryKeyStore;
import dev.terrace.client.internal.net.WebSockets;
import dev.terrace.desktop.internal.window.JoinedClient;
import dev.terrace.desktop.internal.window.LoginIdentity;
import dev.terrace.protocol.internal.link.ServerCertificate;
import dev.terrace.testkit.internal.browser.Chromium;
import dev.terrace.testkit.internal.tls.SelfSigned;
import dev.terrace.world.space.CellPos;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

/** How a browser joins, meets others and stays in the game. */
@Tag("slow")
class BrowserSessionTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)><b>&amp;";
    private static final String PASSWORD = "a long password";

    private static final String COUNT_SOCKETS = """
            window.sockets = new Set();
            const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (message) {
              sockets.add(this);
              send.call(this, message);
            };""";

    @TempDir
    static Path folder;

    private static ChromeDriver browser;
    private static ServedWorld world;

    @BeforeAll
    static void start() throws IOException {
        browser = Chromium.start("--host-resolver-rules=MAP *.example.org 127.0.0.1", "--ignore-certificate-errors");
        world = new ServedWorld(folder.resolve("meadow"), "blank", "title = '" + MARKUP + "'", "sign_up = true");
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.quit();
            world.close();
        }
    }

    @Test
    void twoBrowsersAndADesktopClientSeeEachOtherMoveAndChat() {
        ChromeDriver another = Chromium.start();
        List<String> heard = new ArrayList<>();
        try (Tab ann = Tab.ofLaptop(browser).join(world.link(), "Ann");
                Tab bob = Tab.ofLaptop(another).join(world.link(), "Bob");
                WebSockets sockets = new WebSockets();
                JoinedClient desktop = joinFromDesktop(sockets, "Cai", heard)) {
            GameClient cai = desktop.client();
            ann.goTo(-2, 0);
            bob.goTo(3, 0);
            cai.say("/go 0 0");
            runUntil(cai, () -> cai.actors().self().position().equals(CellPos.ORIGIN));
            target(ann, "Bob", "5 cells away");
            target(bob, "Ann", "5 cells away");

            ann.pressEast(32);
            target(bob, "Ann", "4 cells away");
            bob.pressEast(-32);
            target(ann, "Bob", "3 cells away");
            runUntil(cai, () -> sees(cai, "Ann", -1) && sees(cai, "Bob", 2));

            target(ann, "Cai", "1 cell away");
            target(bob, "Cai", "2 cells away");
            // The client has not run while the browsers were awaited, so it may first have to resume.
            runUntil(cai, () -> {
                if (cai.movement().goal() == null) {
                    cai.movement().walkTo(1, 0);
                }
                return sees(cai, "Cai", 1);
            });
            target(ann, "Cai", "2 cells away");
            target(bob, "Cai", "1 cell away");

            ann.say("Hello from Ann");
            bob.say("Привет от Боба");
            cai.say("Hello from Cai");
            List<String> lines = List.of("Ann: Hello from Ann", "Bob: Привет от Боба", "Cai: Hello from Cai");
            runUntil(cai, () -> heard.containsAll(lines));
            lines.forEach(line -> List.of(ann, bob).forEach(tab -> tab.awaitText("#log", line)));
        } finally {
            another.quit();
        }
    }

    @Test
    void theKeyboardAloneAnswersAPromptOverADroppedConnectionAndReachesTheMenu() {
        try (Tab tab = Tab.ofLaptop(browser).beforeEachLoad(COUNT_SOCKETS).join(world.link(), "Pia")) {
            tab.say("/prompt");
            tab.await("document.activeElement.ariaLabel === 'Who goes there?'");
            new Actions(browser).sendKeys("was").perform();
            tab.run("window.firstField = document.activeElement; sockets.forEach((socket) => socket.close())");
            tab.await("document.activeElement !== firstField && document.activeElement.value === 'was'");
            new Actions(browser).sendKeys(" here", Keys.ENTER).perform();
            tab.awaitText("#log", "You said: was here");
            tab.await("!document.querySelector('.panel')");

            new Actions(browser)
                    .keyDown(Keys.SHIFT)
                    .sendKeys(Keys.TAB)
                    .keyUp(Keys.SHIFT)
                    .perform();
            tab.await("document.activeElement.matches('#actions button')");
            tab.act("Menu", Keys.F1);
            tab.await("menu.open && menu.contains(document.activeElement)");
            tab.act("Close", Keys.ESCAPE);
            tab.await("!menu.open");
            assertThat(browser.findElements(By.cssSelector("#actions button, #minimap, #log, #world")))
                    .allSatisfy(
                            element -> assertThat(element.getAccessibleName()).isNotBlank());
        }
    }

    @Test
    void markupStaysText() {
        try (Tab tab = Tab.ofLaptop(browser).open(world.link())) {
            assertThat(tab.text("h1")).isEqualTo(MARKUP);
            tab.open(world.link() + "?name=%3Cb%3EDee").awaitText("#join-problem", "A name has");
            tab.fillIn("Dee", "");
            tab.awaitText("#name", "Dee");
            tab.say(MARKUP);
            tab.awaitText("#log", "Dee: " + MARKUP);
            tab.say("/markup");
            for (String part : List.of("h2", "p", "button", ".bar")) {
                tab.awaitText("[data-name=markup] " + part, MARKUP);
            }
            tab.awaitText("#hint", MARKUP);
            tab.awaitText("#stats", MARKUP);
            target(tab, "<b>Eve</b>", "away");
            assertThat(tab.run("return document.querySelectorAll('img, b').length"))
                    .isEqualTo(0L);
            assertThat(tab.errors()).isEmpty();
        }
    }

    @Test
    void thePageResumesAfterARestartAndReloadsIfTheServerIsNewer() {
        try (Tab tab = Tab.ofLaptop(browser).join(world.link(), "Fay")) {
            tab.goTo(2, 1);
            tab.run("window.isFirstLoad = true");
            restart(tab);
            tab.await("document.getElementById('connection').textContent === ''");
            tab.pressEast(32);
            tab.awaitText("#place", " 3, 1");
            tab.say("Still here");
            tab.awaitText("#log", "Fay: Still here");
            assertThat(tab.run("return window.isFirstLoad")).isEqualTo(true);

            tab.run("document.body.dataset.version = 'an older build'");
            restart(tab);
            tab.await("!window.isFirstLoad");
            tab.awaitText("#place", " 3, 1");
        }
    }

    @Test
    void aHiddenTabKeepsItsConnectionCatchesUpAndResumes() {
        try (Tab tab = Tab.ofLaptop(browser).beforeEachLoad(COUNT_SOCKETS).join(world.link(), "Gus");
                WebSockets sockets = new WebSockets();
                JoinedClient other = joinFromDesktop(sockets, "Hal", new ArrayList<>())) {
            browser.manage().window().minimize();
            tab.await("document.hidden");
            other.client().say("/send Gus 5 5");
            other.client().say("While you were away");
            runUntil(other.client(), () -> sees(other.client(), "Gus", 5));

            browser.manage().window().maximize();
            tab.awaitText("#place", " 5, 5");
            tab.awaitText("#log", "Hal: While you were away");
            assertThat(tab.run("return sockets.size")).isEqualTo(1L);

            browser.manage().window().minimize();
            tab.await("document.hidden");
            world.close();
            world.start();
            tab.await("sockets.size > 1 && document.hidden");
            browser.manage().window().maximize();
        }
    }

    @Test
    void leavingThePageLeavesTheWorldAndGoingBackReturns() {
        try (Tab tab = Tab.ofLaptop(browser).join(world.link(), "Ned");
                WebSockets sockets = new WebSockets();
                JoinedClient other = joinFromDesktop(sockets, "Oda", new ArrayList<>())) {
            tab.goTo(4, 3);
            runUntil(other.client(), () -> sees(other.client(), "Ned", 4));
            tab.open(world.link() + "version");
            runUntil(other.client(), () -> !sees(other.client(), "Ned", 4));

            browser.navigate().back();
            runUntil(other.client(), () -> sees(other.client(), "Ned", 4));
            tab.await(
                    "document.body.dataset.state === 'playing' && !document.getElementById('connection').textContent");
            tab.say("Back again");
            tab.awaitText("#log", "Ned: Back again");
        }
    }

    @Test
    void aLostGraphicsContextComesBack() {
        try (Tab tab = Tab.ofLaptop(browser).join(world.link(), "Ivy")) {
            tab.run("window.loser = world.getContext('webgl').getExtension('WEBGL_lose_context'); loser.loseContext()");
            tab.awaitText("#connection", "graphics");
            tab.run("loser.restoreContext()");
            tab.await("document.getElementById('connection').textContent === ''");
            tab.awaitPicture();
            assertThat(tab.errors()).allMatch(line -> line.contains("CONTEXT_LOST_WEBGL"));
        }
    }

    @Test
    void aBrowserWithoutWebGlIsToldSo() {
        try (Tab tab = Tab.ofLaptop(browser).beforeEachLoad("HTMLCanvasElement.prototype.getContext = () => null;")) {
            tab.open(world.link()).find("#failure", "cannot run here: this browser has no WebGL", "");
        }
    }

    @Test
    void aSecondTabLeavesTheFirstPlayingAndCanTakeOverOnceThatIsClosed() {
        try (Tab first = Tab.ofLaptop(browser).join(world.link(), "Jo")) {
            first.goTo(-3, 2);
            try (Tab second = Tab.ofLaptop(browser).open(world.link() + "?name=Jo")) {
                second.awaitText("#join-problem", "another tab");
            }
            first.say("Unharmed");
            first.awaitText("#log", "Jo: Unharmed");
        }
        try (Tab third = Tab.ofLaptop(browser).join(world.link(), "Jo")) {
            third.awaitText("#place", " -3, 2");
        }
    }

    @Test
    void aGuestSignsUpAndLogsInFromAnotherDevice() {
        try (Tab tab = Tab.ofPhone(browser).join(world.link(), "Kim")) {
            tab.goTo(1, 4);
            tab.press("#actions button", "Menu");
            tab.type("#sign-up-password", PASSWORD, Keys.ENTER);
            tab.awaitText("#sign-up-result", "You have an account now");
        }
        // Another name for the host has storage of its own, as another device has.
        String link = world.link().replace("127.0.0.1", "localhost");
        try (Tab tab = Tab.ofLaptop(browser).open(link)) {
            tab.fillIn("Kim", "a wrong password");
            tab.awaitText("#join-problem", "password");
            tab.fillIn("Kim", PASSWORD);
            tab.awaitText("#place", " 1, 4");
            assertThat(browser.getCurrentUrl()).isEqualTo(link);
            assertThat((String) tab.run("return JSON.stringify([localStorage, sessionStorage])"))
                    .doesNotContain(PASSWORD);
        }
    }

    @Test
    void thePagePlaysOverTlsUnderItsOwnNameButNotUnderAReboundOne() throws Exception {
        Path certificate = folder.resolve("chain.pem");
        Path key = folder.resolve("key.pem");
        SelfSigned.write(certificate, key, "-ext", "san=dns:game.example.org");
        int port = world.listenWith(new ServerCertificate(certificate, key, InstantSource.system()));
        try (Tab tab = Tab.ofLaptop(browser).join("https://game.example.org:" + port + "/", "Lee")) {
            tab.awaitPicture();
            assertThat(tab.errors()).isEmpty();

            tab.open(world.link().replace("127.0.0.1", "rebound.example.org") + "?name=Max");
            tab.awaitText("body", "public_url");
        }
    }

    private static void restart(Tab tab) {
        world.close();
        tab.awaitText("#connection", "Reconnecting");
        world.start();
    }

    /** Presses Tab until an actor is the target. */
    private static void target(Tab tab, String name, String place) {
        Waiting.until(
                () -> {
                    String last = tab.text("#target-name");
                    if (!last.equals(name)) {
                        tab.act("Next target", Keys.TAB);
                        // An actor that has only just appeared may not be in sight yet.
                        Waiting.until(
                                () -> !tab.text("#target-name").equals(last)
                                        || !tab.text("#refusal").isEmpty(),
                                () -> "an answer to Tab");
                    }
                    return last.equals(name) && tab.text("#target-place").contains(place);
                },
                () -> name + " as the target, " + place);
    }

    private static JoinedClient joinFromDesktop(WebSockets sockets, String name, List<String> heard) {
        return JoinedClient.join(
                sockets.dialer(world.address()),
                new LoginIdentity(name, "", false, new MemoryKeyStore()),
                new MemoryCache(0),
                new ClientEvents() {
                    @Override
                    public void onNotice(String text) {
                        heard.add(text);
                    }
                });
    }

    private static void runUntil(GameClient client, BooleanSupplier condition) {
        Waiting.until(
                () -> {
                    client.update();
                    return condition.getAsBoolean();
                },
                () -> "the desktop client, whose end was " + client.endReason());
    }

    private static boolean sees(GameClient client, String name, int x) {
        return client.actors().all().stream().anyMatch(actor -> actor.name().equals(name) && actor.x() == x);
    }
}
