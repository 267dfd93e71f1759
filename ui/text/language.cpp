#include "ui/text/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>

namespace quadrille::ui {
namespace {

QString firstSpoken(const QStringList& preferences) {
    const QStringList known = Language::codes();
    for (QString preference : preferences)
        for (const QString& code : {preference.replace('-', '_'), preference.section('_', 0, 0)})
            if (known.contains(code))
                return code;
    return "en";
}

} // namespace

QStringList Language::codes() {
    QStringList found;
    for (const QFileInfo& file : QDir(":/translations").entryInfoList({"quadrille_*.qm"}))
        found << file.baseName().section('_', 1);
    return found;
}

QString Language::nameOf(const QString& code) {
    // Qt would say "American English".
    const QString name = code == "en" ? "English" : QLocale(code).nativeLanguageName();
    return name.left(1).toUpper() + name.mid(1);
}

void Language::choose(const QString& code) {
    const QString spoken = firstSpoken(QStringList{code} + QLocale::system().uiLanguages());
    if (std::exchange(current_, spoken) == spoken)
        return;
    // Numbers and dates follow the system's country, if that has the same language.
    const QLocale usual(spoken == "en" ? "en_GB" : spoken);
    QLocale::setDefault(QLocale::system().language() == usual.language() ? QLocale::system()
                                                                         : usual);
    // English has a catalogue too, for its plurals. It also serves where another is incomplete.
    for (const auto& [translator, name] : {std::pair{&english_, QString("quadrille_en")},
                                           {&qts_, "qtbase_" + spoken},
                                           {&ours_, "quadrille_" + spoken}}) {
        QCoreApplication::removeTranslator(translator);
        if ((translator == &english_ || spoken != "en") &&
            translator->load(":/translations/" + name + ".qm"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace quadrille::ui
