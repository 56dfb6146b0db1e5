---@meta
-- # Acting and shooting
-- [Actions and projectiles](shooting.md) has an example and the rules.

---@class Map
local Map = {}

---@class Projectile
local Projectile = {}

---@class ActionFields
---@field name string
---@field label string
---@field key? string
---@field reach? number
---@field cooldown? number
---@field aimed? boolean
---@field shot_speed? number The `speed` of what it launches, so that a player's first shot shows at once too.

---@class LaunchFields
---@field x number
---@field y number
---@field z integer
---@field to_x number
---@field to_y number
---@field speed number
---@field to_z? integer
---@field range? number
---@field radius? number
---@field sprite? string
---@field owner? Player|Npc
---@field lobbed? boolean It flies over everything, and strikes only what is at its point.

---@class RayOptions
---@field to_z? integer
---@field radius? number
---@field owner? Player|Npc
---@field ignore? Player|Npc
---@field actors? boolean

---@class RayHit
---@field x number
---@field y number
---@field z integer
---@field subject? Player|Npc|Object

---Offers every player an action, on a button and a key such as `"q"`, `"space"` or `"mouse_left"`. The server checks
---reach, sight and cooldown. An aimed one raises `aim`, and any other `action`.
---@param fields ActionFields
---@return Registration
function terrace.add_action(fields) end

---It uses an aimed action. The point is within reach and sight.
---@param event "aim"
---@param handler fun(player: Player, action: string, x: number, y: number, z: integer)
---@return Registration
function terrace.on(event, handler) end

---Launches a projectile towards a point and on past it, for `range` (24 or more) cells. It passes its owner.
---@param fields LaunchFields
---@return Projectile
function Map:launch(fields) end

---It has ended, which happens once. The subject is an actor, a wall, a closed door or nil.
---@param event "hit"
---@param handler fun(projectile: Projectile, subject: Player|Npc|Object|nil, x: number, y: number, z: integer)
---@return Registration
function terrace.on(event, handler) end

---A table of `x`, `y`, `z` and `subject` for the first wall, solid cell or actor on the way, or nil if it is clear. The
---options are `to_z`, `radius` and `owner` (or `ignore`) as for a projectile, and `actors = false` to pass all actors.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param z integer
---@param options? RayOptions
---@return RayHit?
function Map:raycast(x1, y1, x2, y2, z, options) end

---`"projectile"`.
---@return string
function Projectile:type() end

---The map that it was launched on.
---@return Map
function Projectile:map() end

---Who launched it, or nil. That actor may have left since.
---@return Player|Npc|nil
function Projectile:owner() end

---A copy of a value that was set on it, or nil.
---@param key string
---@return any
function Projectile:get(key) end

---Sets a value, such as its damage. It is neither saved nor sent.
---@param key string
---@param value any
function Projectile:set(key, value) end
