title = "Fixed loop"
description = "The same ten pieces, round and round, from a random place"

local loop = { "T", "I", "J", "S", "O", "L", "Z", "I", "T", "O" }

function start() return { at = math.random(#loop) } end

function step(state)
  state.at = state.at % #loop + 1
  return loop[state.at]
end
