#pragma once

#include <QTranslator>

namespace quadrille::ui {

/// The language of the whole application, Qt's own dialogs included.
class Language {
public:
    /// "en" or "fr"; anything else follows the system. Open windows change at once.
    void choose(const QString& code);

private:
    QString current_;
    QTranslator ours_;
    QTranslator qts_;
};

} // namespace quadrille::ui
