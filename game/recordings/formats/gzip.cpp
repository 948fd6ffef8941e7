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
  explicit Inflater(Source& source) : source_(source) {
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
      throw BadInput(tr("{file} unpacks to more than the limit of {size} MB", source_.name(),
                        large_file_limit / megabyte));
    }
    report_progress({});  // One chunk of input can take long to unpack, and must be stoppable.
    return chunk;
  }

 private:
  bool has_input() {
    if (stream_.avail_in > 0) return true;
    input_ = source_.next_bytes();
    packed_ += input_.size();
    stream_.next_in = reinterpret_cast<Bytef*>(input_.data());
    stream_.avail_in = input_.size();
    return !input_.empty();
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
                          "{file} is cut short: its gzip data stops after {count} bytes", packed_,
                          source_.name()));
    }
    if (status != Z_OK && !between_members_) {
      throw BadInput(tr("{file} is damaged: its gzip data fails at or before byte {byte} ({cause})",
                        source_.name(), packed_ - stream_.avail_in, zError(status)));
    }
  }

  Source& source_;
  std::string input_;
  z_stream stream_{};
  std::size_t packed_ = 0;
  std::size_t unpacked_ = 0;
  bool between_members_ = false;
};

void read_gzipped(Source& source, const Options& options, const Sink& sink) {
  Inflater inflater(source);
  Source inner([&] { return inflater.next_chunk(); }, source.name());
  if (is_gzipped(inner))
    throw BadInput(tr("{file} is gzipped twice; unpack it once", source.name()));
  try {
    read_any(inner, options, sink);
  } catch (const BadInput&) {
    // Damage unpacks as nonsense, and shows only in the checksum at the end. It is the true cause.
    while (!inner.next_bytes().empty()) {
    }
    throw;
  }
}

}  // namespace

const Format gzipped{is_gzipped, read_gzipped};

}  // namespace drought::recordings
