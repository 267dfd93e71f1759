#include "tests/fuzz/targets.h"
#include "tests/support/games.h"

#include <QDir>
#include <QTest>

using namespace quadrille::test;

/// The fuzzer's seeds, and each input on which it has ever found a fault.
class FuzzCorpusTest : public QObject {
    Q_OBJECT

private slots:
    void noInputBreaksAPromise() {
        for (const auto& [name, target] : fuzzTargets()) {
            const QFileInfoList inputs =
                QDir(QUADRILLE_FIXTURES "/../fuzz/corpus/" + QString::fromStdString(name))
                    .entryInfoList(QDir::Files);
            QVERIFY(!inputs.empty());
            for (const QFileInfo& input : inputs)
                target(contentOf(input.filePath()).toStdString());
        }
    }
};

QTEST_GUILESS_MAIN(FuzzCorpusTest)
#include "tst_fuzz_corpus.moc"
