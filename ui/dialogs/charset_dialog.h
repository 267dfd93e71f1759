#pragma once

#include <QDialog>

class QComboBox;
class QPlainTextEdit;

namespace quadrille::ui {

/// Asks which charset some files are in, and shows how their names and comments then read.
class CharsetDialog : public QDialog {
    Q_OBJECT

public:
    /// Takes the bytes of each file's text.
    CharsetDialog(const QList<QByteArray>& texts, QWidget* parent);

    std::string charset() const;

private:
    void showPreview();

    QList<QByteArray> samples_;
    QComboBox* charsets_;
    QPlainTextEdit* preview_;
};

} // namespace quadrille::ui
