#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "tools/jobs/host.hpp"

// The lab's page is a host, as the command line is. Its script asks a question in JSON, and shows
// the sentences, tables and pictures that come back. desk.cpp lists the questions.
namespace drought::lab::page {

/// Answers the page's questions. It remembers its last few reports, so that a download or a change
/// of width does not work them out again.
class Desk {
 public:
  static constexpr std::size_t max_question_bytes = 2'000'000;

  Desk();

  /// Returns JSON. Whatever is wrong with the question is in its `error`, and is not thrown.
  /// A question's `language`, such as "ru", becomes the language in use.
  std::string answer(std::string_view question, std::string_view file = {},
                     const jobs::Host& host = {});

 private:
  struct Memory;
  std::shared_ptr<Memory> memory_;
};

}  // namespace drought::lab::page
