#pragma once

#include <algorithm>
#include <deque>
#include <string>
#include <string_view>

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
    hush();
    shown_.push_back({std::move(text), 3});
  }
  /// Takes that away, once it has been acted on.
  void hush() {
    std::erase_if(shown_, [](const Notice& notice) { return !notice.warning; });
  }

  void warn(std::string text) {
    std::erase_if(shown_, [&](const Notice& notice) { return notice.text == text; });
    if (shown_.size() >= 3) shown_.pop_front();
    shown_.push_back({std::move(text), 10, true});
  }

  /// Takes away those that begin so.
  void withdraw(std::string_view beginning) {
    std::erase_if(shown_, [&](const Notice& notice) { return notice.text.starts_with(beginning); });
  }

  /// A warning that stays until it is replaced; empty for none.
  void stand(std::string text) { standing_ = std::move(text); }

  /// Returns whether any has just gone.
  bool advance(double seconds) {
    for (Notice& notice : shown_) notice.seconds_left -= seconds;
    return std::erase_if(shown_, [](const Notice& notice) { return notice.seconds_left <= 0; }) !=
           0;
  }

  std::deque<Notice> shown() const {
    std::deque<Notice> all = shown_;
    if (!standing_.empty()) all.push_front({standing_, 0, true});
    return all;
  }

 private:
  std::deque<Notice> shown_;
  std::string standing_;
};

}  // namespace drought
