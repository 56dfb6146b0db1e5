-- The journal shows the task at hand, and the best hunters that the world has had.
local monsters = require("monsters")
local quest = require("quest")

local fame = terrace.table("fame")

monsters.on_slain(function(monster, player) fame:add(player:name(), monsters.kind(monster).health) end)

local function switch_guide(player)
  player:set("prefers_tour", not player:get("prefers_tour"))
  quest.guide(player)
  player:hide("journal")
end

local function show(player, best)
  local cells = {}
  for place, row in ipairs(best) do
    table.insert(cells, place .. ". " .. row.key)
    table.insert(cells, { text = row.value, colour = "gold" })
  end
  local task = quest.task(player)
  local other_guide = player:get("prefers_tour") and "Follow the quest" or "Tour the island"
  player:show("journal", {
    title = "Journal", width = 260,
    task or "The Bone King is slain.",
    task ~= nil and { button = other_guide, on_press = switch_guide },
    { text = "Hall of fame", size = "large" },
    #cells > 0 and { grid = cells, columns = 2 } or "Slay a monster to be the first.",
  })
end

terrace.add_action{ name = "journal", label = "Journal", key = "j", cooldown = 0.25 }

terrace.on("action", function(player, action)
  if action ~= "journal" then return end
  if player:is_showing("journal") then return player:hide("journal") end
  fame:top(5, function(best)
    if player:exists() then show(player, best) end
  end)
end)
