#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/catalogue/parameters.hpp"
#include "randomizers/catalogue/params.hpp"
#include "randomizers/catalogue/script_file.hpp"
#include "randomizers/core/chain.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/format.hpp"
#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "randomizers/script/script.hpp"

namespace drought {
namespace {

constexpr int definition_format = 1;

const KindEntry& kind_of(const Field& file) {
  std::vector<std::string> names;
  for (const KindEntry& kind : all_kinds()) names.emplace_back(kind.name);
  const Field* kind = file.find("kind");
  if (!kind) {
    file.fail(tr("the key 'kind' is missing; use bag, history, weighted, markov, wait or optimal"));
  }
  return all_kinds()[kind->choice(names)];
}

void read_never_first(const Parameters& parameters, Recipe& recipe) {
  const Field* field = parameters.file().find("never_first");
  if (!field) return;
  if (recipe.kind->traits().own_generator) {
    field->fail(tr("this kind's opening is fixed by the seed, so it cannot be drawn again"));
  }
  for (const Symbol piece : parameters.letters(*field)) recipe.never_first.set(piece);
  // The limit keeps a dealer from drawing its opening again for too long.
  const double chance = opening_chance(recipe);
  if (chance == 0) field->fail(tr("'never_first' leaves no piece to open with"));
  if (chance < 1e-4)
    field->fail(tr("'never_first' leaves fewer than 1 opening in 10,000, which is the limit"));
}

/// Fills in what is not given, and cuts what is too long.
Randomizer::Info completed(Randomizer::Info info, std::string_view file) {
  constexpr std::size_t max_prose = 4000;
  info.name = shortened(trimmed(info.name), Randomizer::max_name);
  if (info.name.empty())
    info.name = shortened(std::filesystem::path(file).stem().string(), Randomizer::max_name);
  info.title = shortened(info.title.empty() ? info.name : info.title, Randomizer::max_name);
  info.description = shortened(info.description, max_prose);
  info.source = shortened(info.source, max_prose);
  return info;
}

Randomizer scripted_randomizer(const ScriptFile& file, std::string definition,
                               const Alphabet& fallback) {
  script::Loaded loaded = script::load(file.code, file.name, fallback, file.math);
  loaded.info.definition = std::move(definition);
  return {completed(std::move(loaded.info), file.name), loaded.recipe};
}

}  // namespace

Randomizer parse_randomizer(std::string_view definition, std::string_view file, Alphabet alphabet) {
  alphabet.checked_size();
  if (ScriptFile::is_named(file)) {
    const ScriptFile script = ScriptFile::from_bytes(definition, file);
    return scripted_randomizer(script, script.definition(), alphabet);
  }
  const Field root = Field::parse(definition, file);
  if (root.find("outcome"))
    throw BadInput(tr("{file} is a replay, not a randomizer", printable(file)));
  if (root.find("finish"))
    throw BadInput(tr("{file} is a board, not a randomizer", printable(file)));
  if (const auto script = ScriptFile::in(root))
    return scripted_randomizer(*script, TextDecoder().decode(definition), alphabet);
  if (root.find("format")) read_format(root, definition_format);
  if (const Field* symbols = root.find("symbols")) {
    const std::vector<std::string> names = symbol_names(*symbols);
    alphabet = symbols->blamed_for([&] { return alphabet_of(names, alphabet); });
  }
  const Parameters parameters(root, alphabet);
  Recipe recipe{kind_of(root).make(parameters), alphabet};
  read_never_first(parameters, recipe);

  Randomizer::Info info = completed(
      {root.text_or("name", ""), root.text_or("title", ""), root.text_or("description", ""),
       root.text_or("source", ""), TextDecoder().decode(definition), params_in(root)},
      file);
  const std::string& twin = recipe.kind->traits().twin;
  if (twin.empty()) return {std::move(info), recipe};
  return {std::move(info), recipe, &find_randomizer(twin).recipe()};
}

Randomizer load_randomizer(const std::filesystem::path& file, Alphabet alphabet) {
  return parse_randomizer(read_file(file, small_file_limit), file.string(), alphabet);
}

}  // namespace drought
