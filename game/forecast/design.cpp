#include "game/forecast/design.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "game/match/digest.hpp"
#include "game/match/playable.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/catalogue/params.hpp"
#include "randomizers/catalogue/script_file.hpp"
#include "randomizers/io/document.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// A definition has this in English, and tr_asset() finds its translation.
constexpr Message design_description = marked_in("built-in", "Made in the designer");

std::string weights_text(const Design::PerPiece& weights) {
  std::vector<std::string> entries(piece_kinds);
  for (int piece = 0; piece < piece_kinds; ++piece) {
    entries[piece] = fmt::format("{} = {}", tetrominoes.letter(piece), weights[piece]);
  }
  return "{ " + joined(entries) + " }";
}

std::string own_keys(const Design& design) {
  std::string text;
  switch (design.kind) {
    case Design::Kind::bag:
      for (int piece = 0; piece < piece_kinds; ++piece)
        text.append(design.copies[piece], tetrominoes.letter(piece));
      return fmt::format("pieces = \"{}\"\nextras = {}\ndrop = {}\n", text, design.extras,
                         design.drop);
    case Design::Kind::history:
      if (design.rolls > 0) text = fmt::format("rolls = {}\n", design.rolls);
      return fmt::format("history = {}\n{}", design.history, text);
    case Design::Kind::weighted: return "weights = " + weights_text(design.weights) + "\n";
    case Design::Kind::markov:
      for (int piece = 0; piece < piece_kinds; ++piece) {
        text +=
            fmt::format("{} = {}\n", tetrominoes.letter(piece), weights_text(design.after[piece]));
      }
      return "\n[after]\n" + text;
    case Design::Kind::wait:
      return fmt::format("growth = \"{}\"\n", Design::growth_names[design.growth]);
    case Design::Kind::optimal:
    case Design::Kind::script: break;
  }
  if (design.fix_repeats) text = fmt::format("repeat_rate = {:.3f}\n", design.repeats / 1000.0);
  if (design.max_sz_run > 0) text += fmt::format("max_run = {{ SZ = {} }}\n", design.max_sz_run);
  if (design.max_streak > 0) text += fmt::format("max_streak = {}\n", design.max_streak);
  return fmt::format("max_drought = {}\n{}", design.max_drought, text);
}

std::string body_of(const Design& design) {
  return fmt::format("kind = \"{}\"\n{}{}", Design::kind_names[static_cast<int>(design.kind)],
                     design.kind_opening ? "never_first = \"SZO\"\n" : "", own_keys(design));
}

/// Returns the script with the sliders' values written into it, under the design's name.
std::string script_definition(const Design& design) {
  if (design.title.empty() && design.params == design.script->info().params)
    return design.script->info().definition;
  constexpr std::string_view title_line = "\n-- The designer gave the script this title.\n";
  std::vector<Param> changed;
  std::ranges::copy_if(design.params, std::back_inserter(changed), [&](const Param& param) {
    return std::ranges::count(design.script->info().params, param) == 0;
  });
  ScriptFile file =
      ScriptFile::in(Field::parse(definition_with(*design.script, changed), "design")).value();
  file.code = file.code.substr(0, file.code.rfind(title_line));
  file.code += fmt::format("{}title = {}\n", title_line, toml_string(design.name()));
  // A file's name is cut at any stroke.
  file.name = design.name() + ".lua";
  std::ranges::replace_if(file.name, [](char c) { return c == '/' || c == '\\'; }, '-');
  return file.definition();
}

Design::PerPiece read_weights(const Field& table, int most) {
  Design::PerPiece weights{};
  for (int piece = 0; piece < piece_kinds; ++piece)
    weights[piece] = table.integer_or(lower_case(tetrominoes.name(piece)), 0, 0, most);
  return weights;
}

/// Reads every key that a design can have. Throws BadInput if one is beyond its slider's reach.
Design read_design(const Field& root) {
  Design design{.title = root.at("name").text()};
  design.kind = static_cast<Design::Kind>(
      root.at("kind").choice({Design::kind_names.begin(), Design::kind_names.end()}));
  design.kind_opening = root.find("never_first") != nullptr;
  for (int piece = 0; piece < piece_kinds; ++piece) {
    if (const Field* bag = root.find("pieces"))
      design.copies[piece] =
          std::min<int>(4, std::ranges::count(bag->text(), tetrominoes.letter(piece)));
    if (const Field* after = root.find("after"))
      design.after[piece] = read_weights(after->at(lower_case(tetrominoes.name(piece))), 8);
  }
  design.extras = root.integer_or("extras", 0, 0, 4);
  design.drop = root.integer_or("drop", 0, 0, 6);
  design.history = root.integer_or("history", design.history, 1, 8);
  if (design.kind == Design::Kind::history) design.rolls = root.integer_or("rolls", 0, 1, 12);
  if (const Field* weights = root.find("weights")) design.weights = read_weights(*weights, 10);
  if (const Field* growth = root.find("growth"))
    design.growth = static_cast<int>(
        growth->choice({Design::growth_names.begin(), Design::growth_names.end()}));
  design.max_drought = root.integer_or("max_drought", design.max_drought, piece_kinds - 1, 100);
  if (const Field* run = root.find("max_run")) design.max_sz_run = run->integer_or("sz", 0, 0, 6);
  design.max_streak = root.integer_or("max_streak", 0, 0, 4);
  if (const Field* rate = root.find("repeat_rate")) {
    design.fix_repeats = true;
    design.repeats = static_cast<int>(std::lround(1000 * std::clamp(rate->number(), 0.0, 0.3)));
  }
  return design;
}

