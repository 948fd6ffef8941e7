#include "game/recordings/formats/json_outline.hpp"

#include <fmt/format.h>

#include <cmath>
#include <istream>
#include <set>

#include "game/recordings/spelling.hpp"
#include "randomizers/language/message.hpp"

namespace drought::recordings {
namespace {

bool lists_pieces(std::string_view key) {
  return key == "sequence" || key == "pieces" || key == "bag";
}

bool is_wanted(std::string_view key) {
  static const std::set<std::string_view> keys{
      "bag",    "bagtype",    "can_retry", "can_undo", "format", "frames",  "game",
      "holds",  "map",        "method",    "name",     "no_szo", "pieces",  "piecesplaced",
      "placed", "randomizer", "seed",      "sequence", "type",   "username"};
  return keys.contains(key);
}

class Outliner final : public Outline::json_sax_t {
 public:
  Outliner(JsonText& text, const std::string& name, const Options& options)
      : text_(text), name_(name), spelling_(options.order, options.symbols) {}

  Outline whole() { return std::move(whole_); }

  bool null() override { return scalar(nullptr); }
  bool boolean(bool value) override { return scalar(value); }
  bool binary(binary_t& /*value*/) override { return true; }
  bool number_integer(number_integer_t value) override { return number(value); }
  bool number_unsigned(number_unsigned_t value) override { return number(value); }
  bool number_float(double value, const string_t& /*text*/) override {
    const bool whole = value >= 0 && value < 0x1p53 && value == std::floor(value);
    return whole ? number(static_cast<number_unsigned_t>(value)) : number(value);
  }
  bool start_object(std::size_t /*size*/) override { return open(Outline::object()); }
  bool start_array(std::size_t /*size*/) override { return open(Outline::array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& text) override {
    open_.back().key = text;
    return true;
  }

  bool string(string_t& text) override {
    Level& level = open_.back();
    if (level.key == "key" && (text == "undo" || text == "retry")) return keep(text);
    if (!in_a_list_of_pieces()) return scalar(std::move(text));
    const bool single = text.size() == 1 || spelling_.is_one_piece(text);
    if (single && (text.size() > 1 || spelling_.by_name())) text = " " + text + " ";
    if (!std::exchange(level.joining, single) || !single) return keep(std::move(text));
    level.value.back().get_ref<std::string&>() += text;
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    if (text_.ran_out())
      throw BadInput(text_.place() + ": " + tr("this is not valid JSON, as it is cut short"));
    // The parser's own place, before the colon, counts only from the start of this value.
    const std::string_view words = error.what();
    throw BadInput(tr("{place}: this is not valid JSON: {cause}", text_.place(),
                      shortened(trimmed(words.substr(words.find(':') + 1)), 140)));
  }

 private:
  struct Level {
    Outline value;
    /// An object's key is the one that was last read, and a list's is the one that it stands under.
    std::string key;
    /// So many values had been kept before this level was opened.
    std::size_t kept = 0;
    /// The last item is a string of single pieces, which the next piece will join.
    bool joining = false;
  };

  bool in_a_list_of_pieces() const {
    return open_.back().value.is_array() && lists_pieces(open_.back().key);
  }

  template <class Number>
  bool number(Number value) {
    if (!in_a_list_of_pieces()) return scalar(value);
    std::string digits = fmt::format("{}", value);
    if (digits.size() > 1 && !spelling_.by_name()) digits = "?";
    return string(digits);
  }

  template <class Value>
  bool scalar(Value&& value) {
    const Level& level = open_.back();
    if (!level.value.is_object()) return true;
    if (is_wanted(level.key)) return keep(std::forward<Value>(value));
    return open_.size() > 1 || keep(nullptr);
  }

  bool keep(Outline value) {
    constexpr std::size_t most_kept = 500'000;
    if (++kept_ > most_kept) {
      throw BadInput(
          tr_n("{file}: the JSON passes the limit of {count} value that could describe a game",
               "{file}: the JSON passes the limit of {count} values that could describe a game",
               most_kept, name_));
    }
    Level& level = open_.back();
    if (level.value.is_array()) {
      level.value.push_back(std::move(value));
    } else {
      // Adding the value by its key would search all the other keys.
      level.value.get_ref<Outline::object_t&>().emplace_back(level.key, std::move(value));
    }
    return true;
  }

  bool open(Outline container) {
    if (open_.size() == 32) throw BadInput(name_ + ": " + tr("the JSON is nested too deeply"));
    std::string key = open_.empty() ? "sequence" : open_.back().key;
    open_.push_back({std::move(container), std::move(key), kept_});
    return true;
  }

  static bool is_an_idle_event(const Outline& event) {
    return at(event, {"type"}) != "end" && at(event, {"data", "key"}).is_null() &&
           event.contains("type");
  }

  bool close() {
    Level level = std::move(open_.back());
    open_.pop_back();
    if (open_.empty()) {
      whole_ = std::move(level.value);
      return true;
    }
    const std::string& under = open_.back().key;
    const bool top_level = open_.size() == 1 && open_[0].value.is_object();
    if ((level.value.empty() && !top_level) || under == "candidates" ||
        (under == "events" && is_an_idle_event(level.value))) {
      kept_ = level.kept;
      return true;
    }
    open_.back().joining = false;
    return keep(std::move(level.value));
  }

  JsonText& text_;
  const std::string& name_;
  Spelling spelling_;
  std::vector<Level> open_;
  std::size_t kept_ = 0;
  Outline whole_;
};

}  // namespace

Outline outline_of(JsonText& text, const std::string& name, const Options& options) {
  std::istream stream(&text);
  Outliner outliner(text, name, options);
  constexpr bool must_end_there = false;
  constexpr bool ignore_comments = true;
  Outline::sax_parse(stream, &outliner, Outline::input_format_t::json, must_end_there,
                     ignore_comments);
  return outliner.whole();
}

const Outline& at(const Outline& from, std::initializer_list<const char*> keys) {
  static const Outline nothing;
  const Outline* here = &from;
  for (const char* key : keys) {
    const auto found = here->find(key);
    if (found == here->end()) return nothing;
    here = &*found;
  }
  return *here;
}

std::string text_of(const Outline& value) {
  return value.is_string() ? value.get<std::string>() : "";
}

}  // namespace drought::recordings
