-- One match at a time, on an island of its own. All its state is data on that island and on what is saved there, so a
-- reload loses nothing. An island ends with the server, and the first player after a restart gets a new one.
local rules = require("rules")

local match = {}

local home = terrace.map()
local on_start = {}
local is_opening = false

-- Calls handler(island) for each new island, on the server that runs it.
function match.on_start(handler) table.insert(on_start, handler) end

terrace.on("open", function(island)
  if island:template() then return end
  for _, handler in ipairs(on_start) do handler(island) end
  island:set("is_set_up", true)
end)

-- The cell in the middle of an island's city.
function match.centre_of(island)
  local left, top, _, width, height = island:object("city"):cells()
  return left + width // 2, top + height // 2
end

local function newest_island()
  local name = home:get("island")
  return name and terrace.find_map(name)
end

-- The island of the present match, or nil. In a cluster, only the island's own server plays the match.
function match.island()
  local island = newest_island()
  return island and island:runs_here() and island:get("is_set_up") and island or nil
end

function match.players(island)
  local players = {}
  for _, player in ipairs(terrace.players()) do
    if player:map() == island then table.insert(players, player) end
  end
  return players
end

-- Whether this map is the island of a match that is not yet won or lost.
function match.is_on(map) return map == match.island() and not map:get("result") end

-- Calls task(island) again and again while a match is on. It waits while all the players are away.
function match.every(seconds, task)
  terrace.every(seconds, function()
    local island = match.island()
    if island and match.is_on(island) and #match.players(island) > 0 then task(island) end
  end)
end

-- The result is "won" or "lost".
function match.finish(island, result)
  if not match.is_on(island) then return end
  island:set("result", result)
  for _, actor in ipairs(island:actors()) do
    if actor:type() == "npc" then actor:stop() end
  end
  for _, player in ipairs(match.players(island)) do
    player:sound(result)
    if result == "won" then player:set("wins", (player:get("wins") or 0) + 1) end
  end
end

local function bring(player, island)
  player:set_team("blue")
  player:set_terrains(rules.defenders_terrains)
  player:set_speed(rules.player_speed)
  player:set("selected", nil)
  player:music("siege")
  if player:map() ~= island then
    local x, y = table.unpack(home:get("city"))
    player:teleport(x + 2, y, 0, island)
  end
end

-- Starts a new match for everyone. With no seed, the island is a random one.
function match.start(seed)
  if is_opening then return end
  local options = { seed = seed }
  for key, value in pairs(rules.island) do options[key] = value end
  terrace.open_island(options, function(island, problem)
    is_opening = false
    if not island then return terrace.broadcast("No island could be made: " .. problem) end
    local last = newest_island()
    if last then last:close_when_empty() end
    island:close_when_empty(rules.abandoned_after)
    home:set("island", island:name())
    home:set("city", { match.centre_of(island) })
    for _, player in ipairs(terrace.players()) do bring(player, island) end
  end)
  is_opening = true
end

local function admit(player)
  -- In a cluster, a player who was sent to an island joins again there.
  local island = player:is_in_transit() and player:map():is_instance() and player:map() or newest_island()
  if island then bring(player, island) else match.start() end
end

-- Call this once, when all the modules have added their handlers.
function match.begin()
  terrace.on("join", admit)
  if #terrace.players() > 0 and not newest_island() then match.start() end
end

terrace.add_command("/island [SEED]", function(player, seed)
  local number = math.tointeger(tonumber(seed))
  if seed and not number then return player:tell("A seed is a whole number.") end
  match.start(number)
end, "admin")

return match
