#pragma once

#include "core/base/text.h"

#include <utility>
#include <variant>

namespace quadrille {

/// A value, or the reason why there is none.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : content_(std::move(value)) {}
    Result(Text reason) : content_(std::move(reason)) {}

    explicit operator bool() const { return content_.index() == 0; }
    T& operator*() & { return std::get<T>(content_); }
    const T& operator*() const& { return std::get<T>(content_); }
    T operator*() && { return std::get<T>(std::move(content_)); }
    T* operator->() { return &std::get<T>(content_); }
    const T* operator->() const { return &std::get<T>(content_); }
    const Text& error() const { return std::get<Text>(content_); }

private:
    std::variant<T, Text> content_;
};

/// Success, or the reason for a failure.
using Status = Result<std::monostate>;
inline constexpr std::monostate success;

} // namespace quadrille
