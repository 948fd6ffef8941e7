# These functions write numbers as the manual does, for the checks that tests/manual.sh runs.

# Rounds to a whole number, with commas: 6601.8 gives 6,602.
def whole:
  round | if . < 1000 then tostring else "\(. / 1000 | floor | whole),\(. % 1000 + 1000 | tostring | .[1:])" end;

# Rounds to a multiple of $step: 6602 gives 6,600 for a step of 100.
def nearest($step): (. / $step | round) * $step | whole;

# Rounds a number that is not negative to some decimal places: 2.35 gives 2.350 for three.
def fixed($places):
  pow(10; $places) as $scale | (. * $scale | round) as $scaled
  | "\($scaled / $scale | floor | whole).\($scaled % $scale + $scale | tostring | .[1:])";

# Writes a share as a percentage, without the sign: 0.1346 gives 13.5 for one place.
def percent($places): 100 * . | if $places == 0 then whole else fixed($places) end;

# Writes a chance as odds: 0.0204 gives 1 in 49.
def odds: "1 in \(1 / . | whole)";

# Writes a list of cells as a row of a table.
def row: "| \(map(tostring) | join(" | ")) |";

# Gives the name of each field of an object, in backticks, apart from intervals and witnesses.
def fields: keys_unsorted[] | select(test("_(ci95|witness)$") | not) | "`\(.)`";

# Writes the results of the stacking bot under two randomizers as a row of the table in bot.md.
def stack_row:
  (if .[1].tetris_rate > 0.99 then 1 else 0 end) as $places
  | [.[0].previews, if .[0].hold then "Yes" else "No" end,
     (.[].mean_score | whole), (.[1].mean_score - .[0].mean_score | nearest(100)),
     (map(.tetris_rate | percent($places)) | join(" and ") + " %"),
     (map(.survival_rate | percent(if . > 0.995 and . < 1 then 1 else 0 end)) | join(" and ") + " %")]
  | row;

# Writes a race's result as a row of the table of published figures in race.md.
def race_row($rules):
  [$rules, (.mean_turns | fixed(2)), .min_turns,
   (.any_trap_rate, .unequal_traps_rate, .more_traps_loses_rate, .first_wins | percent(2))]
  | row;
