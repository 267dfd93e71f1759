#pragma once

#include <memory>
#include <vector>

namespace quadrille {

/// Gives the value to change, after copying it if another owner shares it. A null pointer gets a
/// default value.
template <class T>
T& unshared(std::shared_ptr<T>& value) {
    // Holding a second reference orders this thread after an owner on another that has just let go.
    if (const std::shared_ptr<T> held = value; held.use_count() != 2)
        value = held ? std::make_shared<T>(*held) : std::make_shared<T>();
    return *value;
}

/// A vector that is cheap to copy at any size, since copies share each block until one changes it.
/// Each copy may be used by a different thread.
template <class T>
class SharedVector {
public:
    std::size_t size() const { return size_; }
    const T& operator[](std::size_t index) const {
        return blocks_.at(index / blockSize)->at(index % blockSize);
    }
    /// This and `append` invalidate references to the elements.
    T& change(std::size_t index) {
        return unshared(blocks_.at(index / blockSize)).at(index % blockSize);
    }
    void append(T value) {
        blocks_.resize(size_++ / blockSize + 1);
        unshared(blocks_.back()).push_back(std::move(value));
    }

private:
    static constexpr std::size_t blockSize = 1024;

    std::vector<std::shared_ptr<std::vector<T>>> blocks_;
    std::size_t size_ = 0;
};

} // namespace quadrille
