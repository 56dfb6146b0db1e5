---@meta
-- # Events
-- `terrace.on(event, handler)` handles an event until the `Registration` that it returns is cancelled. The handler of a
-- `before_` event refuses it by returning a string, which the player is shown, or by raising an error. The other
-- sections list the events of their own topics.

---It logs in.
---@param event "join"
---@param handler fun(player: Player)
---@return Registration
function terrace.on(event, handler) end

---It logs out.
---@param event "leave"
---@param handler fun(player: Player)
---@return Registration
function terrace.on(event, handler) end

---It comes onto a level, in any way. For an NPC, waking counts.
---@param event "enter"
---@param handler fun(actor: Player|Npc, z: integer)
---@return Registration
function terrace.on(event, handler) end

---It leaves a level, in any way. For an NPC, falling asleep counts.
---@param event "exit"
---@param handler fun(actor: Player|Npc, z: integer)
---@return Registration
function terrace.on(event, handler) end

---It has left that cell for another.
---@param event "move"
---@param handler fun(actor: Player|Npc, x: integer, y: integer, z: integer)
---@return Registration
function terrace.on(event, handler) end

---It has fallen.
---@param event "fall"
---@param handler fun(actor: Player|Npc, levels: integer)
---@return Registration
function terrace.on(event, handler) end

---It comes onto a trigger, or leaves it.
---@param event "trigger"
---@param handler fun(actor: Player|Npc, object: Object, entered: boolean, flying: boolean)
---@return Registration
function terrace.on(event, handler) end

---The first one steps on a plate, or the last one off.
---@param event "plate"
---@param handler fun(actor: Player|Npc, object: Object, pressed: boolean)
---@return Registration
function terrace.on(event, handler) end

---It does `"talk"`, `"use"`, `"strike"`, `"pick_up"`, `"examine"`, `"target"` or a game's own action to an actor or
---object. The subject is nil only for an added action with no reach.
---@param event "action"
---@param handler fun(player: Player, action: string, subject: Player|Npc|Object)
---@return Registration
function terrace.on(event, handler) end

---It was imported or restored into the running world.
---@param event "import"
---@param handler fun(map: Map)
---@return Registration
function terrace.on(event, handler) end

---A spawner has made an NPC, which nobody has seen yet.
---@param event "spawn"
---@param handler fun(npc: Npc)
---@return Registration
function terrace.on(event, handler) end

---Its walk has ended, at the goal or not. A follower raises it only when it gives up.
---@param event "arrive"
---@param handler fun(npc: Npc, arrived: boolean)
---@return Registration
function terrace.on(event, handler) end

---Someone logs in. Keep an allow-list here, since an error in a `join` handler turns nobody away.
---@param event "before_join"
---@param handler fun(name: string): string?
---@return Registration
function terrace.on(event, handler) end

---It asks for an action on something that it sees. The subject is nil for an action that is aimed or has none.
---@param event "before_action"
---@param handler fun(player: Player, action: string, subject: Player|Npc|Object): string?
---@return Registration
function terrace.on(event, handler) end

---It asks to step or steer into that cell, or to ascend or descend.
---@param event "before_move"
---@param handler fun(player: Player, x: integer, y: integer, z: integer): string?
---@return Registration
function terrace.on(event, handler) end

---It says something.
---@param event "before_chat"
---@param handler fun(player: Player, text: string): string?
---@return Registration
function terrace.on(event, handler) end
