-- The server runs every .lua file in this folder, and again whenever you save one. docs/lua.md lists what they can do.

terrace.on("join", function(player)
  player:tell("Welcome to the meadow, " .. player:name() .. ".")
end)
