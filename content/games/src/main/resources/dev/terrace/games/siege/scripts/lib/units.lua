-- What all units have in common. A unit is a saved NPC, whose name is its kind in the rules.
local health = require("health")
local match = require("match")
local rules = require("rules")

local units = {}

health.shows_damage = false -- In a battle of dozens, the numbers would hide the fighters.

local SHIFTS = 3
local behaviours = {}

-- Calls act(unit, island) once a turn for each unit with this name.
function units.behave(name, act) behaviours[name] = act end

function units.kind(unit) return rules.units[unit:name()] end

function units.spawn(island, name, x, y)
  local kind = rules.units[name]
  local unit = island:spawn{
    name = name, sprite = name:lower(), x = x, y = y, size = kind.size, saved = true,
    terrains = kind.team == "blue" and rules.defenders_terrains or nil,
  }
  unit:set_team(kind.team)
  unit:set_speed(kind.speed)
  health.fill(unit, kind.health)
  return unit
end

function units.of_team(island, team)
  local found = {}
  for _, actor in ipairs(island:actors()) do
    if actor:type() == "npc" and actor:team() == team then table.insert(found, actor) end
  end
  return found
end

-- The nearest unit of a team within a radius of a cell, or nil. If a test is given, it must pass that too.
function units.nearest(island, team, x, y, radius, test)
  for _, actor in ipairs(island:actors_near(x, y, 0, radius)) do
    if actor:team() == team and actor:type() == "npc" and (not test or test(actor)) then return actor end
  end
end

-- How many steps a unit or a wall is from a cell. A diagonal step counts as one.
function units.steps(thing, x, y)
  local from_x, from_y = thing:position()
  return math.max(math.abs(from_x - x), math.abs(from_y - y))
end

-- Stops, and plays an attack towards a cell.
function units.swing(unit, x, y, sound)
  unit:stop()
  unit:face(x, y)
  unit:play("attack")
  unit:map():sound(sound, unit:position())
end

health.on_death(function(dead)
  if dead:type() ~= "npc" then return end
  dead:map():effect("dust", dead:centre())
  dead:map():sound("fall", dead:centre())
  if dead:name() == "Keep" then
    dead:set_sprite("ruin")
    match.finish(dead:map(), "lost")
  else
    dead:remove()
  end
end)

-- The units act in shifts, so that their blows do not all fall in one tick.
local shift = 0
match.every(rules.turn / SHIFTS, function(island)
  shift = shift % SHIFTS + 1
  local actors = island:actors()
  for i = shift, #actors, SHIFTS do
    local actor = actors[i]
    local act = actor:type() == "npc" and actor:exists() and behaviours[actor:name()]
    if act then act(actor, island) end
  end
end)

return units
