-- Day and night. The hour follows from the world's clock, which is saved.
local daylight = {}

local DAY_SECONDS, NIGHT_SECONDS, FADE_SECONDS = 180, 60, 15
local TOP_LEVEL = 3

function daylight.is_night() return terrace.time() % (DAY_SECONDS + NIGHT_SECONDS) >= DAY_SECONDS end

local shows_night

local function show(fade_seconds)
  shows_night = daylight.is_night()
  for z = 0, TOP_LEVEL do
    terrace.map():set_light(z, shows_night and 0.45 or 1, shows_night and "#98a4ff" or "#ffffff", fade_seconds)
  end
end

show(0)

terrace.every(1, function()
  if daylight.is_night() == shows_night then return end
  show(FADE_SECONDS)
  for _, player in ipairs(terrace.players()) do
    player:tell(shows_night and "Night falls. Monsters grow bold, and drop twice the gold." or "The sun rises.")
  end
end)

return daylight
