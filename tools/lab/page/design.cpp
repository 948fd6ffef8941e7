#include "tools/lab/page/design.hpp"

#include <fmt/format.h>

#include "randomizers/audit/model_set.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/catalogue/params.hpp"
#include "randomizers/catalogue/script_file.hpp"
#include "randomizers/catalogue/shown_name.hpp"
#include "randomizers/exact/solve.hpp"
#include "randomizers/figures/rarity.hpp"
#include "randomizers/io/asset.hpp"
#include "randomizers/language/message.hpp"
#include "tools/api/export.hpp"
#include "tools/api/sequence.hpp"

namespace drought {

std::span<const Asset> example_assets();

namespace lab::page {
namespace {

/// With the design, this is as many curves as one chart can tell apart.
constexpr std::size_t most_rivals = 5;

/// Returns the long-run figures, from a sample if they cannot be solved.
Figures some_figures_of(const Randomizer& randomizer) {
  const std::optional<Figures> exact = try_to_solve(randomizer, Merging::if_too_large).figures;
  return exact ? *exact
               : figures_of(sample(randomizer, sample_seed, 100'000), randomizer.alphabet());
}

Json editable(const Randomizer& randomizer) {
  const std::optional<ScriptFile> script = ScriptFile::of(randomizer);
  return {{"name", randomizer.name()},
          {"language", script ? "lua" : "toml"},
          {"code", script ? script->code : randomizer.info().definition}};
}

// Translators: This is the title of the example script that has none of its own.
[[maybe_unused]] constexpr Message loot_example = marked_in("built-in", "loot");

Json entry_for(const Randomizer& randomizer) {
  return {{"name", randomizer.name()},
          {"title", tr_asset(randomizer.info().title)},
          {"label", shown_name(randomizer)}};
}

Json rivals_for(const Randomizer& design) {
  Json rivals = Json::array();
  if (design.alphabet() != tetrominoes)
    rivals.push_back({{"name", plain_chance_name},
                      {"title", tr("Plain chance, at the same odds")},
                      {"label", tr_in("a randomizer's name", "plain chance")}});
  if (design.alphabet() != tetrominoes && design.alphabet() != hole_columns()) return rivals;
  const auto group = design.alphabet() == tetrominoes ? BuiltinGroup::pieces : BuiltinGroup::holes;
  for (const Randomizer& one : find_randomizers("all", group)) rivals.push_back(entry_for(one));
  return rivals;
}

}  // namespace

std::string design_file(const Json& fields) {
  const auto text_at = [&](const char* path) {
    const Json::json_pointer place(path);
    return fields.contains(place) && fields[place].is_string() ? fields[place].get<std::string>()
                                                               : "";
  };
  std::string name(trimmed(shortened(text_at("/design/name"), 40)));
  std::ranges::replace_if(name, [](char c) { return c == '/' || c == '\\' || c == ':'; }, '-');
  return fmt::format("{}.{}", name.empty() ? "mine" : name,
                     text_at("/design/language") == "toml" ? "toml" : "lua");
}

Randomizer design_of(const Question& question) {
  const Randomizer design = parse_randomizer(
      question.fields.at("design").at("code").get<std::string>(), design_file(question.fields));
  if (design.watches_well())
    throw BadInput(
        tr("this randomizer looks at the player's well, so it can deal only in the game"));
  return design;
}

std::vector<Randomizer> design_and_rivals(const Question& question) {
  Randomizer design = design_of(question);
  // An edited copy of a built-in randomizer must not pass for the original.
  if (const std::string name = audit::distinct_name(design); name != design.name()) {
    Randomizer::Info info = design.info();
    info.name = name;
    design = Randomizer(info, design.recipe());
  }
  std::vector<Randomizer> all{design};
  const Json wanted = question.fields.value("rivals", Json::array());
  for (const Json& offered : rivals_for(design)) {
    const std::string name = offered["name"];
    if (std::ranges::count(wanted, offered["name"]) == 0 || name == design.name()) continue;
    if (all.size() > most_rivals)
      throw BadInput(tr_n("one chart can compare it with at most {count} other",
                          "one chart can compare it with at most {count} others", most_rivals));
    all.push_back(name == plain_chance_name ? plain_chance(design) : find_randomizer(name));
  }
  return all;
}

Randomizer example_script(const std::string& name) {
  return parse_randomizer(std::ranges::find(example_assets(), name, &Asset::name)->bytes,
                          name + ".lua");
}

Randomizer plain_chance(const Randomizer& randomizer) {
  const Figures figures = some_figures_of(randomizer);
  std::vector<std::string> names;
  std::vector<std::string> weights;
  for (int symbol = 0; symbol < figures.alphabet.size(); ++symbol) {
    names.push_back(toml_string(figures.alphabet.name(symbol)));
    weights.push_back(fmt::format("{} = {:.12e}", names.back(), figures.frequency[symbol]));
  }
  return parse_randomizer(fmt::format("name = '{}'\ntitle = 'Plain chance'\nkind = "
                                      "'weighted'\nsymbols = [{}]\nweights = {{ {} }}",
                                      plain_chance_name, joined(names), joined(weights)),
                          "plain.toml");
}

std::string pieces_asked(const Question& question, const Randomizer& design, UsePrize when) {
  std::string named(trimmed(question.text("piece")));
  if (!named.empty() || design.alphabet() == tetrominoes) return named;
  const Figures figures = some_figures_of(design);
  if (when == UsePrize::for_loot && !is_loot(figures)) return named;
  return design.alphabet().name(prize_of(figures));
}

Report list_designs(const Question& /*question*/) {
  Report report;
  const auto add = [&](const Randomizer& one, const char* group) {
    Json entry = entry_for(one);
    entry["design"] = editable(one);
    report.values[group].push_back(entry);
  };
  for (const Asset& script : example_assets())
    add(example_script(std::string(script.name)), "examples");
  for (const Randomizer& one : find_randomizers("all")) add(one, "builtins");
  return report;
}

Report open_design(const Question& question) {
  const std::filesystem::path file = question.text("fileName");
  const std::string code = TextDecoder().decode(question.file);
  refuse_unmarked_utf16(code, file.string());
  const bool is_lua = ScriptFile::is_named(file.string());
  // A file with a mistake in it is opened, to be mended, but another sort of file is not.
  if (code.find('\0') != std::string::npos ||
      !(is_lua || lower_case(file.extension().string()) == ".toml"))
    throw BadInput(tr("a randomizer is a text file whose name ends in .lua or .toml"));
  Report report;
  report.values["design"] = {
      {"name", file.stem().string()}, {"language", is_lua ? "lua" : "toml"}, {"code", code}};
  return report;
}

Report inspect_design(const Question& question) {
  const Randomizer design = design_of(question);
  std::vector<Param> declared = design.info().params;
  // A script's parameters come in the order of their names, and its author thinks in the code's.
  if (const std::optional<ScriptFile> script = ScriptFile::of(design)) {
    const std::size_t table = script->code.find("params");
    std::ranges::stable_sort(
        declared, {}, [&](const Param& param) { return script->code.find(param.name, table); });
  }
  std::vector<Param> moved;
  const Json sliders = question.fields.value("set", Json::object());
  for (const auto& slider : sliders.items()) moved.push_back({slider.key(), slider.value()});
  Report report;
  // The values are only written into the text. If they are wrong, the error then has a line to
  // mark.
  if (!moved.empty()) {
    const std::string text = definition_with(design, moved);
    const std::optional<ScriptFile> script = ScriptFile::in(Field::parse(text, "design"));
    const bool is_lua = ScriptFile::is_named(design_file(question.fields));
    report.values["code"] = is_lua ? script.value().code : text;
    return report;
  }
  report.values = {{"builtin", is_builtin(design) ? Json(design.name()) : Json()},
                   {"tetrominoes", design.alphabet() == tetrominoes},
                   {"rivals", rivals_for(design)},
                   {"symbols", Json::array()},
                   {"params", Json::array()}};
  for (int symbol = 0; symbol < design.alphabet().size(); ++symbol)
    report.values["symbols"].push_back(design.alphabet().name(symbol));
  for (const Param& param : declared) {
    const auto [step, first, last] = scale_for(param);
    report.values["params"].push_back({{"name", param.name},
                                       {"value", param.value},
                                       {"step", step},
                                       {"least", first * step},
                                       {"most", last * step}});
  }
  return report;
}

Report deal_sample(const Question& question) {
  const Randomizer design = design_of(question);
  const std::uint64_t count = design.alphabet() == tetrominoes ? 300 : 2000;
  Report report;
  report.values["draws"] =
      api::run(api::SequenceRequest{design, question.seed(), count}, question.host).text;
  return report;
}

Report export_design(const Question& question) {
  std::vector<std::string> names;
  for (const exports::Language& language : exports::languages()) names.emplace_back(language.name);
  const exports::Language& language =
      exports::languages()[choose_name("language", question.text("to"), names)];
  const std::string text =
      api::run(api::ExportRequest{design_of(question), language}, question.host).text;
  const std::string file = design_file(question.fields);
  const std::string name =
      fmt::format("{}-dealer{}", file.substr(0, file.rfind('.')), language.extension);
  constexpr std::size_t most_lines = 40;
  std::vector<std::string> lines = split(text, '\n');
  lines.resize(std::min(lines.size(), most_lines));
  for (std::string& line : lines) line = shortened(line, 160);
  Report report;
  report.values["beginning"] = joined(lines, "\n");
  report.lead(tr_n("{name} is one file of {count} byte, which needs nothing else.",
                   "{name} is one file of {count} bytes, which needs nothing else.", text.size(),
                   name));
  report.file(name, tr("Download {name}", name), [text] { return std::string(text); });
  return report;
}

}  // namespace lab::page
}  // namespace drought
