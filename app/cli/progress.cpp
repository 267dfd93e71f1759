#include "app/cli/progress.h"

#include <ostream>

namespace quadrille::cli {

Progress::Progress(std::ostream& out, std::string unit, long long total)
    : out_(out), unit_(std::move(unit)), total_(total) {}

void Progress::advance(const std::string& detail) {
    ++done_;
    const auto now = std::chrono::steady_clock::now();
    if (now - lastReport_ < std::chrono::seconds(2))
        return;
    lastReport_ = now;
    out_ << done_;
    if (total_ > 0)
        out_ << " of " << total_;
    out_ << ' ' << unit_ << (detail.empty() ? "" : ": ") << detail << '\n' << std::flush;
}

} // namespace quadrille::cli
