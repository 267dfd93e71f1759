#include "ui/text/language.h"

#include <QCoreApplication>
#include <QLocale>

namespace quadrille::ui {
namespace {

QString firstSpoken(const QStringList& preferences) {
    for (const QString& preference : preferences)
        if (const QString code = preference.section('-', 0, 0); code == "en" || code == "fr")
            return code;
    return "en";
}

} // namespace

void Language::choose(const QString& code) {
    const QString spoken = firstSpoken(QStringList{code} + QLocale::system().uiLanguages());
    if (std::exchange(current_, spoken) == spoken)
        return;
    // Numbers and dates follow the system's country, if that has the same language.
    const QLocale usual(spoken == "en" ? "en_GB" : spoken);
    QLocale::setDefault(QLocale::system().language() == usual.language() ? QLocale::system()
                                                                         : usual);
    // English has a catalogue too, for its plurals.
    for (const auto& [translator, name] : {std::pair{&qts_, "qtbase_"}, {&ours_, "quadrille_"}}) {
        QCoreApplication::removeTranslator(translator);
        if (translator->load(":/translations/" + (name + spoken) + ".qm"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace quadrille::ui
