package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.world.map.Role;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretDoorTest {
    private Lab lab;

    @BeforeEach
    void make(@TempDir Path folder) {
        lab = new Lab(folder);
    }

    @AfterEach
    void stop() {
        lab.close();
    }

    @Test
    void aScriptAddsSecretDoorsAndOpeningOneKeepsItSecret() {
        lab.start().save("doors.lua", """
   local map = terrace.map()
   map:add_object{ name = "vault", x = 4, y = 4, role = "secret_door" }:set_open(true)
   map:add_object{ name = "closet", x = 6, y = 4, role = "door" }:set_secret(true)
   """);

        assertThat(lab.map().object("vault").role()).isEqualTo(new Role.Door(true, null, true));
        assertThat(lab.map().object("closet").role()).isEqualTo(new Role.Door(false, null, true));
    }
}
