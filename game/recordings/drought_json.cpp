#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <istream>
#include <utility>

#include "game/recordings/formats.hpp"
#include "randomizers/io/bad_input.hpp"

namespace drought::recordings {
namespace {

bool is_json(std::string_view head) {
  const std::string text = TextDecoder().decode(head);
  const std::string_view start = trimmed(text);
  return start.starts_with('{') && trimmed(start.substr(1)).starts_with('"');
}

/// Takes every "sequence", each as a segment named by the "randomizer" before it, and keeps
/// nothing.
class SequenceFinder final : public nlohmann::json::json_sax_t {
 public:
  SequenceFinder(const std::string& name, const Sink& sink) : name_(name), sink_(sink) {}

  bool found() const { return found_; }

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool number_integer(number_integer_t value) override { return number(value); }
  bool number_unsigned(number_unsigned_t value) override { return number(value); }
  bool number_float(double value, const string_t& /*text*/) override { return number(value); }
  bool start_object(std::size_t /*size*/) override { return nest(1); }
  bool start_array(std::size_t /*size*/) override { return nest(1); }
  bool end_object() override { return nest(-1); }
  bool end_array() override { return nest(-1); }

  bool key(string_t& text) override {
    key_ = text;
    return true;
  }

  bool string(string_t& text) override {
    if (key_ == "randomizer") randomizer_ = printable(text);
    if (key_ != "sequence" || text.empty()) return true;
    std::vector<Symbol> pieces;
    for (const char letter : text) {
      const auto piece = tetrominoes.find(letter);
      if (!piece)
        throw BadInput(fmt::format("{}: letter {} of a \"sequence\" is not a piece", name_,
                                   pieces.size() + 1));
      pieces.push_back(*piece);
    }
    sink_.game({.claimed = std::exchange(randomizer_, {}), .segment = true});
    sink_.pieces(pieces);
    return found_ = true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    const std::string_view cause = error.what();
    throw BadInput(fmt::format("{}: not valid JSON:{}", name_,
                               shortened(cause.substr(cause.find(']') + 1), 140)));
  }

 private:
  bool nest(int levels) {
    depth_ += levels;
    if (depth_ > 32) throw BadInput(name_ + ": the JSON is nested too deeply");
    return true;
  }

  bool number(double value) const {
    if (depth_ == 1 && key_ == "format" && value > 1)
      throw BadInput(name_ + " is from a newer version of Drought");
    return true;
  }

  const std::string& name_;
  const Sink& sink_;
  int depth_ = 0;
  std::string key_;
  std::string randomizer_;
  bool found_ = false;
};

/// Lets the parser take the text a chunk at a time.
class ChunkBuffer final : public std::streambuf {
 public:
  explicit ChunkBuffer(Source& source) : text_(source) {}

 private:
  int_type underflow() override {
    chunk_ = text_.next();
    setg(chunk_.data(), chunk_.data(), chunk_.data() + chunk_.size());
    return chunk_.empty() ? traits_type::eof() : traits_type::to_int_type(chunk_.front());
  }

  SourceText text_;
  std::string chunk_;
};

void read_json(Source& source, const Options& /*options*/, const Sink& sink) {
  ChunkBuffer buffer(source);
  std::istream stream(&buffer);
  SequenceFinder finder(source.name(), sink);
  nlohmann::json::sax_parse(stream, &finder);
  if (!finder.found())
    throw BadInput(source.name() +
                   ": this JSON has no \"sequence\"; drought --telemetry writes one that does");
}

}  // namespace

const Format drought_json{is_json, read_json};

}  // namespace drought::recordings
