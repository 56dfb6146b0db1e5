-- King of the hill: a team scores in each second that it alone stands in the middle of the keep.
local WINNING_SCORE = 30
local SPRITES = { Red = "player-1", Blue = "player" }

local map = terrace.map()
local left, top, level, width, height = map:object("hill"):cells()
local scores = { Red = 0, Blue = 0 }

local function is_on_hill(player)
  local x, y, z = player:position()
  return player:map() == map and z == level and x >= left and x < left + width and y >= top and y < top + height
end

local function sole_holder()
  local holder
  for _, player in ipairs(terrace.players()) do
    if scores[player:team()] and is_on_hill(player) then
      if holder and holder ~= player:team() then return nil end
      holder = player:team()
    end
  end
  return holder
end

local function send_home(player)
  for _, spawn in ipairs(map:objects("spawn")) do
    if spawn:get("team") == player:team() then
      local x, y, z = spawn:cells()
      return player:teleport(x, y, z, map)
    end
  end
end

local function show(player)
  player:set_stats(("Red %d  ·  Blue %d  ·  first to %d"):format(scores.Red, scores.Blue, WINNING_SCORE))
  if is_on_hill(player) then
    player:set_hint("Hold the hill. Strike an enemy with {strike} to send them home.")
  else
    player:set_hint("Tread on a plate to open the keep, and take the hill.", left + width // 2, top + height // 2, level)
  end
end

terrace.on("join", function(player)
  player:set_sprite(SPRITES[player:team()] or "player")
  show(player)
end)

terrace.on("action", function(player, action, subject)
  if action == "strike" and subject:type() == "player" and subject:team() ~= player:team() then
    subject:tell(player:name() .. " sent you home.")
    send_home(subject)
  end
end)

terrace.every(1, function()
  local team = sole_holder()
  if team then scores[team] = scores[team] + 1 end
  if scores[team] == WINNING_SCORE then
    terrace.broadcast(team .. " wins. A new round begins.")
    scores = { Red = 0, Blue = 0 }
    for _, player in ipairs(terrace.players()) do send_home(player) end
  end
  for _, player in ipairs(terrace.players()) do show(player) end
end)
