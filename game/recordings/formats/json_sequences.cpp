
#include "game/recordings/formats/json_outline.hpp"
#include "game/recordings/spelling.hpp"
#include "randomizers/language/message.hpp"

namespace drought::recordings {
namespace {

class SequenceFinder {
 public:
  SequenceFinder(const std::string& name, const Options& options, const Sink& sink)
      : name_(name), options_(options), sink_(sink) {}

  bool found() const { return found_; }

  /// `owner` is the nearest object, which may say more of the game.
  void search(const Outline& value, const Outline& owner, std::string_view key) {
    if (value.is_object()) {
      const bool has_sequence = value.contains("sequence");
      for (const auto& field : value.items()) {
        if (field.key() != "pieces" || !has_sequence) search(field.value(), value, field.key());
      }
    } else if (value.is_array()) {
      for (const Outline& item : value) search(item, owner, key);
    } else if (value.is_string() && (key == "sequence" || key == "pieces")) {
      take(pieces_in(value.get_ref<const std::string&>(), key, name_, options_), owner);
    }
  }

 private:
  void take(const std::vector<Symbol>& pieces, const Outline& owner) {
    if (pieces.empty()) return;
    const Outline& game = at(owner, {owner.contains("game") ? "game" : "name"});
    GameInfo info{game.is_number() ? game.dump() : text_of(game),
                  text_of(at(owner, {"randomizer"}))};
    info.segment = at(owner, {"method"}) == "played";
    if (info.segment) info.order = audit::Order::dealt;
    if (at(owner, {"placed"}) == true) info.order = audit::Order::placed;
    const Outline& length = at(owner, {"pieces"});
    if (length.is_number_unsigned() && length > pieces.size() && !std::exchange(noted_, true)) {
      sink_.note(tr_n("This file has only the first {given} of a game of {count} piece.",
                      "This file has only the first {given} of a game of {count} pieces.",
                      length.get<std::uint64_t>(), pieces.size()));
    }
    sink_.game(info);
    sink_.pieces(pieces);
    found_ = true;
  }

  const std::string& name_;
  const Options& options_;
  const Sink& sink_;
  bool found_ = false;
  bool noted_ = false;
};

}  // namespace

std::vector<Symbol> pieces_in(const std::string& text, std::string_view field,
                              const std::string& name, const Options& options) {
  const Spelling spelling(options.order, options.symbols);
  std::vector<Symbol> pieces;
  if (const auto odd = spelling.read(text, pieces)) {
    if (spelling.by_name()) {
      spelling.refuse_name(
          tr("{file}: draw {number} of a \"{key}\"", name, pieces.size() + 1, field),
          std::string_view(text).substr(*odd));
    }
    spelling.refuse(tr("{file}: letter {number} of a \"{key}\"", name, pieces.size() + 1, field),
                    first_character(std::string_view(text).substr(*odd)), !pieces.empty());
  }
  return pieces;
}

bool read_sequences(const Outline& file, const std::string& name, const Options& options,
                    const Sink& sink) {
  if (const Outline& format = at(file, {"format"}); format.is_number() && format > 1)
    throw BadInput(tr("{file} is from a newer version of Drought", name));
  SequenceFinder finder(name, options, sink);
  finder.search(file, {}, "sequence");
  return finder.found();
}

}  // namespace drought::recordings
