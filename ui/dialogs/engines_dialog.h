#pragma once

#include "core/base/text.h"
#include "core/play/engines/engine_program.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace quadrille::ui {

/// Edits the list of other people's engines for one game. It runs none of them.
class EnginesDialog : public QDialog {
    Q_OBJECT

public:
    /// `description` says what kind of engine the game takes.
    EnginesDialog(std::vector<EngineProgram> engines, const Text& description, QWidget* parent);

    const std::vector<EngineProgram>& engines() const { return engines_; }
    void add(const QString& path);

private:
    void browse();
    void remove();
    void showSelected();
    void takeFields();
    /// Empty if there is none.
    QString problem() const;

    std::vector<EngineProgram> engines_;
    QListWidget* list_;
    QWidget* fields_;
    QLineEdit* name_;
    QLineEdit* path_;
    QLineEdit* arguments_;
    QLabel* error_;
    QPushButton* remove_;
    QPushButton* ok_ = nullptr;
};

} // namespace quadrille::ui
