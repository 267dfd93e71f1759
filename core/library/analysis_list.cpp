#include "core/library/analysis_list.h"

#include "core/formats/record_text.h"

#include <QDir>

namespace quadrille::library {

std::vector<ListedAnalysis> listAnalyses(const QString& dataFolder, const GameList& kinds) {
    QStringList patterns;
    for (const GameKind* kind : kinds)
        patterns << QString::fromStdString(kind->id) + '-' + QString(Record::originDigits, '?') +
                        ".qgame";
    std::vector<ListedAnalysis> listed;
    for (const QFileInfo& info :
         QDir(dataFolder + "/analyses").entryInfoList(patterns, QDir::Files, QDir::Time)) {
        QFile file(info.filePath());
        QByteArray top;
        if (file.open(QIODevice::ReadOnly | QIODevice::Text))
            while (!file.atEnd() && !top.endsWith("\nmoves:\n"))
                top += file.readLine();
        listed.push_back(
            {info.filePath(), info.lastModified(), parseRecordHeader(top.toStdString(), kinds)});
    }
    return listed;
}

} // namespace quadrille::library
