-- A block of wall is a tile that only defenders can walk on, and a saved object that holds its health.
local city = require("city")
local health = require("health")
local inventory = require("inventory")
local match = require("match")
local rules = require("rules")
local units = require("units")

local walls = {}

local STRETCH = 2 -- One order builds this many blocks to each side of its cell.

function walls.nearest(island, x, y, radius)
  for _, object in ipairs(island:objects_near(x, y, 0, radius)) do
    if object:kind() == "wall" then return object end
  end
end

-- Puts archers on the blocks that are nearest to a cell, one on each. Returns the units for whom there was no place.
function walls.man(island, x, y, selected)
  local blocks, others = {}, {}
  for _, object in ipairs(island:objects_near(x, y, 0, 2 * rules.wall.line)) do
    if object:kind() == "wall" then table.insert(blocks, object) end
  end
  for _, unit in ipairs(selected) do
    if unit:name() == "Archer" and #blocks > 0 then
      local block_x, block_y = table.remove(blocks, 1):cells()
      unit:walk_to(block_x, block_y)
    else
      table.insert(others, unit)
    end
  end
  return others
end

function walls.at(island, x, y) return walls.nearest(island, x, y, 0.5) end

-- Walls run along squares round the keep. This gives the square that a cell is on, counted from the middle.
local function ring_of(island, x, y)
  local centre_x, centre_y = city.centre(island)
  return math.max(math.abs(x - centre_x), math.abs(y - centre_y))
end

local function tile_for(island, x, y)
  local function is_wall(dx, dy) return walls.at(island, x + dx, y + dy) ~= nil end
  if is_wall(0, 0) then
    if is_wall(-1, 0) and is_wall(1, 0) then return "wall" end
    return is_wall(0, -1) and is_wall(0, 1) and "wall-ns" or "wall-end"
  end
  if is_wall(0, -1) then return "wall-face" end
  return ring_of(island, x, y) == rules.wall.line and "wall-line" or nil
end

local function draw(island, x, y) island:set_tile(x, y, 0, "details", tile_for(island, x, y)) end

local function draw_around(island, x, y)
  for _, way in ipairs{ { 0, 0 }, { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } } do draw(island, x + way[1], y + way[2]) end
end

-- A wall needs open land, and leaves room round the keep.
local function has_room(island, x, y)
  local cell = island:cell(x, y, 0)
  if not cell or cell.solid or cell.terrain ~= "land" or ring_of(island, x, y) <= 2 then return false end
  return not units.nearest(island, "red", x, y, 1)
end

-- Builds a block or mends it. Returns whether it did.
local function build_block(island, x, y)
  local wall = walls.at(island, x, y)
  local is_needed = wall and health.of(wall) < health.most(wall) or not wall and has_room(island, x, y)
  if not (is_needed and inventory.take(island, rules.wall.cost)) then return false end
  health.fill(wall or island:add_object{ kind = "wall", x = x, y = y, saved = true }, rules.wall.health)
  island:set_tile(x, y, 0, "things", nil)
  island:effect("dust", x, y, 0)
  draw_around(island, x, y)
  return true
end

-- Builds or mends a stretch of wall at a cell, or on the marked line if that is next to it. Returns how many blocks.
function walls.build(island, x, y)
  local ring, count = ring_of(island, x, y), 0
  if math.abs(ring - rules.wall.line) <= 1 then ring = rules.wall.line end
  for block_y = y - STRETCH, y + STRETCH do
    for block_x = x - STRETCH, x + STRETCH do
      if ring_of(island, block_x, block_y) == ring and build_block(island, block_x, block_y) then count = count + 1 end
    end
  end
  if count > 0 then island:sound("build", x, y, 0) end
  return count
end

health.on_change(function(wall)
  if wall:type() == "object" then wall:set_tile(health.of(wall) < health.most(wall) * 0.6 and "cracks" or nil) end
end)

health.on_death(function(wall)
  if wall:type() ~= "object" then return end
  local island, x, y = wall:map(), wall:cells()
  wall:remove()
  draw_around(island, x, y)
  island:effect("dust", x, y, 0)
  island:sound("fall", x, y, 0, 30)
end)

match.on_start(function(island)
  local x, y = city.centre(island)
  local line = rules.wall.line
  for along = -line, line do
    for _, side in ipairs{ -line, line } do
      draw(island, x + along, y + side)
      draw(island, x + side, y + along)
    end
  end
end)

return walls
