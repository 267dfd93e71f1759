#pragma once

#include "core/library/library_service.h"

namespace quadrille::library {

/// Asks one query after another, and hands over only the answer to the latest. It never waits for
/// one that is out of date, which may be the one that loads the catalogue.
class LiveQuery {
public:
    /// The service must outlive it.
    LiveQuery(LibraryService& library, std::function<void(Answer)> onAnswer)
        : library_(library), onAnswer_(std::move(onAnswer)) {}

    void ask(Query query) {
        if (isWaiting()) {
            next_ = std::move(query);
            return;
        }
        library_.ask(task_, std::move(query), [this](Answer answer) {
            if (next_)
                ask(*std::exchange(next_, std::nullopt));
            else
                onAnswer_(std::move(answer));
        });
    }
    bool isWaiting() const { return task_.isRunning(); }

private:
    LibraryService& library_;
    std::function<void(Answer)> onAnswer_;
    std::optional<Query> next_;
    BackgroundTask task_;
};

} // namespace quadrille::library
