-- Villagers and birds wander around the homes that the map marks. Villagers answer, and two of them do you a favour.
local PLAYER_SPRITES = { "player", "player-1", "player-2", "player-3", "player-4", "player-5" }

local LINES = {
  Crier = { "Hear ye! The shrine in the square lends wings to all.",
    "Hear ye! What goes up must land before its wings fade." },
  Farmer = { "The birds have had half my wheat.", "Pumpkins never fall off anything. Think on that." },
  Fisher = { "There is an islet to the south-east, with a shrine of its own.",
    "I rowed east for a week. Islands all the way." },
  Gardener = { "Mind the flowers. Or fly over them.", "That tower has no stairs to its top. I looked." },
  Grocer = { "Apples! Pears! Nothing for sale yet!", "Somebody should write a script for my stall." },
  Guard = { "Tread on the plate, and the gate opens.", "A fine wall, this. Not a tile in it." },
  Gull = { "Squawk!" },
  Innkeeper = { "Rooms are upstairs. The cellar is dark, so take this lantern." },
  Miner = { "Good ore here, and more on every island.", "It is a long walk to town for those without wings." },
  Priest = { "All walk here. Wings are for the open sky.", "Blessed are they who land in time." },
  Shopkeeper = { "Everything we say is in scripts/townsfolk.lua.", "Save that file, and I change my tune at once." },
  Steward = { "You look honest. The stairs to the vault are open to you." },
  Woodcutter = { "Oak, pine and maple, as far as the shore.", "You see more of the forest from above." },
}

local map = terrace.map()
local _, _, vault_level = map:object("private-room"):cells()

local FAVOURS = {
  Innkeeper = function(player) player:set_status("lantern", true) end,
  Steward = function(player) player:set_admitted(vault_level, true) end,
}

local function settle(home, name, flying)
  local x, y, z = home:cells()
  map:add_spawner{
    name = name, sprite = home:get("sprite"), flying = flying,
    x = x, y = y, z = z, range = home:get("roam"),
  }
end

for _, home in ipairs(map:objects("villager")) do settle(home, (home:name():gsub("^%l", string.upper)), false) end
for _, home in ipairs(map:objects("bird")) do settle(home, "Gull", true) end

terrace.on("action", function(player, action, subject)
  if (action ~= "talk" and action ~= "use") or subject:type() ~= "npc" then return end
  local name = subject:name()
  local lines = LINES[name]
  if not lines then return end
  local turn = (subject:get("turn") or 0) % #lines + 1
  subject:set("turn", turn)
  player:tell(name .. ": " .. lines[turn])
  if FAVOURS[name] then FAVOURS[name](player) end
end)

-- So that a crowd is not all alike.
terrace.on("join", function(player)
  local name = player:name()
  player:set_sprite(PLAYER_SPRITES[(name:byte(-1) + #name) % #PLAYER_SPRITES + 1])
end)
