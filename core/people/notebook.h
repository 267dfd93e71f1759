#pragma once

#include "core/people/profiles.h"

#include <QJsonObject>

namespace quadrille {

/// What notebook.json holds: the profiles, and the little that they share.
class Notebook : public QObject {
    Q_OBJECT

public:
    static constexpr int formatVersion = 3;

    Notebook();

    Profiles& profiles() { return profiles_; }
    /// The rows that Pente's Magazine program has been taught, if it has been taught any.
    const std::optional<QStringList>& patternTable() const { return patternTable_; }
    void setPatternTable(const QStringList& rows);
    /// Whether the people in the archive have been given profiles, which spares a launch from
    /// reading it.
    bool coversArchive() const { return coversArchive_; }
    void setCoversArchive();

    QJsonObject toJson() const;
    /// What is missing or makes no sense is passed over.
    void load(const QJsonObject& json);

signals:
    void changed();

private:
    Profiles profiles_;
    std::optional<QStringList> patternTable_;
    bool coversArchive_ = false;
};

} // namespace quadrille
