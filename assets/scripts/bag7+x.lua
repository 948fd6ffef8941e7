title = "7+X"
description = "7-bags, of which the first four share the pieces of one more: 3, 2, 1 and 1"
source = "TETR.IO, by halp1/triangle"

local extras = { 3, 2, 1, 1 }

local function full_bag()
  local bag = {}
  for _, piece in ipairs(symbols) do bag[piece] = 1 end
  return bag
end

local function draw(bag)
  local card = pick(bag)
  bag[card] = bag[card] > 1 and bag[card] - 1 or nil
  return card
end

function start() return { left = {}, spare = full_bag(), bags = 0 } end

function step(state)
  if next(state.left) == nil then
    -- The count stops once it no longer matters, or the states would never end.
    state.bags = math.min(state.bags + 1, #extras + 1)
    state.left = full_bag()
    -- An extra stays a blank card until it is drawn, which keeps the states few.
    state.left.blank = extras[state.bags]
  end
  local card = draw(state.left)
  return card == "blank" and draw(state.spare) or card
end
