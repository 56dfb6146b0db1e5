-- The keep's two gates. Each is a wall that this script adds, and that slides open for whoever treads on its plates.
local OPEN_SECONDS = 4
local STEP_CELLS = 0.25
local HALF_WIDTH_CELLS = 3

local map = terrace.map()
local gates = {}

for name, x in pairs{ west = -8, east = 8 } do
  local function leaf(y) return map:add_wall{ points = { { x, 0 }, { x, y } }, width = 0.4, see_through = true } end
  gates[name] = { x = x, north = leaf(-HALF_WIDTH_CELLS), south = leaf(HALF_WIDTH_CELLS), gap = 0, pressed = {}, closes_at = 0 }
end

terrace.on("plate", function(_, plate, pressed)
  local gate = gates[plate:get("gate") or ""]
  if gate then
    gate.pressed[plate] = pressed or nil
    gate.closes_at = terrace.time() + OPEN_SECONDS
    plate:set_tile(pressed and "plate-pressed" or "plate")
  end
end)

terrace.every(0.05, function()
  for _, gate in pairs(gates) do
    local opening = next(gate.pressed) or terrace.time() < gate.closes_at
    local gap = opening and math.min(gate.gap + STEP_CELLS, HALF_WIDTH_CELLS) or math.max(gate.gap - STEP_CELLS, 0)
    if gap ~= gate.gap then
      gate.gap = gap
      gate.north:move_to(gate.x, -gap)
      gate.south:move_to(gate.x, gap)
    end
  end
end)
