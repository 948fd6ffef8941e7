#include "tools/lab/page/desk.hpp"

#include <fmt/format.h>

#include <charconv>
#include <map>
#include <optional>

#include "randomizers/language/message.hpp"
#include "randomizers/translations/translations.hpp"
#include "tools/lab/page/design.hpp"
#include "tools/lab/page/editable_board.hpp"

namespace drought::lab::page {
namespace {

const std::map<std::string, Report (*)(const Question&)> answerers{
    {"designs", list_designs}, {"open", open_design},     {"inspect", inspect_design},
    {"exact", long_run},       {"until", wait_until},     {"sample", deal_sample},
    {"audit", audit_draws},    {"export", export_design}, {"boards", list_boards},
    {"board", show_board},     {"race", race_board},      {"spoilers", find_spoilers},
    {"game", play_game},       {"print", print_board},    {"essay", essay_toy}};

Json parse_question(std::string_view text) {
  constexpr int deepest = 6;
  if (text.size() > Desk::max_question_bytes)
    throw BadInput(tr("this is too large for the page; drought-lab takes larger files"));
  return Json::parse(text, [](int depth, Json::parse_event_t, const Json&) {
    if (depth > deepest)
      throw BadInput(tr("this link is damaged, since its parts are nested too deeply"));
    return true;
  });
}

/// Returns a sentence that says which of the page's controls would mend an error, if any would.
std::string advice_for(const Remedy& remedy) {
  const std::map<std::string, Message> advice{
      {"piece", marked("Choose a symbol to wait for.")},
      {"rules", marked("Choose the table rules.")},
      {"column", marked("Under “How to read it”, give the column of the draws.")},
      {"game-column", marked("Under “How to read it”, give the column of the games.")},
      {"layout", marked("Under “How to read it”, say how the games are separated.")},
      {"order", marked("Under “How to read it”, say which pieces the digits stand for.")}};
  return advice.contains(remedy.setting) ? tr(advice.at(remedy.setting)) : "";
}

/// An error in a file begins as a compiler's does, with "file:line: ". Returns the line, and takes
/// the place off the message.
std::optional<int> take_line(std::string& message, const std::string& file) {
  if (!message.starts_with(file + ":")) return std::nullopt;
  int line = 0;
  const char* end = message.data() + message.size();
  const auto [rest, error] = std::from_chars(message.data() + file.size() + 1, end, line);
  if (error != std::errc{} || !std::string_view(rest, end).starts_with(": ")) return std::nullopt;
  message.erase(0, rest + 2 - message.data());
  return line;
}

/// An error in English begins in lower case. A translated one has its capital already.
void capitalise(std::string& message) {
  if (!message.empty() && message[0] >= 'a' && message[0] <= 'z') message[0] -= 'a' - 'A';
}

/// Switches to the language that a question names, if it names one.
void follow_language(const Json& fields) {
  if (!fields.contains("language")) return;
  const Language* found = find_language(fields.value("language", ""));
  use_language(found != nullptr ? *found : english());
}

Json error_json(const BadInput& error, const Json& fields) {
  std::string message = printable(error.what());
  std::optional<int> line = take_line(message, design_file(fields));
  if (!line) line = take_line(message, board_file(fields));
  if (!line && !message.starts_with(design_file(fields)) &&
      !message.starts_with(board_file(fields)))
    capitalise(message);
  std::vector<std::string> sentences{with_full_stop(message)};
  if (const auto* mendable = dynamic_cast<const NeedsSetting*>(&error))
    sentences.push_back(advice_for(mendable->remedies.at(0)));
  return {{"error", {{"text", trimmed(joined(sentences, " "))}, {"line", or_null(line)}}}};
}

}  // namespace

/// Reports and races hold worded text, so each is kept under the code of its language.
struct Desk::Memory {
  Recent<Report> reports;
  std::map<std::string, Recent<api::RaceAnalysis>> races;
};

Desk::Desk() : memory_(std::make_shared<Memory>()) {}

std::string Desk::answer(std::string_view question, std::string_view file, const jobs::Host& host) {
  Json fields = Json::object();
  Json answer;
  try {
    fields = parse_question(question);
    follow_language(fields);
    const double width = std::clamp(fields.value("width", 700.0), 300.0, 1040.0);
    const std::string download = fields.value("download", "");
    fields.erase("language");
    fields.erase("width");
    fields.erase("download");
    const auto answerer = answerers.find(fields.value("ask", ""));
    if (answerer == answerers.end()) throw BadInput(tr("the lab has no such question"));
    // A file of data is the same in every language, so it comes from a report in English.
    std::optional<InEnglish> for_data;
    if (!download.empty() && !download.ends_with(".svg")) for_data.emplace();
    const std::string& code = language().code();
    const std::string key =
        fmt::format("{} {} {}", code, fields.dump(), std::hash<std::string_view>()(file));
    const auto report = memory_->reports.find_or_make(key, [&] {
      const ProgressListener listener = host.listener();
      return answerer->second({fields, file, host, memory_->races[code]});
    });
    answer = download.empty() ? report->shown(width) : Json{{"file", report->file_named(download)}};
  } catch (const BadInput& error) {
    answer = error_json(error, fields);
  } catch (const Json::exception&) {
    answer = error_json(
        BadInput(tr("this link is damaged, since one of its values is of the wrong sort")), {});
  } catch (const std::runtime_error& error) {
    answer = error_json(BadInput(error.what()), {});
  }
  return answer.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace drought::lab::page
