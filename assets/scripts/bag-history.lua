title = "Bag with a history"
description = "A 7-bag that never deals either of the last two pieces"

function start() return { left = {}, last = "", before = "" } end

function step(state)
  if next(state.left) == nil then
    for _, piece in ipairs(symbols) do state.left[piece] = 1 end
  end
  local allowed = {}
  for piece in pairs(state.left) do
    if piece ~= state.last and piece ~= state.before then allowed[piece] = 1 end
  end
  state.before, state.last = state.last, pick(allowed)
  state.left[state.last] = nil
  return state.last
end
