#pragma once

#include "core/net/message.h"

#include <QObject>

namespace quadrille::net {

/// The latest lines that the two players have typed. It knows nothing of their game.
class Chat : public QObject {
    Q_OBJECT

public:
    struct Line {
        bool isOwn;
        QString text;
    };

    const std::vector<Line>& lines() const { return lines_; }
    void setLines(std::vector<Line> lines) { lines_ = std::move(lines); }

    void send(const QString& text);
    /// Takes an event of the type "chat".
    Status receive(const Message& event);

signals:
    void eventMade(const quadrille::net::Message& event);
    void changed();

private:
    void add(Line line);

    std::vector<Line> lines_;
};

} // namespace quadrille::net
