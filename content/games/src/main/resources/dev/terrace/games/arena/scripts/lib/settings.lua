-- The numbers that make the game. Lengths are in cells, times in seconds, and speeds in cells a second.
return {
  -- The map has objects of the kind "spawn" for both teams, and art/ has a ship, shots and a beacon in each colour.
  teams = { "Red", "Blue" },
  team_size = 3,

  winning_score = 100,
  points_for_a_kill = 3,
  points_a_second = 1, -- For the team that is alone at the beacon.
  beacon_radius = 3,
  countdown_seconds = 3,
  break_seconds = 6,
  abandoned_seconds = 60, -- A round with no players in it waits this long for them.

  hull = 100,
  speed = 7.5,
  wreck_seconds = 3,
  repair_delay = 4,
  repair_a_second = 20,

  -- A weapon's name is also that of its action and its sound, and the start of its sprites' names.
  weapons = {
    { name = "laser", label = "Laser", key = "mouse_left", cooldown = 0.25, speed = 20, range = 13, damage = 14 },
    {
      name = "torpedo", label = "Torpedo", key = "mouse_right", cooldown = 4, speed = 10, range = 13, damage = 45,
      blast_radius = 2,
    },
  },

  bots = {
    names = { Red = { "Ember", "Rust", "Cinder", "Flare" }, Blue = { "Frost", "Tide", "Cobalt", "Sleet" } },
    speed = 5,
    range = 10,
    cooldown_factor = 2, -- They wait this many times as long as a player between shots.
    aim_error = 0.9,
  },
}
