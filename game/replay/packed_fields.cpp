#include "game/replay/packed_fields.hpp"

#include "game/match/replay.hpp"
#include "game/replay/packing.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/format.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

constexpr Message code_is_newer = marked("this code is from a newer version of Drought");

void pack(Packer& out, std::integral auto number) { out.numbers(number); }
void unpack(Unpacker& in, const SetupField& field, int& number) {
  number = static_cast<int>(in.number(field.least, field.most));
}
template <std::unsigned_integral Number>
void unpack(Unpacker& in, const SetupField& /*field*/, Number& number) {
  number = static_cast<Number>(in.number(0, std::numeric_limits<Number>::max()));
}

void pack(Packer& out, const RuleSet* rules) {
  out.numbers(find_named(rule_sets(), rules->name) - rule_sets().data(), rules->revision);
}
void unpack(Unpacker& in, const SetupField& /*field*/, const RuleSet*& rules) {
  const std::uint64_t place = in.number();
  const auto revision = static_cast<std::int64_t>(in.number(0, INT64_MAX));
  rules = place < rule_sets().size() ? find_rule_set(rule_sets()[place].name, revision) : nullptr;
  if (!rules) throw BadInput(tr(code_is_newer));
}

void pack(Packer& out, const Mode* mode) { out.numbers(mode - modes.data()); }
void unpack(Unpacker& in, const SetupField& /*field*/, const Mode*& mode) {
  const std::uint64_t place = in.number();
  if (place >= modes.size()) throw BadInput(tr(code_is_newer));
  mode = &modes[place];
}

/// A built-in randomizer goes by its name alone.
void pack(Packer& out, const Randomizer& randomizer) {
  out.text(randomizer.name());
  out.text(is_builtin(randomizer) ? "" : randomizer.info().definition);
}
Randomizer unpack_randomizer(Unpacker& in, const SetupField& field) {
  const std::string name(in.text());
  const std::string_view definition = in.text();
  in.expect(definition.size() <= small_file_limit);
  // find_randomizer() would take any other name for that of a file, which a code may not read.
  if (definition.empty() && std::ranges::count(all_builtin_names(), name) == 0)
    throw BadInput(tr(code_is_newer));
  try {
    return field.admit(
        definition.empty()
            ? find_randomizer(name)
            : parse_randomizer(definition, shortened(name, Randomizer::max_name) + ".toml"));
  } catch (const NewerFormat&) {
    throw BadInput(tr(code_is_newer));
  } catch (const BadInput& error) {
    throw BadInput(tr("this code's randomizer is at fault: {cause}", error.what()));
  }
}
void unpack(Unpacker& in, const SetupField& field, Randomizer& randomizer) {
  randomizer = unpack_randomizer(in, field);
}

void pack(Packer& out, const std::optional<Result>& rival) {
  out.numbers(rival.value().score, rival->lines, rival->ticks, rival->ending, rival->player);
}
void unpack(Unpacker& in, const SetupField& /*field*/, std::optional<Result>& rival) {
  const auto count = [&](std::int64_t most) {
    return static_cast<std::int64_t>(in.number(0, most));
  };
  rival = {count(INT64_MAX), count(INT64_MAX), count(Replay::max_ticks),
           static_cast<Ending>(count(static_cast<int>(Ending::quit))),
           static_cast<Result::Player>(count(static_cast<int>(Result::Player::bot)))};
}

void pack(Packer& out, const Log<Symbol>& pieces) { out.text(tetrominoes.spell(pieces.slice())); }
void unpack(Unpacker& in, const SetupField& /*field*/, Log<Symbol>& pieces) {
  for (const char letter : in.text()) {
    const std::optional<Symbol> piece = tetrominoes.find(letter);
    in.expect(piece.has_value());
    pieces.push_back(*piece);
  }
}

void pack(Packer& out, const Well& well) { out.text(well.text()); }
void unpack(Unpacker& in, const SetupField& /*field*/, Well& well) {
  const std::optional<Well> read = Well::from_text(in.text());
  in.expect(read.has_value());
  well = *read;
}

void pack(Packer& out, const SwitchPlan& plan) {
  out.numbers(plan.randomizers.size());
  for (const Randomizer& randomizer : plan.randomizers) pack(out, randomizer);
  std::uint64_t last = 0;
  for (const SwitchPlan::Switch& one : plan.switches)
    out.numbers(one.from - std::exchange(last, one.from), one.randomizer);
}
void unpack(Unpacker& in, const SetupField& field, SwitchPlan& plan) {
  for (std::uint64_t left = in.number(0, Replay::max_planned); left > 0; --left)
    plan.randomizers.push_back(unpack_randomizer(in, field));
  for (std::uint64_t from = 0; !in.left.empty();) {
    from += in.number(1, UINT32_MAX);
    in.expect(plan.admit({from, in.number()}));
  }
}

/// A plan runs to the end of its bytes, so this one is packed as a text.
void pack(Packer& out, const std::optional<Dealing>& dealing) {
  pack(out, dealing.value().randomizer);
  Packer plan;
  pack(plan, dealing->plan);
  out.text(plan.bytes);
}

void unpack(Unpacker& in, const SetupField& field, std::optional<Dealing>& dealing) {
  dealing = {unpack_randomizer(in, field)};
  Unpacker plan{in.text(), in.complaint};
  unpack(plan, field, dealing->plan);
}

/// The handling is each player's own, so it is never packed.
template <class T>
constexpr bool can_be_packed = !std::is_same_v<T, Handling>;

}  // namespace

std::string pack_fields(const Setup& setup, const std::function<bool(const SetupField&)>& wanted) {
  Packer out;
  for_each_field(setup, [&]<class T>(const SetupField& field, const T& value) {
    if constexpr (can_be_packed<T>) {
      if (wanted(field)) pack(out, value);
    }
  });
  return out.bytes;
}

Setup unpack_fields(std::string_view bytes, int code_version) {
  Unpacker in{bytes, marked("this code holds no game that Drought could have played")};
  Setup setup{find_randomizer("bag7")};
  for_each_field(setup, [&]<class T>(const SetupField& field, T& value) {
    if constexpr (can_be_packed<T>) {
      if (field.code_version <= code_version) unpack(in, field, value);
    }
  });
  return setup;
}

}  // namespace drought
