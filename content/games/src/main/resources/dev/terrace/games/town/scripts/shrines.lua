-- A shrine lends wings to whoever comes near it, on foot or in the air. When they fade, a flyer falls.
local FLIGHT_SECONDS = 90
local WARNING_SECONDS = 10

terrace.on("trigger", function(actor, trigger, entered)
  if entered and trigger:kind() == "shrine" and actor:type() == "player" and not actor:get("keeps_wings") then
    if not actor:can_fly() then actor:tell("The shrine lends you wings for " .. FLIGHT_SECONDS .. " seconds.") end
    actor:grant_flight("shrine", FLIGHT_SECONDS)
    actor:set("wings_until", terrace.time() + FLIGHT_SECONDS)
  end
end)

terrace.every(1, function()
  for _, player in ipairs(terrace.players()) do
    local seconds_left = math.ceil((player:get("wings_until") or 0) - terrace.time())
    if seconds_left == WARNING_SECONDS and player:is_flying() then player:tell("Your wings are fading. Land soon!") end
  end
end)
