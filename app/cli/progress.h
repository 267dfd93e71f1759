#pragma once

#include <chrono>
#include <iosfwd>
#include <string>

namespace quadrille::cli {

/// Reports on a long run, at most every two seconds. A short run prints nothing.
class Progress {
public:
    /// `total` is 0 when it is not known.
    Progress(std::ostream& out, std::string unit, long long total = 0);

    void advance(const std::string& detail = {});
    void advanceTo(long long done) {
        while (done_ < done)
            advance();
    }

private:
    std::ostream& out_;
    std::string unit_;
    long long total_;
    long long done_ = 0;
    std::chrono::steady_clock::time_point lastReport_ = std::chrono::steady_clock::now();
};

} // namespace quadrille::cli
