#define ZLIB_CONST
#include <zlib.h>

#include "game/recordings/formats.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/language/message.hpp"

namespace drought::recordings {
namespace {

bool is_gzipped(const Source& source) { return source.head().starts_with("\x1F\x8B"); }

class Inflater {
 public:
  Inflater(std::string_view packed, std::string_view name) : packed_(packed), name_(name) {
    if (inflateInit2(&stream_, 16 + MAX_WBITS) != Z_OK) throw std::bad_alloc();
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(&stream_); }

  /// Returns an empty chunk at the end.
  std::string next_chunk() {
    std::string chunk(1 << 16, '\0');
    stream_.next_out = reinterpret_cast<Bytef*>(chunk.data());
    stream_.avail_out = chunk.size();
    while (stream_.avail_out > 0 && (has_input() || !between_members_)) inflate_some();
    chunk.resize(chunk.size() - stream_.avail_out);
    unpacked_ += chunk.size();
    if (unpacked_ > large_file_limit) {
      throw BadInput(tr("{file} unpacks to more than the limit of {size} MB", name_,
                        large_file_limit / megabyte));
    }
    report_progress({});  // One chunk of input can take long to unpack, and must be stoppable.
    return chunk;
  }

 private:
  bool has_input() {
    if (stream_.avail_in > 0) return true;
    const std::string_view input = packed_.substr(read_, 1 << 16);
    report_progress({Activity::reading, 0, static_cast<double>(read_) / packed_.size()});
    read_ += input.size();
    stream_.next_in = reinterpret_cast<const Bytef*>(input.data());
    stream_.avail_in = input.size();
    return !input.empty();
  }

  void inflate_some() {
    // Tapes and some downloads pad a file with zeros, which gzip itself ignores.
    for (; between_members_ && *stream_.next_in == 0; ++stream_.next_in) {
      if (--stream_.avail_in == 0) return;
    }
    const int status = inflate(&stream_, Z_NO_FLUSH);
    between_members_ = status == Z_STREAM_END;
    if (between_members_) inflateReset(&stream_);
    if (status == Z_BUF_ERROR) {
      throw BadInput(tr_n("{file} is cut short: its gzip data stops after {count} byte",
                          "{file} is cut short: its gzip data stops after {count} bytes", read_,
                          name_));
    }
    if (status != Z_OK && !between_members_) {
      throw BadInput(tr("{file} is damaged: its gzip data fails at or before byte {byte} ({cause})",
                        name_, read_ - stream_.avail_in, zError(status)));
    }
  }

  std::string_view packed_;
  std::string_view name_;
  z_stream stream_{};
  std::size_t read_ = 0;
  std::size_t unpacked_ = 0;
  bool between_members_ = false;
};

void read_gzipped(Source& source, const Options& options, const Sink& sink) {
  std::string packed;
  for (auto bytes = source.next_bytes(); !bytes.empty(); bytes = source.next_bytes())
    packed += bytes;
  // Damage and too great a size show only at the end. Unpacking is quick and an audit is slow, so
  // the file is unpacked once for nothing, to refuse it before any work is done.
  for (Inflater trial(packed, source.name()); !trial.next_chunk().empty();) {
  }

  Inflater inflater(packed, source.name());
  Source inner([&] { return inflater.next_chunk(); }, source.name());
  if (is_gzipped(inner))
    throw BadInput(tr("{file} is gzipped twice; unpack it once", source.name()));
  read_any(inner, options, sink);
}

}  // namespace

const Format gzipped{is_gzipped, read_gzipped};

}  // namespace drought::recordings
