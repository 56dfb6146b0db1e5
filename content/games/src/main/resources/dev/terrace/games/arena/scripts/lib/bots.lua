-- Bots make for the beacon, and dodge and shoot when they meet an enemy. They know only what they can see.
local health = require("health")
local match = require("match")
local settings = require("settings")
local ships = require("ships")
local weapons = require("weapons")

local bots = {}

local map = terrace.map()
local THINK_SECONDS = 0.25
local DODGE_CELLS = 3

local function jitter(most) return (math.random() * 2 - 1) * most end

local function unused_name(team)
  for _, name in ipairs(settings.bots.names[team]) do
    if not map:npc(name) then return name end
  end
  return "Drone"
end

function bots.add(team)
  local x, y, z = ships.pad(team)
  ships.enter(map:spawn{ name = unused_name(team), x = x, y = y, z = z, saved = true }, team)
end

local function nearest_enemy(bot)
  local x, y, z = bot:centre()
  for _, other in ipairs(map:actors_near(x, y, z, settings.bots.range)) do
    if other:team() ~= bot:team() and health.is_alive(other) and bot:sees(other) then return other end
  end
end

-- Where the target will be when a shot of this speed gets to it.
local function lead(bot, target, speed)
  local from_x, from_y = bot:centre()
  local x, y = target:centre()
  local velocity_x, velocity_y = target:velocity()
  local seconds = math.sqrt((x - from_x) ^ 2 + (y - from_y) ^ 2) / speed
  return x + velocity_x * seconds, y + velocity_y * seconds
end

-- Glass hides nobody but stops a shot, and so does a friend.
local function has_clear_shot(bot, target)
  local from_x, from_y, z = bot:centre()
  local x, y = target:centre()
  local first = map:raycast(from_x, from_y, x, y, z, { ignore = bot })
  return first and first.subject == target
end

local function shoot(bot, target)
  for _, weapon in ipairs(settings.weapons) do
    local ready_at = weapon.name .. "_ready_at"
    if terrace.time() >= (bot:get(ready_at) or 0) then
      bot:set(ready_at, terrace.time() + weapon.cooldown * settings.bots.cooldown_factor)
      local x, y = lead(bot, target, weapon.speed)
      weapons.fire(bot, weapon, x + jitter(settings.bots.aim_error), y + jitter(settings.bots.aim_error))
      return
    end
  end
end

local function think(bot)
  local enemy = match.is_fighting() and nearest_enemy(bot)
  local is_engaged = enemy and has_clear_shot(bot, enemy) or false
  if is_engaged then
    bot:face(enemy:centre())
    shoot(bot, enemy)
  end
  -- It keeps its course until it arrives, or a fight starts or ends.
  if bot:is_walking() and is_engaged == bot:get("is_engaged") then return end

  bot:set("is_engaged", is_engaged)
  local x, y, spread
  if is_engaged then
    x, y = bot:centre()
    spread = DODGE_CELLS
  else
    x, y = match.beacon()
    spread = settings.beacon_radius / 2
  end
  bot:walk_to(x + jitter(spread), y + jitter(spread))
end

terrace.every(THINK_SECONDS, function()
  if match.countdown() then return end
  for _, ship in ipairs(ships.all()) do
    if ship:type() == "npc" and health.is_alive(ship) then think(ship) end
  end
end)

return bots
