#pragma once

#include "core/people/profiles.h"

#include <QDialog>

class QButtonGroup;
class QCheckBox;
class QLabel;
class QLineEdit;

namespace quadrille::ui {

/// Takes a name and a portrait, for a new person or one who is there already.
class PersonDialog : public QDialog {
    Q_OBJECT

public:
    /// `edited` is null for a new person.
    PersonDialog(Profiles& profiles, const Profile* edited, QWidget* parent);

    /// Asks the new person whether that many games, played without a name, are theirs.
    void offerNamelessGames(int count);
    void accept() override;

signals:
    void saved(const std::string& profile);

private:
    void onNameTyped();

    Profiles& profiles_;
    const Profile* edited_;
    QLineEdit* name_;
    QButtonGroup* faces_;
    QCheckBox* takesGames_;
    QLabel* remark_;
    QPushButton* ok_ = nullptr;
};

} // namespace quadrille::ui
