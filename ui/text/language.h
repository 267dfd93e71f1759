#pragma once

#include <QStringList>
#include <QTranslator>

namespace quadrille::ui {

/// The language of the whole application, Qt's own dialogs included.
class Language {
public:
    /// One for each file in translations/, such as "fr" or "pt_BR".
    static QStringList codes();
    /// What the language calls itself.
    static QString nameOf(const QString& code);

    /// Any other code than those follows the system. Open windows change at once.
    void choose(const QString& code);

private:
    QString current_;
    QTranslator english_;
    QTranslator ours_;
    QTranslator qts_;
};

} // namespace quadrille::ui
