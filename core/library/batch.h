#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <optional>
#include <thread>
#include <vector>

namespace quadrille::library {

/// Works on items a few hundred at a time, on every core, and hands over the results in their order
/// on the calling thread. Replaying games is most of an import.
template <class Item, class Outcome>
class Batch {
public:
    Batch(std::function<Outcome(const Item&)> work, std::function<void(Outcome)> take)
        : work_(std::move(work)), take_(std::move(take)) {}

    void add(Item item) {
        constexpr std::size_t size = 256;
        items_.push_back(std::move(item));
        if (items_.size() == size)
            flush();
    }

    /// It must be called after the last item.
    void flush() {
        std::vector<std::optional<Outcome>> outcomes(items_.size());
        std::atomic<std::size_t> next = 0;
        const auto run = [&] {
            for (std::size_t index = next++; index < items_.size(); index = next++)
                outcomes[index] = work_(items_[index]);
        };
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 <
               std::min<std::size_t>(std::thread::hardware_concurrency(), items_.size() / 16))
            helpers.emplace_back(run);
        run();
        helpers.clear();
        items_.clear();
        for (std::optional<Outcome>& outcome : outcomes)
            take_(std::move(*outcome));
    }

private:
    std::function<Outcome(const Item&)> work_;
    std::function<void(Outcome)> take_;
    std::vector<Item> items_;
};

} // namespace quadrille::library
