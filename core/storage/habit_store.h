#pragma once

#include "core/people/profiles.h"
#include "core/play/local_table.h"

#include <QJsonObject>

namespace quadrille {

/// What the learning levels have seen of each person, game after game.
class HabitStore : public QObject {
    Q_OBJECT

public:
    static constexpr int formatVersion = 2;

    explicit HabitStore(const Profiles& profiles) : profiles_(profiles) {}

    /// Learns from the table's finished games, and informs its learning level. The store must
    /// outlive the table.
    void observe(LocalTable& table);

    /// Adds what a finished game showed of the human who played it. A game that is finished again,
    /// after an undo or as a copy, counts once.
    void add(const Record& record, Seat human);
    /// From that player's other games. This one is left out, even if it or a copy has been finished
    /// before.
    Observations observationsFor(const Record& record, Seat human) const;
    int gamesSeen(const std::string& gameId, const std::string& profile) const;
    void forget(const std::string& gameId, const std::string& profile);

    QJsonObject toJson() const;
    void load(const QJsonObject& json);

signals:
    void changed();

private:
    struct Entry {
        std::string game;
        std::string profile;
        std::string recordId;
        std::string observation;
    };

    bool isOf(const Entry& entry, const std::string& gameId, const std::string& profile) const;

    const Profiles& profiles_;
    /// Oldest first.
    std::vector<Entry> entries_;
};

} // namespace quadrille
