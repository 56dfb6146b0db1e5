-- The server runs every .lua file in this folder, and again whenever you save one. docs/lua.md lists what they can do.

terrace.on("join", function(player)
  if not player:is_in_transit() then
    player:tell("Welcome to the meadow, " .. player:name() .. ".")
  end
end)
