#pragma once

#include <algorithm>
#include <cmath>
#include <deque>
#include <string>
#include <utility>

#include "randomizers/io/text.hpp"

namespace drought {

/// Short messages for the player. The screen has room for one at a time, which is the newest.
class Notices {
 public:
  struct Notice {
    std::string text;
    bool warning = false;
    /// This is never shown. It names what a warning is about, such as a file, for withdraw().
    std::string topic;
    /// A warning ages only while it is the one on the screen.
    double age = 0;

    /// Returns how many seconds it stays for, which is long enough to read it.
    double lifetime() const { return std::max(warning ? 10.0 : 3.0, characters(text) / 14.0); }
  };

  /// Shows a remark, in place of the last one.
  void tell(std::string text) {
    hush();
    waiting_.push_back({std::move(text)});
  }
  /// Takes the remark away, once it has been acted on.
  void hush() {
    std::erase_if(waiting_, [](const Notice& notice) { return !notice.warning; });
    changed_ = true;
  }
  /// Shows a warning, in place of any other on the same topic.
  void warn(std::string text, const std::string& topic = {}) {
    withdraw(topic);
    std::erase_if(waiting_, [&](const Notice& notice) { return notice.text == text; });
    if (waiting_.size() >= 3) waiting_.pop_front();
    waiting_.push_back({std::move(text), true, topic});
  }
  void withdraw(const std::string& topic) {
    std::erase_if(waiting_,
                  [&](const Notice& one) { return !topic.empty() && one.topic == topic; });
    changed_ = true;
  }
  /// Shows a warning whenever there is no other, until this is called again with an empty text.
  void stand(std::string text) { standing_.text = std::move(text); }

  /// Returns true if there is something new to show. A long notice turns its page on a whole
  /// second.
  bool advance(double seconds) {
    const auto grow_older = [&](Notice& notice) {
      changed_ = changed_ || std::floor(notice.age + seconds) > notice.age;
      notice.age += seconds;
    };
    if (waiting_.empty() && !standing_.text.empty()) grow_older(standing_);
    for (Notice& notice : waiting_) {
      if (!notice.warning || &notice == &waiting_.back()) grow_older(notice);
    }
    const auto over = [](const Notice& notice) { return notice.age >= notice.lifetime(); };
    const bool gone = std::erase_if(waiting_, over) != 0;
    return std::exchange(changed_, false) || gone;
  }

  /// Returns all the notices. The last is the one on the screen, and the others wait behind it.
  std::deque<Notice> shown() const {
    std::deque<Notice> all = waiting_;
    if (!standing_.text.empty()) all.push_front(standing_);
    return all;
  }

 private:
  std::deque<Notice> waiting_;
  Notice standing_{.warning = true};
  bool changed_ = false;
};

}  // namespace drought
