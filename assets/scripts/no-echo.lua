title = "No echo"
description = "A 7-bag that never opens with the piece that closed the last one"

function start() return { left = {}, last = "" } end

function step(state)
  if next(state.left) == nil then
    for _, piece in ipairs(symbols) do state.left[piece] = 1 end
  end
  local allowed = {}
  for piece in pairs(state.left) do
    if piece ~= state.last then allowed[piece] = 1 end
  end
  state.last = pick(allowed)
  state.left[state.last] = nil
  return state.last
end
