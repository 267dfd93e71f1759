#pragma once

#include "core/base/text.h"

#include <QObject>

#include <optional>

namespace quadrille::ui {

struct Notice {
    /// What was being tried. A notice replaces the last one of its topic, unless that is None.
    enum class Topic : std::uint8_t {
        None,
        Autosave,
        Settings,
        Opening,
        Saving,
        Network,
        Imported,
        Joining
    };

    Topic topic;
    Text text;
    /// If it is about something under way, this stops it.
    std::function<void()> cancel = {};

    bool isTrouble() const { return topic != Topic::Imported && topic != Topic::Joining; }
};

/// What the user has been told outside any page, and has not dismissed. The newest comes last.
class Notices : public QObject {
    Q_OBJECT

public:
    const std::vector<Notice>& all() const { return notices_; }
    void report(const Text& text, Notice::Topic topic = Notice::Topic::None,
                std::function<void()> cancel = {});
    /// The topic's notice no longer holds.
    void withdraw(Notice::Topic topic);
    void dismissNewest();

signals:
    void changed();

private:
    std::vector<Notice> notices_;
};

} // namespace quadrille::ui
