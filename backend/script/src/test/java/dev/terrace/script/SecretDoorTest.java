package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.world.map.Role;
import org.junit.jupiter.api.Test;

class SecretDoorTest extends LabTestBase {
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
