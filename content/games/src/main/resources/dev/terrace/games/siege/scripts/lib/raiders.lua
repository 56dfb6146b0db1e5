-- The waves. Raiders march on the keep, fight whoever stands beside them, and break the walls that keep them out.
local city = require("city")
local health = require("health")
local match = require("match")
local rules = require("rules")
local units = require("units")
local walls = require("walls")

local GOLDEN_ANGLE = 2.4 -- In radians. Each wave comes from a side that the last few have left alone.

-- Where a wave lands: the last cell of land on a line from the keep, and the first of water.
-- It is nil while those cells are not in memory, which they are when a player is near.
local function find_beach(island, wave)
  local angle = island:object("city"):get("seed") % 7 + wave * GOLDEN_ANGLE
  local centre_x, centre_y = city.centre(island)
  local shore
  for distance = 0, math.huge do
    local x = centre_x + math.floor(math.cos(angle) * distance + 0.5)
    local y = centre_y + math.floor(math.sin(angle) * distance + 0.5)
    local cell = island:cell(x, y, 0)
    if not cell then return nil end
    if cell.terrain == "water" or not cell.inside then return { x = shore.x, y = shore.y, sea_x = x, sea_y = y } end
    if cell.terrain == "land" then shore = { x = x, y = y } end
  end
end

local function land(island, wave, beach)
  local ship_x, ship_y = 2 * beach.sea_x - beach.x, 2 * beach.sea_y - beach.y
  island:add_object{ tile = "ship", x = ship_x - 0.625, y = ship_y - 1, width = 2.25, height = 2, saved = true }
  for _, name in ipairs{ "Ogre", "Raider" } do
    for _ = 1, rules.waves[wave][name] or 0 do units.spawn(island, name, beach.x, beach.y) end
  end
  for _, player in ipairs(match.players(island)) do player:sound("horn") end
  island:set_light(0, 0.92, "#ffe4d0", 4)
  island:set("wave", wave)
  island:set("countdown", rules.waves[wave + 1] and rules.waves[wave + 1].after)
  island:set("beach", nil)
end

match.on_start(function(island)
  island:set("wave", 0)
  island:set("countdown", rules.waves[1].after)
end)

match.every(1, function(island)
  local wave, countdown = island:get("wave") + 1, island:get("countdown")
  if #units.of_team(island, "red") == 0 then
    island:set_light(0, 1, "#ffffff", 4)
    if not rules.waves[wave] then match.finish(island, "won") end
  end
  if not rules.waves[wave] then return end
  local beach = island:get("beach") or find_beach(island, wave)
  island:set("beach", beach)
  island:set("countdown", math.max((countdown or rules.waves[wave].after) - 1, 0))
  if beach and island:get("countdown") == 0 then land(island, wave, beach) end
end)

local function strike(raider, target, x, y)
  units.swing(raider, x, y, "clash")
  health.hurt(target, units.kind(raider).damage, raider)
end

local function is_on_the_ground(unit)
  local x, y = unit:position()
  return not walls.at(unit:map(), x, y)
end

local function act(raider, island)
  local x, y = raider:position()
  local keep_x, keep_y = city.centre(island)
  if units.steps(raider, keep_x, keep_y) <= 2 then return strike(raider, island:npc("Keep"), keep_x, keep_y) end

  local defender = units.nearest(island, "blue", x, y, 1.5, is_on_the_ground)
  if defender then return strike(raider, defender, defender:position()) end
  if raider:is_walking() then return end

  local wall = raider:get("walled_out") and walls.nearest(island, x, y, 4)
  if not wall then return raider:walk_to(keep_x, keep_y) end
  local wall_x, wall_y = wall:cells()
  if units.steps(raider, wall_x, wall_y) <= 1 then
    strike(raider, wall, wall_x, wall_y)
  else
    raider:walk_to(wall_x, wall_y)
  end
end

units.behave("Raider", act)
units.behave("Ogre", act)

-- A walk that finds no way ends as near to the keep as it can, which is at a wall.
terrace.on("arrive", function(unit, arrived)
  if unit:team() == "red" and not arrived then unit:set("walled_out", true) end
end)

-- When a wall falls, they all look for a way again.
health.on_death(function(dead)
  if dead:type() ~= "object" then return end
  for _, raider in ipairs(units.of_team(match.island(), "red")) do raider:set("walled_out", nil) end
end)
