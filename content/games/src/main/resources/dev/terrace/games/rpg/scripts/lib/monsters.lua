-- The kinds of monster, their dens, and how they hunt.
local daylight = require("daylight")
local health = require("health")

local monsters = {}

-- By day a monster notices players within `senses` cells, and by night farther. Any monster answers an arrow.
local KINDS = {
  Slime = { sprite = "slime", health = 20, damage = 6, speed = 2.5, senses = 0, gold = 3, drops = "jelly" },
  Bat = { sprite = "bat", health = 20, damage = 6, speed = 4, senses = 0, gold = 5, drops = "fang", flying = true },
  Wolf = { sprite = "wolf", health = 50, damage = 14, speed = 4.5, senses = 7, gold = 8, drops = "fang" },
  Skeleton = { sprite = "skeleton", health = 40, damage = 12, speed = 3, senses = 7, gold = 10 },
  ["Bone King"] = { sprite = "bone-king", health = 200, damage = 18, speed = 3, senses = 4, gold = 60 },
}

local DENS = {
  { name = "Slime", x = 0, y = 1, z = 0, count = 3 },
  { name = "Slime", x = 6, y = 13, z = 0, count = 4 },
  { name = "Bat", x = -5, y = 8, z = 1, count = 3 },
  { name = "Bat", x = 37, y = 8, z = 1, count = 3 },
  { name = "Wolf", x = -34, y = 6, z = 0, count = 3 },
}

local NIGHT_SENSES = 3
local CHASE_CELLS = 18
local SAFE_CELLS = 3
local BITE_SECONDS = 1

-- Its row of KINDS, or nil for what is no monster.
function monsters.kind(actor) return actor:type() == "npc" and KINDS[actor:name()] or nil end

local function set_up(monster)
  local kind = monsters.kind(monster)
  health.fill(monster, kind.health)
  monster:set_speed(kind.speed)
  monster:set_team("red")
  monster:set("home", { monster:position() })
end

-- Adds a monster that does not come back once it is slain.
function monsters.spawn(map, name, x, y, z)
  local monster = map:spawn{
    name = name, sprite = KINDS[name].sprite, flying = KINDS[name].flying, x = x, y = y, z = z, saved = true,
  }
  set_up(monster)
  return monster
end

for _, den in ipairs(DENS) do
  terrace.map():add_spawner{
    name = den.name, sprite = KINDS[den.name].sprite, flying = KINDS[den.name].flying,
    x = den.x, y = den.y, z = den.z, count = den.count, range = 2, respawn = 10, on_spawn = set_up,
  }
end

local function steps_from(actor, x, y)
  local actor_x, actor_y = actor:position()
  return math.max(math.abs(actor_x - x), math.abs(actor_y - y))
end

-- For each monster that hunts, its prey. This is not saved: after a restart they look round again.
local prey_of = {}

local function chase(monster, player)
  prey_of[monster] = player
  monster:follow(player, 1, { across_levels = monsters.kind(monster).flying or false })
end

local function give_up(monster)
  prey_of[monster] = nil
  local home = monster:get("home")
  monster:walk_to(home[1], home[2])
end

local function attract_monsters(player)
  local map, x, y, z = player:map(), player:position()
  if steps_from(player, map:spawn_point()) <= SAFE_CELLS and z == 0 then return end
  for _, actor in ipairs(map:actors_near(x, y, z, 12)) do
    local kind = not prey_of[actor] and monsters.kind(actor)
    local senses = kind and kind.senses + (daylight.is_night() and NIGHT_SENSES or 0)
    if kind and steps_from(actor, x, y) <= senses and actor:sees(player) then chase(actor, player) end
  end
end

local function hunt(monster, prey)
  local is_there = prey:exists() and prey:map() == monster:map()
  if not is_there or steps_from(prey, table.unpack(monster:get("home"))) > CHASE_CELLS then return give_up(monster) end
  local x, y, z = monster:position()
  local _, _, prey_z = prey:position()
  local is_rested = terrace.time() >= (monster:get("bites_at") or 0)
  if is_rested and z == prey_z and steps_from(prey, x, y) <= 1 and monster:sees(prey) then
    monster:set("bites_at", terrace.time() + BITE_SECONDS)
    monster:play("attack")
    prey:sound("hurt")
    health.hurt(prey, monsters.kind(monster).damage, monster)
  end
end

terrace.every(0.25, function()
  for _, player in ipairs(terrace.players()) do attract_monsters(player) end
  for monster, prey in pairs(prey_of) do
    if monster:exists() then hunt(monster, prey) else prey_of[monster] = nil end
  end
end)

terrace.on("arrive", function(npc, arrived)
  if prey_of[npc] and not arrived then give_up(npc) end
end)

health.on_change(function(monster, change, attacker)
  if change >= 0 or not monsters.kind(monster) then return end
  monster:play("hurt")
  if attacker and attacker:exists() then chase(monster, attacker) end
end)

local on_slain = {}

-- Calls handler(monster, player) just before a monster that a player has slain is removed.
function monsters.on_slain(handler) table.insert(on_slain, handler) end

health.on_death(function(dead, attacker)
  if monsters.kind(dead) then
    local map, x, y, z = dead:map(), dead:position()
    map:effect("puff", x, y, z)
    map:sound("slain", x, y, z)
    if attacker and attacker:exists() then
      for _, handler in ipairs(on_slain) do handler(dead, attacker) end
    end
    dead:remove()
  else
    for monster, prey in pairs(prey_of) do
      if prey == dead and monster:exists() then give_up(monster) end
    end
  end
end)

return monsters