/// Says what is wrong with a design in terms of its sliders, since it has no file to point into.
std::string fault_of(const Design& design, const BadInput& error) {
  if (design.kind == Design::Kind::script) return error.what();
  const auto* field = dynamic_cast<const BadField*>(&error);
  const std::string key = field ? field->key : "";
  if (key == "never_first") return tr("Never opening with S, Z or O leaves no piece to open with.");
  if (key == "repeat_rate") return tr("These limits do not allow so high a repeat rate.");
  switch (design.kind) {
    case Design::Kind::bag:
      return tr("The bag would be empty. Add a copy, or leave fewer pieces undealt.");
    case Design::Kind::history:
      return tr("So long a history forbids every piece. Shorten it, or limit the rolls.");
    case Design::Kind::weighted: return tr("At least one piece needs a weight.");
    case Design::Kind::markov: return tr("After each piece, at least one piece needs a weight.");
    default:
      return tr(
          "These limits cannot all be kept while every piece gets an equal share. Loosen one.");
  }
}

Designer::Result work_out(const Design& design) {
  const std::string definition = design.definition();
  Designer::Result result{definition};
  try {
    result.forecast = std::make_shared<Forecast>(work::Foresee{
        .randomizer = playable(parse_randomizer(definition, "design")), .with_odds = false});
  } catch (const BadInput& error) {
    result.error = fault_of(design, error);
  }
  return result;
}

}  // namespace

bool Design::take_up(const Randomizer& randomizer) {
  if (!randomizer.scripted()) return false;
  std::vector<Param> adjustable = randomizer.info().params;
  if (adjustable.empty() || adjustable.size() > max_params) return false;
  try {
    definition_with(randomizer, adjustable);
  } catch (const BadInput&) {
    return false;
  }
  title.clear();
  kind = Kind::script;
  script = randomizer;
  params = std::move(adjustable);
  return true;
}

std::optional<Design> Design::of(const Randomizer& randomizer) {
  if (randomizer.alphabet() != tetrominoes) return std::nullopt;
  if (Design of_script; of_script.take_up(randomizer)) return of_script;
  const std::string& definition = randomizer.info().definition;
  try {
    Design design = read_design(Field::parse(definition, "design"));
    if (design.definition() != definition) return std::nullopt;
    Design unnamed = design;
    unnamed.title.clear();
    return unnamed.name() == design.title ? unnamed : design;
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

std::string Design::name() const {
  if (!title.empty()) return title;
  if (kind == Kind::script && params == script->info().params) return script->info().title;
  if (kind == Kind::script) {
    return fmt::format("{}-{:03x}", shortened(script->name(), max_title - 4),
                       Digest().add_text(params_text(params)).value() & 0xFFF);
  }
  return fmt::format("my-{}-{:03x}", kind_names[static_cast<int>(kind)],
                     Digest().add_text(body_of(*this)).value() & 0xFFF);
}

std::string Design::definition() const {
  if (kind == Kind::script) return script_definition(*this);
  return fmt::format("name = {}\ndescription = \"{}\"\n{}", toml_string(name()),
                     design_description.english, body_of(*this));
}

void Designer::follow(const std::optional<Randomizer>& dealing, Design& design) {
  const bool is_new = std::exchange(dealing_, dealing) != dealing && dealing != handed_over_;
  if (!std::exchange(leave_alone_, false) && is_new && dealing) design.take_up(*dealing);
}

void Designer::show(const Design& design) {
  // A result's error is worded in the language of its time.
  if (std::exchange(language_, &language()) != &language()) {
    wanted_.clear();
    result_.definition.clear();
  }
  const std::string definition = design.definition();
  if (std::exchange(wanted_, definition) == definition) return;
  worker_.cancel();
  if (!up_to_date()) worker_.start([design] { return work_out(design); });
}

bool Designer::poll() {
  std::optional<Result> done;
  try {
    done = worker_.finished();
  } catch (const std::exception& error) {
    done = {wanted_, nullptr, cause_of(error)};
  }
  if (done) result_ = std::move(*done);
  const Activity activity = worker_.progress().activity;
  return std::exchange(activity_, activity) != activity || done.has_value();
}

}  // namespace drought
