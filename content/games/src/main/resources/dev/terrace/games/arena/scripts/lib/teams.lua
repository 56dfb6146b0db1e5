-- Shares the players out, and fills the places that are left with bots.
local bots = require("bots")
local match = require("match")
local settings = require("settings")
local ships = require("ships")

local function count_players(team, except)
  local count = 0
  for _, player in ipairs(terrace.players()) do
    if player ~= except and player:team() == team then count = count + 1 end
  end
  return count
end

-- A player keeps its team unless the other has fewer players.
local function enrol(player)
  match.open()
  local team = player:team() == settings.teams[2] and settings.teams[2] or settings.teams[1]
  local other = match.opponent(team)
  ships.enter(player, count_players(other, player) < count_players(team, player) and other or team)
end

-- Both teams get as many ships. With no players there are no bots either, so the round waits.
local function fill_places()
  local most_players = math.max(count_players(settings.teams[1]), count_players(settings.teams[2]))
  local places = most_players > 0 and math.max(settings.team_size, most_players) or 0
  for _, team in ipairs(settings.teams) do
    local free = places - count_players(team)
    for _, ship in ipairs(ships.all(team)) do
      if ship:type() == "npc" then
        if free > 0 then free = free - 1 else ship:remove() end
      end
    end
    for _ = 1, free do bots.add(team) end
  end
end

local function enrol_everyone()
  for _, player in ipairs(terrace.players()) do enrol(player) end
end

terrace.on("join", enrol)
terrace.every(0.25, fill_places)
match.on_start(enrol_everyone)

-- After a reload, "join" is not raised again for those who are online.
enrol_everyone()
