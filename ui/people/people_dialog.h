#pragma once

#include "core/people/profiles.h"

#include <QDialog>

class QCheckBox;
class QListWidget;

namespace quadrille::ui {

/// Renames, merges and deletes people. Each change is made at once, and a merge or a deletion can
/// be undone here at any later time.
class PeopleDialog : public QDialog {
    Q_OBJECT

public:
    PeopleDialog(Profiles& profiles, const std::string& selected, QWidget* parent);

private:
    const Profile* selected() const;
    QString remarkOn(const Profile& person) const;
    void list(const std::string& selected);
    void refreshButtons();
    void edit();
    void askWhomToMergeInto();

    Profiles& profiles_;
    /// In the order of the list.
    std::vector<const Profile*> listed_;
    QListWidget* list_;
    QCheckBox* showsGone_;
    QPushButton* edit_;
    QPushButton* merge_;
    QPushButton* delete_;
    QPushButton* restore_;
};

} // namespace quadrille::ui
