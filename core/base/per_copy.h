#pragma once

#include <memory>
#include <utility>

namespace quadrille {

/// Working state that is made at its first use, and that a copy of its owner does not share.
template <class T>
class PerCopy {
public:
    PerCopy() = default;
    PerCopy(const PerCopy& /*other*/) {}
    PerCopy& operator=(const PerCopy&) = delete;
    ~PerCopy() = default;

    /// The arguments count only the first time.
    template <class... Arguments>
    T& get(Arguments&&... arguments) const {
        if (!value_)
            value_ = std::make_unique<T>(std::forward<Arguments>(arguments)...);
        return *value_;
    }

private:
    mutable std::unique_ptr<T> value_;
};

} // namespace quadrille
