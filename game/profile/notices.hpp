#pragma once

#include <deque>
#include <string>
#include <utility>

namespace drought {

/// Short messages that show for a while.
class Notices {
 public:
  struct Notice {
    std::string text;
    double seconds_left = 0;
    bool warning = false;
    /// This is never shown. It names what a warning is about, such as a file, for withdraw().
    std::string topic;
  };

  /// Shows a remark, in place of the last one.
  void tell(std::string text) {
    hush();
    shown_.push_back({std::move(text), 3});
  }
  /// Takes the remark away, once it has been acted on.
  void hush() {
    std::erase_if(shown_, [](const Notice& notice) { return !notice.warning; });
  }
  /// Shows a warning, in place of any other on the same topic.
  void warn(std::string text, const std::string& topic = {}) {
    withdraw(topic);
    std::erase_if(shown_, [&](const Notice& notice) { return notice.text == text; });
    if (shown_.size() >= 3) shown_.pop_front();
    shown_.push_back({std::move(text), 10, true, topic});
  }
  void withdraw(const std::string& topic) {
    std::erase_if(shown_, [&](const Notice& one) { return !topic.empty() && one.topic == topic; });
  }
  /// Shows a warning until this is called again. An empty text shows none.
  void stand(std::string text) { standing_ = std::move(text); }

  /// Returns true if a notice has just gone.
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
