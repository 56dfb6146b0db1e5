-- Chat commands that set the scene for a test of the page, and notices of what the page would only draw.
terrace.add_command("/go X Y", function(player, x, y) player:teleport(tonumber(x), tonumber(y), 0) end)

terrace.add_command("/send NAME X Y", function(_, name, x, y)
  for _, player in ipairs(terrace.players()) do
    if player:name() == name then player:teleport(tonumber(x), tonumber(y), 0) end
  end
end)

terrace.add_command("/gold COUNT", function(player, count) player:set("bag", { gold = tonumber(count) }) end)

terrace.add_command("/clip", function(player) player:revoke_flight("feather") end)

terrace.add_command("/prompt", function(player)
  player:prompt("Who goes there?", function(line)
    if line then player:tell("You said: " .. line) end
  end)
end)

terrace.add_command("/markup", function(player)
  local markup = "<img src=x onerror=alert(1)><b>&amp;"
  player:show("markup", { at = "right", title = markup, markup, { button = markup }, { bar = 1, label = markup } })
  player:set_hint(markup)
  player:set_stats(markup)
  player:map():spawn{ name = "<b>Eve</b>", x = 0, y = -4 }
end)

terrace.on("hit", function(arrow, subject)
  local owner = arrow:owner()
  if owner and owner:exists() then owner:tell("Your arrow hit " .. (subject and subject:name() or "nothing")) end
end)

-- On the island only the trader stays, since whoever wanders could step into a test's way.
terrace.on("join", function(player)
  if not player:map():npc("Trader") then return end
  for _, actor in ipairs(player:map():actors()) do
    if actor:type() == "npc" and actor:name() ~= "Trader" then actor:remove() end
  end
end)

terrace.on("spawn", function(npc)
  if npc:map():npc("Trader") then npc:remove() end
end)
