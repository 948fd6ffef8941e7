title = "Mercy"
description = "A die that may roll a repeat again, and hands over an I that is long overdue"
params = { longest_wait = 12, reroll = 0.5 }

function start() return { waited = 0, last = "" } end

function step(state)
  local piece = symbols[math.random(#symbols)]
  if piece == state.last and chance(params.reroll) then piece = symbols[math.random(#symbols)] end
  if state.waited >= params.longest_wait then piece = "I" end
  state.waited = piece == "I" and 0 or state.waited + 1
  state.last = piece
  return piece
end
