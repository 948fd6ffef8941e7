#include <fmt/format.h>
#include <zlib.h>

#include "game/recordings/formats.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/numbers.hpp"

namespace drought::recordings {
namespace {

bool is_gzipped(const Source& source) { return source.head().starts_with("\x1F\x8B"); }

class Unzipper {
 public:
  Unzipper(std::string& packed, const std::string& name) : name_(name), size_(packed.size()) {
    stream_.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream_.avail_in = packed.size();
    if (inflateInit2(&stream_, 16 + MAX_WBITS) != Z_OK) throw std::bad_alloc();
  }
  Unzipper(const Unzipper&) = delete;
  Unzipper& operator=(const Unzipper&) = delete;
  ~Unzipper() { inflateEnd(&stream_); }

  /// Empty at the end.
  std::string next_chunk() {
    std::string chunk(1 << 16, '\0');
    stream_.next_out = reinterpret_cast<Bytef*>(chunk.data());
    stream_.avail_out = chunk.size();
    while (stream_.avail_out > 0 && (!between_members_ || stream_.avail_in > 0)) unpack();
    chunk.resize(chunk.size() - stream_.avail_out);
    unpacked_ += chunk.size();
    if (unpacked_ > large_file_limit) {
      throw BadInput(fmt::format("{} unpacks to more than the limit of {} MB", name_,
                                 large_file_limit / megabyte));
    }
    report_progress({Activity::reading, 0,
                     1 - static_cast<double>(stream_.avail_in) / static_cast<double>(size_)});
    return chunk;
  }

 private:
  void unpack() {
    const int status = inflate(&stream_, Z_NO_FLUSH);
    between_members_ = status == Z_STREAM_END;
    if (between_members_) inflateReset(&stream_);
    // Tapes and some downloads pad a file with zeros, which gzip itself ignores.
    for (; between_members_ && stream_.avail_in > 0 && *stream_.next_in == 0; --stream_.avail_in)
      ++stream_.next_in;
    if (status == Z_BUF_ERROR) {
      throw BadInput(fmt::format("{} is cut short: its gzip data stops after {}", name_,
                                 counted(size_, "byte")));
    }
    if (status != Z_OK && !between_members_) {
      throw BadInput(fmt::format("{} is damaged: its gzip data fails at or before byte {} ({})",
                                 name_, grouped(size_ - stream_.avail_in),
                                 stream_.msg ? stream_.msg : "no memory"));
    }
  }

  const std::string& name_;
  std::size_t size_;
  z_stream stream_{};
  std::size_t unpacked_ = 0;
  bool between_members_ = false;
};

void read_gzipped(Source& source, const Options& options, const Sink& sink) {
  std::string packed;
  for (std::string bytes; !(bytes = source.next_bytes()).empty();) packed += bytes;
  // It is unpacked once for nothing, so that damage and size are known before any work is done.
  for (Unzipper trial(packed, source.name()); !trial.next_chunk().empty();) {
  }
  Unzipper unzipper(packed, source.name());
  Source inner([&] { return unzipper.next_chunk(); }, source.name());
  if (is_gzipped(inner)) throw BadInput(source.name() + " is gzipped twice; unpack it once");
  read_any(inner, options, sink);
}

}  // namespace

const Format gzipped{is_gzipped, read_gzipped};

}  // namespace drought::recordings
