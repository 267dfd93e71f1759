#pragma once

#include <QDialog>

class QLabel;
class QPlainTextEdit;

namespace quadrille::ui {

/// Edits the list of relays. It stays open while an address is wrong, and says which.
class RelaysDialog : public QDialog {
    Q_OBJECT

public:
    RelaysDialog(const QStringList& relays, const QStringList& defaults, QWidget* parent);

    void accept() override;

signals:
    void chosen(const QStringList& relays);

private:
    QPlainTextEdit* list_;
    QLabel* error_;
};

} // namespace quadrille::ui
