#pragma once

#include <algorithm>
#include <deque>
#include <string>

namespace drought {

/// Short messages that show for a while.
class Notices {
 public:
  struct Notice {
    std::string text;
    double seconds_left = 0;
    bool warning = false;
  };

  /// Replaces the last such message.
  void tell(std::string text) {
    std::erase_if(shown_, [](const Notice& notice) { return !notice.warning; });
    shown_.push_back({std::move(text), 3});
  }

  void warn(std::string text) {
    std::erase_if(shown_, [&](const Notice& notice) { return notice.text == text; });
    if (shown_.size() >= 3) shown_.pop_front();
    shown_.push_back({std::move(text), 10, true});
  }

  /// Returns whether any has just gone.
  bool advance(double seconds) {
    for (Notice& notice : shown_) notice.seconds_left -= seconds;
    return std::erase_if(shown_, [](const Notice& notice) { return notice.seconds_left <= 0; }) !=
           0;
  }

  const std::deque<Notice>& shown() const { return shown_; }

 private:
  std::deque<Notice> shown_;
};

}  // namespace drought
