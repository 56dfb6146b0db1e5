---@meta
-- # Maps
-- Where a table has `z`, that defaults to the level of the map's spawn.

---@class Map
local Map = {}

---Its name.
---@return string
function Map:name() end

---False for another server's map, in a [cluster](cluster.md#games).
---@return boolean
function Map:runs_here() end

---Where new players start.
---@return integer x
---@return integer y
---@return integer z
function Map:spawn_point() end

---Its players and NPCs.
---@return (Player|Npc)[]
function Map:actors() end

---True the first time that it is asked with this name, and never again. Put it round what is to be
---[saved](lua.md#saved-objects-and-npcs).
---In a cluster, [ask it where the map runs](cluster.md#what-only-a-maps-own-copy-knows).
---@param name string
---@return boolean
function Map:once(name) end

---The first NPC with that name, or nil.
---@param name string
---@return Npc?
function Map:npc(name) end

---The first object with that name, or nil.
---@param name string
---@return Object?
function Map:object(name) end

---All its objects, or those of one kind, which in Tiled is their class.
---@param kind? string
---@return Object[]
function Map:objects(kind) end

---Sets a cell of the layer with that name. nil empties it.
---@param x integer
---@param y integer
---@param z integer
---@param layer string
---@param tile? string
function Map:set_tile(x, y, z, layer, tile) end

---The same for a rectangle.
---@param x integer
---@param y integer
---@param z integer
---@param width integer
---@param height integer
---@param layer string
---@param tile? string
function Map:fill(x, y, z, width, height, layer, tile) end

---With `false`, the map's actors pass through each other. It is saved with the map.
---@param on boolean
function Map:set_body_collision(on) end

---[Day and night](levels.md#day-and-night): fades the light of level `z`. It is not saved.
---@param z integer
---@param level number From 0 for darkness to 1 for daylight.
---@param tint? string|integer A colour such as `"#8090ff"` or `0x8090ff`.
---@param seconds? number
function Map:set_light(z, level, tint, seconds) end

---@class Look
---@field actor_scale? number Multiplies the size of actors' pictures: from 0.25 to 8, or 0 to suit the map's art.
---@field isometric_view? boolean Whether players are offered that view.

---Changes [how the map is shown](rendering.md#a-maps-look), on all its levels. It is saved with the map.
---@param look Look
function Map:set_look(look) end

---Changes those of a level's [wall settings](walls.md#settings) that it names. They are saved with the map.
---@param settings WallSettings
function Map:set_wall_settings(settings) end

---Adds a wall.
---@param wall WallFields
---@return Object
function Map:add_wall(wall) end

---Adds an object.
---@param object ObjectFields
---@return Object
function Map:add_object(object) end

---Adds an NPC. It sleeps while no player is near.
---@param npc SpawnFields
---@return Npc
function Map:spawn(npc) end

---Keeps a number of NPCs wandering round a cell.
---@param spawner SpawnerFields
---@return Registration
function Map:add_spawner(spawner) end

---@class WallSettings
---@field z? integer
---@field cell_size? number|"auto" In cells.
---@field cells_per_tick? integer|"auto"
---@field shared_scope? boolean

---@class WallFields
---@field points number[][] A list of `{ x, y }`.
---@field width? number With a width the wall follows the points, and without one it fills their polygon.
---@field z? integer
---@field see_through? boolean
---@field name? string
---@field kind? string
---@field saved? boolean Whether it [stays](lua.md#saved-objects-and-npcs) across restarts, reloads and imports.

---@class ObjectFields
---@field x number
---@field y number
---@field z? integer
---@field width? number 1 by default.
---@field height? number 1 by default.
---@field tile? string
---@field role? "scenery"|"trigger"|"plate"|"door"|"secret_door" Scenery by default.
---@field name? string
---@field kind? string
---@field saved? boolean Whether it [stays](lua.md#saved-objects-and-npcs) across restarts, reloads and imports.

---@class NpcFields
---@field name string
---@field x integer
---@field y integer
---@field z? integer
---@field sprite? string A villager by default.
---@field size? integer The side of its body in cells, 1 by default.
---@field flying? boolean
---@field terrains? Terrain[] The floors that it can stand on, land by default.

---@class SpawnFields: NpcFields
---@field saved? boolean Whether it [stays](lua.md#saved-objects-and-npcs) across restarts, reloads and imports.

---@class SpawnerFields: NpcFields
---@field count? integer 1 by default.
---@field range? integer How far they wander, 5 cells by default.
---@field respawn? number When one that is removed is back, after 10 seconds by default.
---@field on_spawn? fun(npc: Npc) Sets up each NPC that it makes, before anyone sees that.

---In a [cluster](cluster.md#games), another server's map has refused a change from this copy of the game.
---@param event "edit_refused"
---@param handler fun(map: Map, reason: string, object_id: integer?)
---@return Registration
function terrace.on(event, handler) end
