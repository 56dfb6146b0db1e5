-- Rounds, the score, and the beacon.
local health = require("health")
local settings = require("settings")

local match = {}

local map = terrace.map()
local beacon = assert(map:object("beacon"), 'the map needs an object named "beacon"')
local on_start, on_end = {}, {}

-- Calls handler() when a round starts.
function match.on_start(handler) table.insert(on_start, handler) end

-- Calls handler(winner) when a round is won.
function match.on_end(handler) table.insert(on_end, handler) end

function match.round() return map:get("round") or 0 end
function match.score(team) return map:get("score " .. team) or 0 end

-- The team that has won, during the break after a round. It is nil while they fight.
function match.winner() return map:get("winner") end

-- The seconds until the round's ships may move, or nil once they may.
function match.countdown() return map:scheduled("countdown") end

function match.is_fighting() return not match.winner() and not match.countdown() end

-- The team that is alone at the beacon, or nil.
function match.holder() return map:get("holder") end

function match.opponent(team)
  return team == settings.teams[1] and settings.teams[2] or settings.teams[1]
end

-- The exact middle of the beacon.
function match.beacon()
  local x, y, z, width, height = beacon:cells()
  return x + width / 2, y + height / 2, z
end

function match.award(team, points)
  if not match.is_fighting() then return end
  local score = math.min(match.score(team) + points, settings.winning_score)
  map:set("score " .. team, score)
  if score == settings.winning_score then
    map:set("winner", team)
    map:schedule("next round", settings.break_seconds)
    for _, handler in ipairs(on_end) do handler(team) end
  end
end

local function start_round()
  map:set("round", match.round() + 1)
  map:set("is_open", true)
  map:set("winner", nil)
  map:unschedule("next round")
  map:schedule("countdown", settings.countdown_seconds)
  for _, team in ipairs(settings.teams) do map:set("score " .. team, 0) end
  for _, handler in ipairs(on_start) do handler() end
end

-- Starts a round unless one is under way.
function match.open()
  if not map:get("is_open") then start_round() end
end

local function team_alone_at_beacon()
  local x, y, z = match.beacon()
  local team
  for _, ship in ipairs(map:actors_near(x, y, z, settings.beacon_radius)) do
    if health.is_alive(ship) then
      if team and ship:team() ~= team then return nil end
      team = ship:team()
    end
  end
  return team
end

terrace.every(1, function()
  local holder = team_alone_at_beacon()
  if holder ~= match.holder() then
    map:set("holder", holder)
    beacon:set_tile(holder and "beacon-" .. holder:lower() or "beacon")
    if holder then map:sound("capture", match.beacon()) end
  end
  if holder then match.award(holder, settings.points_a_second) end
end)

health.on_death(function(ship) match.award(match.opponent(ship:team()), settings.points_for_a_kill) end)

-- These are saved timers, which unlike those of terrace.after go on after a reload or a restart.
terrace.on("leave", function() map:schedule("abandon round", settings.abandoned_seconds) end)
terrace.on("timer", function(_, name)
  if #terrace.players() == 0 then
    if name == "next round" or name == "abandon round" then map:set("is_open", false) end
  elseif name == "next round" then
    start_round()
  end
end)

return match
