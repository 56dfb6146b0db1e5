-- The numbers of the game. Lengths are in cells, and times in seconds.
return {
  island = {
    size = { 52, 44 }, sea = 32, length = 46, city = 13, buffer = 7, resources = { wood = 2, stone = 2, ore = 2 },
  },
  player_speed = 8, -- A player does not fight. It walks about to look, since the camera follows it.
  starting_goods = { wood = 60, stone = 45, ore = 40 },
  starting_units = { "Worker", "Worker", "Worker", "Archer", "Soldier" },
  abandoned_after = 300, -- A match waits this long for a player to come back.
  most_defenders = 40,
  load = 6, -- What a worker carries home.

  -- Each unit acts once in a turn. Its sprite is its name in lower case.
  turn = 0.75,
  units = {
    Keep = { health = 800, size = 3 },
    Worker = { team = "blue", health = 25, speed = 4, cost = { wood = 25 } },
    Archer = { team = "blue", health = 30, speed = 4, cost = { wood = 40 }, damage = 4, range = 7 },
    Soldier = { team = "blue", health = 80, speed = 4, cost = { ore = 40 }, damage = 6 },
    Raider = { team = "red", health = 36, speed = 2.5, damage = 4 },
    Ogre = { team = "red", health = 220, speed = 1.6, damage = 14 },
  },

  -- A wall is a floor whose terrain is "cloud" (see art/wall.json). Defenders walk on it, and raiders cannot.
  defenders_terrains = { "land", "cloud" },
  -- Of one block. The line is the distance from the keep's middle at which a wall is marked out.
  wall = { health = 100, cost = { stone = 3 }, line = 6 },

  -- Each wave lands this long after the one before.
  waves = {
    { after = 75, Raider = 5 },
    { after = 55, Raider = 9 },
    { after = 55, Raider = 12, Ogre = 1 },
    { after = 55, Raider = 16, Ogre = 2 },
    { after = 55, Raider = 22, Ogre = 4 },
    { after = 60, Raider = 26, Ogre = 5 },
  },
}
