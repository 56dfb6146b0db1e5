-- What the players read: the panel of the city, a hint at what to do next, and the result.
local city = require("city")
local health = require("health")
local inventory = require("inventory")
local match = require("match")
local rules = require("rules")
local units = require("units")
local workers = require("workers")

terrace.set_interface{ hide = { "flight", "use", "talk", "examine", "view", "status", "name_tags" }, accent = "gold" }

local WARNING_SECONDS = 20
local ABOUT = {
  Worker = "Gathers wood, stone or ore.",
  Archer = "Shoots over walls and friends.",
  Soldier = "Charges at raiders who come near.",
}

local function hire(player, name)
  local unit = city.hire(player:map(), name)
  if unit and name == "Worker" then workers.employ(unit) end
end

local function city_panel(island)
  local wave, countdown, keep = island:get("wave"), island:get("countdown"), island:npc("Keep")
  local stores, buttons = {}, {}
  for _, resource in ipairs(city.resources) do
    table.insert(stores, { row = { { icon = resource, size = 16 }, { text = inventory.count(island, resource) } } })
  end
  for i, name in ipairs{ "Worker", "Archer", "Soldier" } do
    local resource, price = next(rules.units[name].cost)
    table.insert(buttons, { -- The no-break space keeps the price on one line.
      button = ("%s %d\u{a0}%s"):format(name, price, resource), icon = name:lower(), id = name, key = tostring(i),
      tip = ABOUT[name], enabled = city.can_hire(island, name),
    })
  end
  local news = countdown and ("Wave %d of %d in %d s"):format(wave + 1, #rules.waves, countdown) or "The last wave"
  return {
    at = "top_left", width = 250, on_press = hire,
    { text = news, colour = "gold" },
    { bar = health.of(keep), most = health.most(keep), label = "Keep", colour = "green" },
    { grid = stores, columns = 3 },
    { grid = buttons, columns = 3 },
  }
end

local function result_panel(player, island)
  local has_won = island:get("result") == "won"
  local function play_again()
    if island == match.island() then match.start() end -- A friend may have pressed first.
  end
  return {
    title = has_won and "The city stands!" or "The keep has fallen", at = "top", width = 260,
    has_won and "You have beaten every wave." or ("It fell to wave %d of %d."):format(island:get("wave"), #rules.waves),
    { text = "Your wins: " .. (player:get("wins") or 0), colour = "gold" },
    { button = "New island", key = "n", on_press = play_again },
  }
end

-- Returns the text of a hint, and the cell that its arrow points at, if any.
local function advice(player, island)
  local x, y = city.centre(island)
  local raider, beach = units.nearest(island, "red", x, y, 200), island:get("beach")
  if raider then return "Raiders! Defend the keep.", raider:position() end

  if not units.nearest(island, "blue", x, y, 200, function(unit) return unit:get("site") end) then
    local worker = island:npc("Worker")
    if not worker then return "Hire a worker." end
    if not player:get("selected") then return "Drag a box round your workers.", worker:position() end
    return "Send them to the wood: right-click it, or press Send and then the place. Walk to look around.",
      workers.home_site(island, "wood"):cells()
  end
  if #island:objects("wall") == 0 then
    return "Build on the dashed line: point at it and hold {wall}, or press Wall and then the place.",
      x, y + rules.wall.line, 0
  end
  if not island:get("has_hired") then return "Hire in the panel. A new worker finds work by itself." end
  local is_near = (island:get("countdown") or 0) <= WARNING_SECONDS
  local resource, gatherers = workers.scarcest(island)
  if gatherers == 0 and not is_near then
    return "Nobody gathers " .. resource .. ". Send a worker, or hire one.",
      workers.home_site(island, resource):cells()
  end
  if #island:objects("wall") < 8 * rules.wall.line and inventory.count(island, "stone") >= 30 and not is_near then
    return "Close the ring of wall, or raiders will walk round it."
  end
  if beach then return "They will land here. Send archers onto the wall, out of their reach.", beach.x, beach.y, 0 end
end

local function refresh(island)
  local panel = not island:get("result") and city_panel(island)
  for _, player in ipairs(match.players(island)) do
    if panel then
      player:hide("result")
      player:show("city", panel)
      local text, x, y, z = advice(player, island)
      player:set_hint(text, x, y, z)
    else
      player:hide("city")
      player:show("result", result_panel(player, island))
      player:set_hint(nil)
    end
  end
end

terrace.every(0.25, function()
  local island = match.island()
  if island then refresh(island) end
end)
