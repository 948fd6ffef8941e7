#include "randomizers/catalogue/params.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/catalogue/script_file.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "randomizers/script/params_text.hpp"

namespace drought {
namespace {

/// Calls `visit(name, field)` for each number in a table and in the tables within it.
template <class Visit>
void for_each_number(const Field& table, const std::string& prefix, const Visit& visit) {
  for (const Field& entry : table.entries()) {
    const std::string name = prefix + printable(entry.key());
    if (entry.is_table()) for_each_number(entry, name + ".", visit);
    if (entry.is_number() && lower_case(name) != "format") visit(name, entry);
  }
}

/// Writes a number as both Lua and TOML read it. It stays a fraction if the definition had one.
std::string literal_for(const Param& declared, double value) {
  const bool whole = value == std::floor(value) && std::abs(value) < 1e15;
  if (whole) return fmt::format(fmt::runtime(declared.whole ? "{:.0f}" : "{:.1f}"), value);
  const std::string shortest = fmt::format("{}", value);
  return shortest.find_first_of(".e") == std::string::npos ? shortest + ".0" : shortest;
}

/// Does as required_param() does, but returns null if there is none.
const Param* find_param(const Randomizer& randomizer, std::string_view name) {
  const std::vector<Param>& all = randomizer.info().params;
  if (const auto same = std::ranges::find(all, name, &Param::name); same != all.end())
    return &*same;
  const auto fits = [ending = "." + lower_case(name)](const Param& param) {
    return ("." + lower_case(param.name)).ends_with(ending);
  };
  return std::ranges::count_if(all, fits) == 1 ? &*std::ranges::find_if(all, fits) : nullptr;
}

[[noreturn]] void refuse_as_fixed(const Randomizer& randomizer, const Param& param) {
  throw BadInput(
      tr("{parameter} of {randomizer} cannot be changed; give it its value once, between the "
         "braces of params = {{ }}",
         in_quotes(param.name), randomizer.name()));
}

}  // namespace

std::vector<Param> params_in(const Field& definition) {
  std::vector<Param> found;
  for_each_number(definition, "", [&](const std::string& name, const Field& field) {
    found.push_back({name, field.number(), field.is_integer()});
  });
  return found;
}

const Param& required_param(const Randomizer& randomizer, std::string_view name) {
  if (const Param* found = find_param(randomizer, name)) return *found;
  std::vector<std::string> names;
  for (const Param& param : randomizer.info().params) names.push_back(param.name);
  if (!names.empty()) {
    throw BadInput(tr("{randomizer} has no parameter {parameter}; {advice}", randomizer.name(),
                      in_quotes(name), suggestion(name, names)));
  }
  throw BadInput(randomizer.scripted()
                     ? tr("{randomizer} has no parameters; declare them at its top, without "
                          "'local', as in params = {{ rise = 0.08 }}",
                          randomizer.name())
                     : tr("{randomizer} has no parameters, since its file has no key with a number",
                          randomizer.name()));
}

std::string definition_with(const Randomizer& randomizer, std::span<const Param> values) {
  std::optional<ScriptFile> file = ScriptFile::of(randomizer);
  std::string text = file ? file->code : randomizer.info().definition;
  for (const Param& wanted : values) {
    const Param& declared = required_param(randomizer, wanted.name);
    const std::string literal = literal_for(declared, wanted.value);
    if (!file) {
      for_each_number(Field::parse_text(text, randomizer.name()), "",
                      [&](const std::string& name, const Field& field) {
                        if (name == declared.name) text = field.replaced_in(text, literal);
                      });
    } else if (const auto old = script::value_of_param(text, declared.name)) {
      // The line ends are kept, so that an error still names the line of the user's file.
      const std::string line_ends(std::ranges::count(*old, '\n'), '\n');
      text.replace(old->data() - text.data(), old->size(), literal + line_ends);
    } else {
      refuse_as_fixed(randomizer, declared);
    }
  }
  if (!file) return text;
  file->code = text;
  return file->definition();
}

Randomizer with_params(const Randomizer& randomizer, std::span<const Param> values) {
  const Randomizer changed =
      parse_randomizer(definition_with(randomizer, values), randomizer.name() + ".toml");
  for (const Param& wanted : values) {
    const Param* now = find_param(changed, wanted.name);
    if (!now || now->value != wanted.value) refuse_as_fixed(randomizer, wanted);
  }
  Randomizer::Info info = changed.info();
  info.tuned = true;
  return {info, changed.recipe()};
}

std::vector<Randomizer> with_params(std::vector<Randomizer> randomizers,
                                    std::span<const Param> values) {
  const auto has_any = [](const Randomizer& one) { return !one.info().params.empty(); };
  for (const Param& value : values) {
    const auto has_it = [&](const Randomizer& one) {
      return find_param(one, value.name) != nullptr;
    };
    if (std::ranges::any_of(randomizers, has_it)) continue;
    const auto likeliest = std::ranges::find_if(randomizers, has_any);
    required_param(likeliest == randomizers.end() ? randomizers.at(0) : *likeliest, value.name);
  }
  for (Randomizer& one : randomizers) {
    std::vector<Param> own;
    std::ranges::copy_if(values, std::back_inserter(own), [&](const Param& value) {
      return find_param(one, value.name) != nullptr;
    });
    if (!own.empty()) one = with_params(one, own);
  }
  return randomizers;
}

ParamScale scale_for(const Param& declared) {
  const double size = std::abs(declared.value);
  double reach = size <= 1 ? std::min(1.0, size == 0 ? 1 : 4 * size) : 2 * size;
  if (declared.whole) reach = std::max(2 * size, 10.0);
  const double step = std::max(round_step(reach / 200), declared.whole ? 1 : 1e-300);
  const auto steps = static_cast<int>(std::ceil(reach / step - 1e-9));
  return {step, declared.value < 0 ? -steps : 0, steps};
}

std::vector<Param> read_params(std::string_view text) {
  std::vector<Param> values;
  for (const std::string& item : split(text, ',')) {
    const std::size_t sign = item.rfind('=');
    if (sign == std::string::npos) {
      throw BadInput(
          fmt::format("{} is not a name and a value; write them like rise=0.1,pity=80, with a "
                      "point for decimals",
                      in_quotes(item)));
    }
    const std::string name(trimmed(std::string_view(item).substr(0, sign)));
    if (std::ranges::count(values, name, &Param::name) != 0)
      throw BadInput(fmt::format("{} is given twice", in_quotes(name)));
    values.push_back({name, parse_number(in_quotes(name), item.substr(sign + 1))});
  }
  return values;
}

std::string params_text(std::span<const Param> values) {
  std::vector<std::string> items;
  for (const Param& param : values)
    items.push_back(fmt::format("{} = {}", param.name, param.value));
  return joined(items);
}

}  // namespace drought
