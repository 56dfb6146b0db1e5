-- What players are shown. The panels are narrow enough for a phone.
local health = require("health")
local match = require("match")
local settings = require("settings")
local ships = require("ships")

local MOST_RANKED = 8
local ARROW_CELLS = 11 -- An arrow points to the beacon from farther away than this.

terrace.set_interface{ hide = { "flight", "use", "talk", "examine", "view", "status" }, accent = "#6fcdd2" }

local function score_panel()
  local bars = {}
  for i, team in ipairs(settings.teams) do
    local score = match.score(team)
    bars[i] = { bar = score, most = settings.winning_score, label = team .. " " .. score, colour = team:lower() }
  end
  return { at = "top", width = 220, { row = bars } }
end

local function banner(team, headline, colour, detail)
  return { row = {
    { icon = "ship-" .. team:lower(), size = 72 },
    { column = { { text = headline, size = "large", colour = colour }, detail } },
  } }
end

local function countdown_panel(player)
  local team = player:team()
  return { at = "top", banner(team, "Round " .. match.round(), "gold", "You fly for " .. team) }
end

local function results_panel(player)
  local cells = { "Pilot", "Team", "Kills", "Deaths" }
  local ranked = ships.all()
  table.sort(ranked, function(a, b) return a:get("kills") > b:get("kills") end)
  for rank = 1, math.min(#ranked, MOST_RANKED) do
    local ship = ranked[rank]
    table.insert(cells, { text = ship:name(), colour = ship == player and "gold" or nil })
    table.insert(cells, { text = ship:team(), colour = ship:team():lower() })
    table.insert(cells, { text = ship:get("kills") })
    table.insert(cells, { text = ship:get("deaths") })
  end
  local winner = match.winner()
  local has_won = winner == player:team()
  return {
    closable = false,
    banner(winner, has_won and "Victory" or "Defeat", has_won and "gold" or "white",
      ("%s wins round %d"):format(winner, match.round())),
    { grid = cells, columns = 4 },
  }
end

local function show_hint(player)
  local x, y, z = match.beacon()
  local own_x, own_y = player:centre()
  local holder = match.holder()
  local text = holder and holder .. " holds the beacon" or "Take the beacon"
  if match.winner() then
    player:set_hint(("Round %d starts soon"):format(match.round() + 1))
  elseif match.countdown() then
    player:set_hint("Launch in " .. math.max(math.ceil(match.countdown()), 1))
  elseif not health.is_alive(player) then
    player:set_hint("A new ship is on its way")
  elseif (x - own_x) ^ 2 + (y - own_y) ^ 2 > ARROW_CELLS ^ 2 then
    player:set_hint(text, math.floor(x), math.floor(y), z)
  else
    player:set_hint(text)
  end
end

-- Only what has changed is sent, so it is simplest to show everything again and again.
terrace.every(0.25, function()
  for _, player in ipairs(terrace.players()) do
    player:show("score", score_panel())
    if match.countdown() then player:show("countdown", countdown_panel(player)) else player:hide("countdown") end
    if match.winner() then player:show("results", results_panel(player)) else player:hide("results") end
    show_hint(player)
  end
end)

terrace.on("join", function(player)
  player:music("arena")
  player:tell(("You fly for %s. Hold the beacon and wreck ships: the first team to %d wins.")
    :format(player:team(), settings.winning_score))
end)

health.on_death(function(ship, attacker)
  if attacker then terrace.broadcast(attacker:name() .. " wrecked " .. ship:name() .. ".") end
end)

match.on_end(function(winner)
  for _, player in ipairs(terrace.players()) do player:sound(player:team() == winner and "victory" or "defeat") end
end)
