-- A worker with a site fills its load there, carries that to the keep, and goes back. It runs home from raiders.
local city = require("city")
local inventory = require("inventory")
local rules = require("rules")
local units = require("units")

local workers = {}

local FEARED_RADIUS = 6
local COLOURS = { wood = "#dfb374", stone = "#d2d3cf", ore = "#f7d95e" }

-- The nearest site within a radius of a cell, or nil. If a resource is given, it must be of that.
function workers.site_near(island, x, y, radius, resource)
  for _, object in ipairs(island:objects_near(x, y, 0, radius)) do
    local yields = object:get("resource")
    if yields and yields == (resource or yields) then return object end
  end
end

function workers.home_site(island, resource)
  local x, y = city.centre(island)
  return workers.site_near(island, x, y, 200, resource)
end

-- With no site, it rests.
function workers.assign(worker, site)
  if worker:get("site") == (site and site:name()) then return end
  worker:set("site", site and site:name())
  worker:set("resource", site and site:kind())
  worker:set("load", nil)
  if site then
    local x, y = site:cells()
    worker:walk_to(x, y)
  end
end

-- The resource that the fewest workers gather, and how many do.
function workers.scarcest(island)
  local counts, fewest = {}, city.resources[1]
  for _, resource in ipairs(city.resources) do counts[resource] = 0 end
  for _, unit in ipairs(units.of_team(island, "blue")) do
    local resource = unit:get("resource")
    if resource then counts[resource] = counts[resource] + 1 end
  end
  for _, resource in ipairs(city.resources) do
    if counts[resource] < counts[fewest] then fewest = resource end
  end
  return fewest, counts[fewest]
end

function workers.employ(worker)
  local island = worker:map()
  workers.assign(worker, workers.home_site(island, (workers.scarcest(island))))
end

local function gather(worker, site, load)
  local x, y = site:cells()
  if units.steps(worker, x, y) <= 2 then
    units.swing(worker, x, y, "work")
    worker:set("load", load + 2)
  elseif not worker:is_walking() then
    worker:walk_to(x, y)
  end
end

local function carry_home(worker, island, site, load)
  local x, y = city.centre(island)
  if units.steps(worker, x, y) <= 3 then
    inventory.give(island, { [site:kind()] = load })
    worker:float("+" .. load .. " " .. site:kind(), COLOURS[site:kind()])
    worker:set("load", nil)
    worker:stop()
    gather(worker, site, 0)
  elseif not worker:is_walking() then
    worker:walk_to(x, y)
  end
end

units.behave("Worker", function(worker, island)
  local name, load = worker:get("site"), worker:get("load") or 0
  if not name then return end
  local x, y = worker:position()
  if units.nearest(island, "red", x, y, FEARED_RADIUS) then
    worker:walk_to(city.centre(island))
  elseif load < rules.load then
    gather(worker, island:object(name), load)
  else
    carry_home(worker, island, island:object(name), load)
  end
end)

return workers
