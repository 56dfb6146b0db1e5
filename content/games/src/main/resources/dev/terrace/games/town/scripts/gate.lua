-- The south gate is a polygon wall. It slides into the rampart while one of its plates is pressed, and a little longer.
local OPEN_SECONDS = 5
local TRAVEL_CELLS = 5
local STEP_CELLS = 0.5

local gate = assert(terrace.map():object("gate"), "the map has no object named gate")
local pressed_plates, closes_at, slid = {}, 0, 0

-- The map's own objects are saved as they were left, and the server may have stopped with the gate open.
gate:move_to(0, 0)
for _, plate in ipairs(terrace.map():objects("gate-plate")) do plate:set_tile("plate") end

terrace.on("plate", function(_, plate, pressed)
  if plate:get("gate") == gate then
    pressed_plates[plate] = pressed or nil
    closes_at = terrace.time() + OPEN_SECONDS
    plate:set_tile(pressed and "plate-pressed" or "plate")
  end
end)

terrace.every(0.05, function()
  local opening = next(pressed_plates) or terrace.time() < closes_at
  local to = opening and math.min(slid + STEP_CELLS, TRAVEL_CELLS) or math.max(slid - STEP_CELLS, 0)
  if to ~= slid then
    slid = to
    gate:move_to(-slid, 0)
  end
end)
